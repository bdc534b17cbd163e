import { randomBytes, randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { startRedis, startRedisCluster } from '../testing/redis';
import { scratchFolder } from '../testing/scratch';
import { until } from '../testing/until';
import { copyTable, withDraft } from './draft';
import { openStore, type StoreLocation } from './open';
import { EMPTY, Outage, pagesOf, type Place, type Store, type Write } from './store';

async function embedded() {
  const folder = scratchFolder();
  return { location: { folder: folder.path }, stop: folder.remove };
}
const onRedis = (redis) => ({ location: { redis: { url: redis.url, ca: redis.ca } }, stop: redis.stop });

const kinds = {
  embedded,
  Redis: async () => onRedis(await startRedis()),
  'Redis with a password and TLS': async () => onRedis(await startRedis({ password: 'p@ss/word', tls: true })),
  'Redis Cluster with a password': async () => onRedis(await startRedisCluster({ password: 'p@ss/word' })),
};

describe.each(Object.entries(kinds))('%s', (_name, start) => {
  let home: { location: StoreLocation; stop: () => unknown };
  let store: Store;

  beforeAll(async () => {
    home = await start();
    store = await openStore(home.location);
  });
  afterAll(async () => {
    await store.close();
    await home.stop();
  });

  async function reopen() {
    await store.close();
    store = await openStore(home.location);
  }

  async function newTable(write: Write = { entries: ['first'] }) {
    const table = randomUUID();
    const end = await withDraft(store, table, async (draft) => {
      const place = await draft.add(write);
      await draft.keep();
      return place;
    });
    return { table, end };
  }

  const texts = async (table: string, from = store) => (await from.read(table, 1, 1000)).map((entry) => entry.text);
  const append = async (table: string, end: Place, write: Write) => {
    const verdict = await store.append(table, end, write);
    if (verdict.kind !== 'agreed') throw new Error(verdict.kind);
    return verdict.end;
  };

  test('a pin keeps its first value until it expires', async () => {
    const pins = [
      await store.pin('long', 'a', 60_000),
      await store.pin('long', 'b', 1),
      await store.pin('long', 'a', 1),
    ];
    await store.pin('brief', 'a', 1);
    await until(async () => (await store.pinned('brief')) === undefined);
    expect([pins, await store.pinned('long'), await store.pin('brief', 'b', 1)]).toEqual([
      [true, false, true],
      'a',
      true,
    ]);
  });

  test('answers, and names itself without the password', async () => {
    await store.ping();
    expect(store.description).toMatch(/embedded store in|Redis (Cluster )?at/);
    expect(store.description).not.toMatch(/p(@|%40)ss/);
    expect(await store.warnings()).toEqual([]);
  });

  test('gives entries back exactly, in order, from any position', async () => {
    const entries = ['Zoë & 李 🎲', ' two words\n', '', '{"a":1}'];
    const { table, end } = await newTable({ entries });
    expect(await texts(table)).toEqual(entries);
    expect(await store.read(table, 2, 2)).toMatchObject([{ position: 2 }, { position: 3 }]);
    expect(await store.read(table, 4, 9)).toEqual([{ ...end, text: '{"a":1}' }]);
    expect(await store.read(table, 5, 9)).toEqual([]);
    expect(await texts('nobody')).toEqual([]);
  });

  test('pages through a long log, up to a given position', async () => {
    const entries = Array.from({ length: 450 }, (_, index) => String(index + 1));
    const { table } = await newTable({ entries });
    const seen = [];
    for await (const page of pagesOf(store, table, 3, 402)) seen.push(...page.map((entry) => entry.text));
    expect(seen).toEqual(entries.slice(2, 402));
  });

  test('stores nothing unless the log ends with the very entry that was expected', async () => {
    const { table, end } = await newTable();
    const write = { entries: ['x'], receipts: [['r', 'a']], records: { k: 'v' }, pictures: { p: Buffer.of(1) } };
    for (const wrong of [EMPTY, { ...end, mark: end.mark + 1 }, { ...end, position: 2 }]) {
      expect(await store.append(table, wrong, write)).toEqual({ kind: 'conflict' });
    }
    expect(await texts(table)).toEqual(['first']);
    expect(await store.records(table)).toEqual(new Map());
    expect(await store.pictureIds(table)).toEqual([]);
    expect(await store.confirm(table, end, 'r')).toEqual({ kind: 'agreed', end });
  });

  test('lets exactly one of many racing appends through', async () => {
    const { table, end } = await newTable();
    const verdicts = await Promise.all(Array.from('abcdefgh', (text) => store.append(table, end, { entries: [text] })));
    expect(verdicts.filter((verdict) => verdict.kind === 'agreed')).toHaveLength(1);
    expect(await texts(table)).toHaveLength(2);
  });

  test('answers a repeat with the first answer, wherever the log ends and after reopening', async () => {
    const { table, end } = await newTable();
    const next = await append(table, end, { entries: ['once'], receipts: [['r', 'first answer']] });
    await reopen();
    const repeated = { kind: 'repeated', answer: 'first answer' };
    expect(await store.append(table, end, { entries: ['twice'], receipts: [['r', 'other']] })).toEqual(repeated);
    expect(await store.append(table, next, { entries: ['twice'], receipts: [['r', 'other']] })).toEqual(repeated);
    expect(await store.confirm(table, next, 'r')).toEqual(repeated);
    expect(await texts(table)).toEqual(['first', 'once']);
  });

  test('sets and removes records and pictures with an entry', async () => {
    const bytes = randomBytes(300_000);
    const { table, end } = await newTable({ entries: ['1'], records: { a: '', b: 'ë' }, pictures: { p: bytes } });
    expect(await store.records(table, ['a', 'missing'])).toEqual(new Map([['a', '']]));
    expect((await store.picture(table, 'p'))?.equals(bytes)).toBe(true);

    await append(table, end, { entries: ['2'], records: { a: null }, pictures: { p: null } });
    expect(await store.records(table)).toEqual(new Map([['b', 'ë']]));
    expect(await store.picture(table, 'p')).toBeUndefined();
  });

  test('wakes a watcher when the log grows and when the table is removed', async () => {
    const { table, end } = await newTable();
    const watcher = { grew: vi.fn(), presenceChanged: vi.fn(), doubt: vi.fn() };
    const stop = await store.watch(table, watcher);
    await append(table, end, { entries: ['2', '3'] });
    await until(() => watcher.grew.mock.calls.length);
    expect(watcher.grew.mock.calls).toEqual([[3]]);

    watcher.doubt.mockClear();
    await store.remove(table);
    await until(() => watcher.doubt.mock.calls.length);
    stop();
  });

  test('removes a table wholly, and nothing that comes late brings it back', async () => {
    const write = { entries: ['1'], receipts: [['r', 'a']], records: { k: 'v' }, pictures: { p: Buffer.of(1) } };
    const [{ table, end }, neighbour] = [await newTable(write), await newTable(write)];
    await store.saveSnapshot(table, 'early');
    expect(await store.snapshot(table)).toBe('early');

    await store.remove(table);
    await store.saveSnapshot(table, 'late');
    expect(await store.append(table, end, write)).toEqual({ kind: 'conflict' });
    expect(await store.tables()).not.toContain(table);
    expect([await texts(table), await store.pictureIds(table), await store.snapshot(table)]).toEqual([
      [],
      [],
      undefined,
    ]);
    expect(await store.records(table)).toEqual(new Map());
    expect(await texts(neighbour.table)).toEqual(['1']);
  });

  test('leaves nothing of a draft that fails, or whose server is gone', async () => {
    const failing = withDraft(store, 'failing', async (draft) => {
      await draft.add({ entries: ['1'] });
      expect(await store.tables()).not.toContain('failing');
      throw new Error('damaged');
    });
    await expect(failing).rejects.toThrow('damaged');
    expect(await texts('failing')).toEqual([]);

    await store.draft('orphan');
    await append('orphan', EMPTY, { entries: ['1'] });
    await reopen();
    expect(await texts('orphan')).toEqual([]);
    await expect(store.keep('orphan')).rejects.toThrow(Outage);
  });

  test('of the drafts that are kept under one receipt, only the first is, and its answer outlives it', async () => {
    const receipt = randomUUID();
    const build = (table) =>
      withDraft(store, table, async (draft) => {
        await draft.add({ entries: ['1'] });
        return draft.keep([receipt, table]);
      });
    const tables = [randomUUID(), randomUUID(), randomUUID()];
    const answers = await Promise.all(tables.map(build));
    const first = tables[answers.indexOf(undefined)];
    expect(answers).toEqual(tables.map((table) => (table === first ? undefined : first)));
    await store.discard(first);
    expect(await Promise.all(tables.map((table) => texts(table)))).toEqual(
      tables.map((table) => (table === first ? ['1'] : [])),
    );
    await store.remove(first);
    expect(await store.founded(receipt)).toBe(first);
  });

  test('keeps the bytes of all tables within a limit, and frees those of a removed one', async () => {
    const [a, b] = [(await newTable()).table, (await newTable()).table];
    const limit = 5e9;
    expect(await store.reserve(a, 'pictures', 2e9, limit)).toBe(true);
    expect(await store.reserve(a, 'restore', 1e9, limit)).toBe(true);
    expect(await store.reserve(b, 'pictures', 2e9 + 1, limit)).toBe(false);
    expect(await store.reserve(b, 'pictures', 2e9, limit)).toBe(true);
    expect(await store.reserve(b, 'pictures', 1e9, 0)).toBe(true);
    await store.remove(a);
    expect(await store.reserve(b, 'pictures', limit, limit)).toBe(true);
    await store.remove(b);
  });

  test('leases a table’s work to one holder at a time, who alone moves its bookmark', async () => {
    const { table } = await newTable();
    expect(await store.lease(table, 'a', 60_000)).toEqual({ isHeld: true });
    expect(await store.lease(table, 'a', 60_000, 'one')).toEqual({ isHeld: true, bookmark: 'one' });
    expect(await store.lease(table, 'b', 60_000, 'other')).toEqual({ isHeld: false, bookmark: 'one' });
    await store.lease(table, 'a', 0, 'two');
    expect(await store.lease(table, 'b', 0)).toEqual({ isHeld: true, bookmark: 'two' });
    expect(await store.lease(table, 'a', 0, 'stale')).toEqual({ isHeld: true, bookmark: 'two' });
    await reopen();
    expect(await store.lease(table, 'c', 0)).toEqual({ isHeld: true, bookmark: 'two' });
    await store.remove(table);
    expect(await store.lease(table, 'c', 0, 'late')).toEqual({ isHeld: false });
  });

  test('copies a table to another store and back with nothing missing', async () => {
    const receipts = Array.from({ length: 1200 }, (_, index) => [`r${index}`, `a${index}`]);
    const { table } = await newTable({
      entries: ['1', '2'],
      receipts,
      records: { k: 'v' },
      pictures: { p: Buffer.of(7) },
    });
    const away = await embedded();
    const other = await openStore(away.location);
    await copyTable(store, other, table);
    await store.remove(table);
    await copyTable(other, store, table);
    await other.close();
    away.stop();

    const copied = [];
    for await (const page of store.receipts(table)) copied.push(...page);
    expect(copied.sort()).toEqual(receipts.sort());
    expect(await store.tables()).toContain(table);
    expect(await texts(table)).toEqual(['1', '2']);
    expect(await store.records(table)).toEqual(new Map([['k', 'v']]));
    expect(await store.picture(table, 'p')).toEqual(Buffer.of(7));
  });
});
