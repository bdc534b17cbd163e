import { presetById } from '@plotpoint/rules/presets';
import { expect, test } from 'vitest';
import { asSeat, bareSocket, connect, joinTable, request, smallTable, startTable } from '../../testing/client';
import { testServer } from '../../testing/server';

const good = { name: 'The Keep', gmName: 'Gwen', ruleset: 'diceless' };

test('a table starts from a preset or a whole ruleset, under any content type', async () => {
  const server = await testServer();
  const started = await startTable(server, { ruleset: { ...presetById('2d6'), name: 'Our game' } });
  expect((await asSeat(server, started, 'GET /view')).json).toMatchObject({
    you: { seat: started.seat, role: 'gm' },
    table: { name: 'The Keep', invite: started.invite },
    ruleset: { name: 'Our game' },
  });
  for (const type of ['application/json', 'application/x-www-form-urlencoded', 'nonsense']) {
    const { status } = await request(server, 'POST /api/tables', { body: good, headers: { 'content-type': type } });
    expect(status).toBe(201);
  }
});

test('a bad request to start a table is refused with its cause, and leaves nothing', async () => {
  const server = await testServer();
  for (const [body, status, cause] of [
    [undefined, 400, /must be JSON/],
    ['{"name": ', 400, /must be JSON/],
    ['null', 400, /must be an object/],
    [{ ...good, gmName: undefined }, 400, /gmName is missing/],
    [{ ...good, name: 'x'.repeat(81) }, 400, /name .*80/],
    [{ ...good, ruleset: 'chess' }, 400, /no preset called “chess”.*diceless/],
    [{ ...good, ruleset: {} }, 400, /ruleset/],
    [{ ...good, padding: 'x'.repeat(5_000_000) }, 413, /limit of 1 MB/],
  ] as const) {
    const answer = await request(server, 'POST /api/tables', { body });
    expect([answer.status, answer.json.refusal.message]).toEqual([status, expect.stringMatching(cause)]);
  }
  expect(await server.services.store.tables()).toEqual([]);
});

test('a body that does not state its length is held to the limit too', async () => {
  const server = await testServer();
  const body = new Blob(Array(40).fill(Buffer.alloc(100_000))).stream();
  const response = await fetch(`${server.url}/api/tables`, { method: 'POST', body, duplex: 'half' } as RequestInit);
  expect([response.status, (await response.json()).refusal.code]).toEqual([413, 'too-large']);
});

test("the GM can look at a player's view, and a player at nobody else's", async () => {
  const server = await testServer();
  const { gm, ann } = await smallTable(server);
  expect((await asSeat(server, gm, `GET /view?as=${ann.seat}`)).json).toEqual(ann.view);
  expect((await asSeat(server, gm, 'GET /view?as=constructor')).status).toBe(404);
  expect((await asSeat(server, ann, `GET /view?as=${gm.seat}`)).status).toBe(403);
});

test('a wrong token, a missing table and an impossible id get the same refusal', async () => {
  const server = await testServer();
  const started = await startTable(server);
  const answers = [];
  for (const wrong of [{ token: 'wrong' }, { table: 'A'.repeat(12) }, { table: `${started.table}%2Flog` }]) {
    answers.push((await asSeat(server, { ...started, ...wrong }, 'GET /view')).json);
    answers.push((await bareSocket(server, { ...started, ...wrong })).error?.data);
  }
  expect(answers[0].refusal).toMatchObject({ code: 'unauthorized', reason: 'no-seat' });
  expect(answers).toEqual(Array(6).fill(answers[0]));
});

test('deleting a table closes its sockets, ends its links and leaves other tables alone', async () => {
  const server = await testServer();
  const { started, gm, ann } = await smallTable(server);
  const other = await connect(server, await startTable(server));

  expect((await asSeat(server, gm, 'DELETE')).status).toBe(200);
  for (const client of [gm, ann]) expect((await client.reaches((state) => state.refusal)).code).toBe('unauthorized');
  await expect(joinTable(server, started, 'Late')).rejects.toThrow(/^404/);
  const { store } = server.services;
  expect([await store.tables(), await store.read(gm.table, 1, 9)]).toEqual([[other.table], []]);
  expect(await other.send({ type: 'say', text: 'Still here' })).toMatchObject({ ok: true });
});
