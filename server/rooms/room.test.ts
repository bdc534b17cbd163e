import { expect, test, vi } from 'vitest';
import { Outage, type Store } from '../store/store';
import { asSeat, bareSocket, connect, smallTable, startTable } from '../testing/client';
import { testRedis, testServer, testStore } from '../testing/server';
import { until } from '../testing/until';
import { hashOf } from './secrets';

const award = (character: string, id?: string) =>
  ({ ...(id && { id }), type: 'awardPoints', character, points: 1, reason: 'Wit' }) as const;

const endOf = async (store: Store, table: string) => (await store.read(table, 1, 1000)).at(-1)!;

test('a command that is sent twice happens once, and its id means nothing to another seat', async () => {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server);
  const [one, two, player] = [
    await bareSocket(server, gm),
    await bareSocket(server, gm),
    await bareSocket(server, ann),
  ];
  const acks = await Promise.all([one, two, one].map((tab) => tab.send(award(thief, 'the-same-id'))));
  expect(acks).toEqual(Array(3).fill({ ok: true, created: acks[0].created }));
  expect((await player.send(award(thief, 'the-same-id'))).refusal.code).toBe('forbidden');
  expect((await asSeat(server, gm, 'GET /view')).json.characters[thief].points).toBe(8);
});

test('a repeat gets its first answer even where the command would now be refused', async () => {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server);
  const check = await gm.must({
    type: 'callCheck',
    characters: [thief],
    stat: { skill: 'Lockpicking' },
    difficulty: 7,
  });
  const bot = await bareSocket(server, ann);
  const spend = { type: 'answerCheck', check, character: thief, action: 'spend', points: 3 };
  const first = await bot.send({ ...spend, id: 'the-spend' });
  expect(first.ok).toBe(true);
  expect(await bot.send({ ...spend, id: 'the-spend' })).toEqual(first);
  expect((await bot.send(spend)).refusal.code).toBe('conflict');
});

test('nothing in the store or the log ties an anonymous command to its seat, or holds a token', async () => {
  const server = await testServer();
  const { started, gm, ann } = await smallTable(server);
  const { store } = server.services;
  await (await bareSocket(server, ann)).send({ id: 'the-pause', type: 'pause' });
  await gm.sees((view) => view.table.paused);

  const receipts = [];
  for await (const page of store.receipts(gm.table)) receipts.push(...page);
  expect(JSON.stringify(receipts)).toContain('the-pause');
  expect(JSON.stringify([receipts, await endOf(store, gm.table), server.logged])).not.toContain(ann.seat);

  const history = JSON.stringify([await store.read(gm.table, 1, 1000), server.logged]);
  for (const secret of [gm.token, ann.token, hashOf(gm.token), hashOf(ann.token), started.invite]) {
    expect(history).not.toContain(secret);
  }
  expect([...(await store.records(gm.table))].join()).not.toContain(gm.token);
});

test.each(['stored', 'lost'])('a write whose answer never came is done exactly once: it was %s', async (fate) => {
  const store = await testStore();
  const server = await testServer({ store });
  const { gm, ann, thief } = await smallTable(server);
  const { append } = store;
  vi.spyOn(store, 'append').mockImplementationOnce(async (...args) => {
    if (fate === 'stored') await append(...args);
    throw new Outage('No answer.');
  });

  const bot = await bareSocket(server, gm);
  expect((await bot.send(award(thief, 'the-award'))).refusal.code).toBe('unavailable');
  expect(await bot.send(award(thief, 'the-award'))).toMatchObject({ ok: true });
  await gm.must({ type: 'say', text: 'Done' });
  await ann.sees((view) => JSON.stringify(view.feed).includes('Done'));
  expect(ann.view.characters[thief].points).toBe(8);
});

test('with every wake-up lost, a server still never answers from a stale table', async () => {
  const store = await testStore();
  const deaf = await testServer({ store: { ...store, watch: async () => () => {} } });
  const { gm, ann, thief } = await smallTable(await testServer({ store }));
  const [deafGm, deafAnn] = [await bareSocket(deaf, gm), await bareSocket(deaf, ann)];

  await gm.must(award(thief));
  expect((await asSeat(deaf, ann, 'GET /view')).json.characters[thief].points).toBe(8);
  await gm.must(award(thief));
  await deafGm.send(award(thief));
  await gm.sees((view) => view.characters[thief].points === 10);

  const check = await gm.must({
    type: 'callCheck',
    characters: [thief],
    stat: { skill: 'Lockpicking' },
    difficulty: 7,
  });
  expect(await deafAnn.send({ type: 'answerCheck', check, character: thief, action: 'decline' })).toMatchObject({
    ok: true,
  });

  await gm.must({ type: 'removeSeat', seat: ann.seat });
  expect((await deafAnn.send({ type: 'say', text: 'Still here?' })).refusal.code).toBe('unauthorized');
  await deafAnn.closed;
});

test('an idle table leaves memory, and comes back from its snapshot just as from its whole log', async () => {
  const store = await testStore();
  const server = await testServer({ store, idleMs: 0 });
  const { gm, ann, thief } = await smallTable(server);
  const bot = await bareSocket(server, gm);
  await Promise.all(Array.from({ length: 230 }, () => bot.send(award(thief))));
  await gm.must({ type: 'saveNote', note: 'shared', text: 'Beside the log', revision: 0 });
  const live = { ...gm.view, online: [] };
  [gm.connection, ann.connection, bot.socket].forEach((each) => each.close());

  const read = vi.spyOn(store, 'read');
  async function loadedFrom() {
    await until(() => server.services.rooms.size === 0);
    read.mockClear();
    expect((await asSeat(server, gm, 'GET /view')).json).toEqual(live);
    return Math.min(...read.mock.calls.map(([, from]) => from));
  }
  expect(await loadedFrom()).toBe(200);

  const snapshot = (await store.snapshot(gm.table)) as string;
  for (const spoiled of [snapshot.slice(0, 99), snapshot.replace(/-\d+/, '-1'), snapshot.replace('200', '999')]) {
    await store.saveSnapshot(gm.table, spoiled);
    expect(await loadedFrom()).toBe(1);
  }
  expect(await loadedFrom()).toBe((await endOf(store, gm.table)).position);
});

test.each(['{"half', '{"version":99}'])('a table with the entry %s says so, and the others go on', async (text) => {
  const server = await testServer();
  const { store } = server.services;
  const { gm } = await smallTable(server);
  const other = await connect(server, await startTable(server));
  await store.append(gm.table, await endOf(store, gm.table), { entries: [text] });

  const refusal = {
    code: 'unavailable',
    reason: 'unreadable-entry',
    message: expect.stringMatching(/^Entry 4 of .* cannot be read/),
  };
  expect((await asSeat(server, gm, 'GET /view')).json).toEqual({ refusal });
  expect(await gm.reaches((state) => state.trouble)).toEqual(refusal);
  expect(await other.send({ type: 'say', text: 'Fine here' })).toMatchObject({ ok: true });
  expect(server.logged.filter((line) => line.position)).toMatchObject([{ table: gm.table, position: 4 }]);
});

test('when the store comes back with another history, the room follows the store', async () => {
  const redis = await testRedis();
  const server = await testServer({ store: await testStore({ redis }) });
  const { gm, ann, thief } = await smallTable(server);
  await gm.must(award(thief));

  const log = `plotpoint:{${gm.table}}:log`;
  const entries = await redis.send<[string, string[]][]>('XRANGE', log, '-', '+');
  await redis.send('DEL', log);
  for (const [id, fields] of entries.slice(0, -1)) await redis.send('XADD', log, id, ...fields);
  const elsewhere = await testServer({ store: await testStore({ redis }) });
  await (await connect(elsewhere, gm)).must({ ...award(thief), points: 5 });

  await ann.must({ type: 'say', text: 'What have I got?' });
  expect(ann.view.characters[thief].points).toBe(12);
});
