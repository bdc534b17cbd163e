import { describe, expect, test, vi } from 'vitest';
import { PNG } from '../testing/campaign';
import { asSeat, bareSocket, connect, request, startTable } from '../testing/client';
import { testRedis, testServer, testStore } from '../testing/server';

/** Runs `meanwhile` just before the store is asked for the part of a download that `isDue` picks. */
function interrupt(store, method: string, isDue: (...args) => boolean, meanwhile: () => Promise<unknown>) {
  const original = store[method];
  const spy = vi.spyOn(store, method).mockImplementation(async (...args) => {
    if (isDue(...args)) {
      spy.mockRestore();
      await meanwhile();
    }
    return original(...args);
  });
}

describe.each([
  ['the embedded store', () => testStore()],
  ['Redis', async () => testStore({ redis: await testRedis({ settings: { appendfsync: 'no' } }) })],
])('on %s', (_, openStore) => {
  /** Long enough to be read in two pages, of which the first is sent before the second is read. */
  async function longTable() {
    const store = await openStore();
    const server = await testServer({ store });
    const gm = await startTable(server);
    const bot = await bareSocket(server, gm);
    await Promise.all(Array.from({ length: 210 }, () => bot.send({ type: 'say', text: 'Words. '.repeat(99) })));
    return { store, server, gm, bot };
  }
  const isSecondPage = (_table, from) => from === 201;

  test.each(['backup', 'log?format=md', 'log?format=csv', 'log?format=json'])(
    'the download of %s fails if its table is deleted meanwhile',
    async (file) => {
      const { store, server, gm } = await longTable();
      interrupt(store, 'read', isSecondPage, () => asSeat(server, gm, 'DELETE'));
      await expect(asSeat(server, gm, `GET /${file}`)).rejects.toThrow('terminated');
    },
  );

  test('a backup is the table as it stood at the start, while play goes on', async () => {
    const { store, server, gm, bot } = await longTable();
    const { text } = await asSeat(server, gm, 'GET /backup');
    interrupt(store, 'read', isSecondPage, () => bot.send({ type: 'say', text: 'Later' }));
    expect((await asSeat(server, gm, 'GET /backup')).text).toBe(text);
  });
});

test('a backup fails if a picture of it is deleted meanwhile, but not for one that the table never had the bytes of', async () => {
  const server = await testServer();
  const { store } = server.services;
  const gm = await connect(server, await startTable(server));
  async function handOut() {
    const picture = { id: (await asSeat(server, gm, 'POST /pictures', PNG)).json.created, alt: '' };
    return gm.must({ type: 'saveHandout', kind: 'handout', title: 'Map', text: '', picture });
  }
  const handout = await handOut();
  interrupt(
    store,
    'picture',
    () => true,
    () => gm.must({ type: 'deleteHandout', handout }),
  );
  expect((await asSeat(server, gm, 'GET /backup')).json.refusal.reason).toBe('changed-meanwhile');

  await handOut();
  const [id] = await store.pictureIds(gm.table);
  await store.append(gm.table, (await store.read(gm.table, 1, 99)).at(-1), { pictures: { [id]: null } });
  const { bytes } = await asSeat(server, gm, 'GET /backup');
  expect((await request(server, 'POST /api/restore', { body: bytes })).status).toBe(201);
});
