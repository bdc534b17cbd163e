import { expect, onTestFinished, test, vi } from 'vitest';
import { asSeat, bareSocket, smallTable } from '../../testing/client';
import { testServer } from '../../testing/server';
import { until } from '../../testing/until';

async function longTable() {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server);
  const bot = await bareSocket(server, gm);
  const award = { type: 'awardPoints', character: thief, points: 1, reason: 'Wit' } as const;
  await Promise.all(Array.from({ length: 410 }, () => bot.send(award)));
  return { server, store: server.services.store, gm, ann, thief, award };
}

test('a ledger that is read again reads only what the log has gained, and strikes what was undone', async () => {
  const { server, store, gm, ann, thief, award } = await longTable();
  const rows = async (seat) => (await asSeat(server, seat, `GET /characters/${thief}/ledger`)).json.rows;
  const target = await gm.must(award);
  expect(await rows(gm)).toHaveLength(412);

  await gm.must({ type: 'undo', target });
  const read = vi.spyOn(store, 'read');
  expect((await rows(ann)).slice(-2)).toMatchObject([{ struck: true }, { kind: 'undo', points: -1 }]);
  expect(read.mock.calls.map(([, , count]) => count)).toEqual([1, 1]);

  const elsewhere = await testServer({ store });
  expect(await rows(ann)).toEqual((await asSeat(elsewhere, ann, `GET /characters/${thief}/ledger`)).json.rows);
});

test('a journal that is read again reads only what the log has gained, and stays each seat’s own', async () => {
  const { store, server, gm, ann, thief } = await longTable();
  const clues = async (seat) => (await asSeat(server, seat, 'GET /journal')).json.clues.map(({ text }) => text);
  const call = { type: 'callCheck', characters: [thief], stat: { skill: 'Listen' }, difficulty: 1 } as const;
  const spy = await gm.must({ type: 'takeReadyMade', readyMade: 'thief', name: 'Spy' });
  await gm.must({ ...call, characters: [spy], clue: 'A whisper' });
  expect(await clues(gm)).toEqual(['A whisper']);

  await gm.must({ ...call, clue: 'A knock' });
  const read = vi.spyOn(store, 'read');
  expect(await clues(ann)).toEqual(['A knock']);
  expect(read.mock.calls.map(([, , count]) => count)).toEqual([1, 1]);
});

test.each(['feed?search=dragon', 'log', 'backup', 'journal', 'journal', 'characters/THIEF/ledger'])(
  'reading for %s stops when its reader leaves',
  async (path) => {
    const { server, store, gm, thief } = await longTable();
    const reader = new AbortController();
    const { read } = store;
    const spy = vi.spyOn(store, 'read').mockImplementation(async (...args) => {
      reader.abort();
      // A whole request that is answered after this one was cut, so the server has heard of that.
      await asSeat(server, gm, 'GET /view');
      return read(...args);
    });
    const url = `${server.url}/api/tables/${gm.table}/${path.replace('THIEF', thief)}`;
    await expect(
      fetch(url, { headers: { authorization: `Bearer ${gm.token}` }, signal: reader.signal }),
    ).rejects.toThrow();
    await until(() => spy.mock.settledResults[0]?.type === 'fulfilled');
    // Another reader of the whole log, who began later, would be overtaken by one that went on.
    spy.mockImplementation(read);
    await asSeat(server, gm, 'GET /backup');
    expect(spy).toHaveBeenCalledTimes(1 + 3);
    expect(server.logged.filter(({ level }) => Number(level) > 30)).toEqual([]);
  },
);

test('searches, ledgers and exports share a rate for each seat, which paging and commands are outside', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const server = await testServer({ rateLimits: true });
  const { gm, ann, thief } = await smallTable(server);
  const paths = ['/feed?search=a', '/feed?topic=dice', '/log', `/characters/${thief}/ledger`];
  const statuses = (seat, asked) =>
    Promise.all(asked.map(async (path) => (await asSeat(server, seat, `GET ${path}`)).status));
  expect(await statuses(gm, Array(15).fill(paths).flat())).toEqual(Array(60).fill(200));
  expect(await statuses(gm, [...paths, '/backup'])).toEqual(Array(5).fill(429));
  expect([...(await statuses(gm, ['/feed?before=a&at=1', '/view'])), ...(await statuses(ann, paths))]).toEqual(
    Array(6).fill(200),
  );
  expect(await gm.send({ type: 'say', text: 'Still here' })).toMatchObject({ ok: true });
});

test('a journal has the clues of its own seat, and the scenes so far', async () => {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server);
  const handout = await gm.must({ type: 'saveHandout', kind: 'scene', title: 'The ferry', text: '' });
  await gm.must({ type: 'showHandout', handout, to: 'all' });
  const call = { type: 'callCheck', characters: [thief], stat: { skill: 'Listen' }, difficulty: 1 } as const;
  await gm.must({ ...call, clue: 'A knock' });
  await gm.must({ ...call, clue: 'A whisper', secrecy: 'silent' });
  expect((await asSeat(server, ann, 'GET /journal')).json).toMatchObject({
    clues: [{ text: 'A knock', shared: false }],
    scenes: [{ title: 'The ferry', handout }],
  });
});
