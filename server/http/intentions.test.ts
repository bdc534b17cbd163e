import { randomUUID } from 'node:crypto';
import { IDEMPOTENCY_HEADER } from '@plotpoint/protocol';
import { expect, test, vi } from 'vitest';
import { Outage } from '../store/store';
import { PNG } from '../testing/campaign';
import { asSeat, connect, request, smallTable, startTable } from '../testing/client';
import { testFolder, testRedis, testServer, testStore } from '../testing/server';

const opening = { name: 'The Keep', gmName: 'Gwen', ruleset: 'diceless' };

/** One request, to be sent any number of times and to any server. */
function intend(path: string, body?: unknown, token?: string, key: string = randomUUID()) {
  return async (server) => {
    const { status, json } = await request(server, `POST ${path}`, {
      body,
      token,
      headers: { [IDEMPOTENCY_HEADER]: key },
    });
    return { status, ...json };
  };
}

test.each([
  ['the embedded store', async () => ({ folder: testFolder() })],
  ['Redis', async () => ({ redis: await testRedis() })],
])('on %s, every POST that is repeated at once, elsewhere or after a restart happens once', async (_, locate) => {
  const location = await locate();
  const store = await testStore(location);
  const other = 'redis' in location ? await testStore(location) : store;
  const servers = [await testServer({ store }), await testServer({ store: other })];
  const [server] = servers;
  const { started, gm, ann, thief } = await smallTable(server);
  const atTable = (path, body?) => intend(`/api/tables/${gm.table}/${path}`, body, gm.token);
  const intentions = [
    intend('/api/tables', opening),
    intend('/api/restore', (await asSeat(server, gm, 'GET /backup')).bytes),
    intend('/api/join', { invite: started.invite, name: 'Bo' }),
    intend('/api/claims', { invite: started.invite, seat: ann.seat }),
    atTable('screens'),
    atTable('characters', (await asSeat(server, gm, `GET /characters/${thief}`)).bytes),
    atTable('pictures', PNG),
    atTable(`seats/${ann.seat}/link`),
  ];
  const lengthOfLog = async (at) => (await at.read(gm.table, 1, 100)).length;
  const before = await lengthOfLog(store);

  const answers = [];
  for (const send of intentions) {
    const [first, ...rest] = await Promise.all([...servers, ...servers].map(send));
    expect([first.status, rest]).toEqual([201, Array(3).fill(first)]);
    answers.push(first);
  }
  for (const each of [...servers, store, other]) await each.close();
  const reopened = await testStore(location);
  const restarted = await testServer({ store: reopened });
  expect(await Promise.all(intentions.map((send) => send(restarted)))).toEqual(answers);
  expect([(await reopened.tables()).length, await lengthOfLog(reopened)]).toEqual([3, before + 6]);

  const [table, restored, joined, , screen, , , link] = answers;
  for (const seated of [table, restored, joined, screen, link]) {
    expect((await asSeat(restarted, seated, 'GET /view')).json.you.seat).toBe(seated.seat);
    const stored = [...(await reopened.records(seated.table))];
    for await (const page of reopened.receipts(seated.table)) stored.push(...page);
    expect(JSON.stringify(stored)).not.toContain(seated.token);
  }
  expect((await request(restarted, `GET /api/invites/${restored.invite}`)).status).toBe(200);
});

test('a GM who renews their own link can ask for the answer again with the token that it ended', async () => {
  const server = await testServer();
  const { table, seat, token } = await startTable(server);
  const path = `/api/tables/${table}/seats/${seat}/link`;
  const renew = intend(path, undefined, token);
  const renewed = await renew(server);
  expect(await renew(server)).toEqual(renewed);
  expect((await asSeat(server, renewed, 'GET /view')).status).toBe(200);
  expect((await intend(path, undefined, token)(server)).status).toBe(401);
});

test('a repeat revives no link, seat or table, and tells no later invite', async () => {
  const server = await testServer();
  const start = intend('/api/tables', opening);
  const gm = await start(server);
  const join = intend('/api/join', { invite: gm.invite, name: 'Ann' });
  const ann = await join(server);
  const relink = intend(`/api/tables/${gm.table}/seats/${ann.seat}/link`, undefined, gm.token);
  const link = await relink(server);
  await asSeat(server, gm, `POST /seats/${ann.seat}/link`);
  await (await connect(server, gm)).must({ type: 'replaceInvite' });

  expect([await start(server), await join(server), await relink(server)]).toEqual([gm, ann, link]);
  for (const ended of [ann, link]) expect((await asSeat(server, ended, 'GET /view')).status).toBe(401);

  await asSeat(server, gm, 'DELETE');
  expect(await start(server)).toEqual(gm);
  expect(await server.services.store.tables()).toEqual([]);
});

test('a table whose keeping went unanswered is there for the repeat', async () => {
  const store = await testStore();
  const server = await testServer({ store });
  const { keep } = store;
  vi.spyOn(store, 'keep').mockImplementationOnce(async (...args) => {
    await keep(...args);
    throw new Outage('No answer.');
  });
  const start = intend('/api/tables', opening);
  expect((await start(server)).status).toBe(503);
  const gm = await start(server);
  expect([(await asSeat(server, gm, 'GET /view')).status, await store.tables()]).toEqual([200, [gm.table]]);
});

test('a key means nothing to another route or seat, a refusal does not use it up, and a short one is refused', async () => {
  const server = await testServer();
  const { table, invite, token } = await startTable(server);
  const key = randomUUID();
  expect((await intend('/api/join', { invite, name: '' }, undefined, key)(server)).status).toBe(400);
  const ann = await intend('/api/join', { invite, name: 'Ann' }, undefined, key)(server);
  const screen = await intend(`/api/tables/${table}/screens`, undefined, token, key)(server);
  expect(new Set([ann.seat, ann.token, screen.seat, screen.token]).size).toBe(4);
  expect((await intend(`/api/tables/${table}/screens`, undefined, ann.token, key)(server)).status).toBe(403);
  expect((await intend('/api/tables', opening, undefined, '1')(server)).refusal.reason).toBe('bad-idempotency-key');
});
