import { join, resolve } from 'node:path';
import {
  checkLayout,
  EMPTY,
  LAYOUT,
  Outage,
  parsePlace,
  placeAfter,
  placeText,
  samePlace,
  type Place,
  type Store,
  type Verdict,
  type Watcher,
} from '../store';
import { openDisk, type Change } from './disk';
import { pinsInMemory } from './pins';

/*
 * layout                            the version of this layout
 * index/TABLE                       "draft" or "kept"
 * founding/RECEIPT                  the answer to a request that made a table
 * held/TABLE/KIND                   bytes that count against the allowance
 * table/TABLE/end                   the place of the last entry
 * table/TABLE/log/POSITION          the entry's mark, a space and its text
 * table/TABLE/{record,receipt,picture}/KEY
 * table/TABLE/{snapshot,bookmark}
 */
const keyOf = (table: string, part: string) => `table/${table}/${part}`;
const entryKey = (table: string, position: number) => keyOf(table, `log/${String(position).padStart(12, '0')}`);

/** The range of the keys below a prefix that ends in a slash; "0" is the character after "/". */
const below = (prefix: string) => ({ gte: prefix, lt: `${prefix.slice(0, -1)}0` });

const set = (key: string, value: string | Buffer | null): Change =>
  value === null
    ? { type: 'del', key }
    : { type: 'put', key, value: Buffer.isBuffer(value) ? value : Buffer.from(value) };

/** More than a nearly full disk has left in the last block of a file. */
const PROBE_BYTES = 2 ** 16;

/** A store in a folder, for one server that needs nothing but Node. */
export async function openEmbeddedStore(dataFolder: string): Promise<Store> {
  const folder = resolve(dataFolder);
  const disk = await openDisk(join(folder, 'tables'));
  const watchers = new Map<string, Set<Watcher>>();
  const leases = new Map<string, { holder: string; until: number }>();
  const inTurn = turns();

  const textAt = (key: string) => disk.use((database) => database.getSync(key)?.toString());

  async function valuesUnder(prefix: string, range: { gt?: string; limit?: number } = {}): Promise<[string, string][]> {
    const { gte, lt } = below(prefix);
    const start = range.gt === undefined ? { gte } : { gt: prefix + range.gt };
    const found = await disk.use((database) => database.iterator({ ...start, lt, limit: range.limit ?? -1 }).all());
    return found.map(([key, value]) => [key.slice(prefix.length), value.toString()]);
  }

  async function check(table: string, end: Place, receipts: string[]): Promise<Verdict> {
    for (const receipt of receipts) {
      const answer = await textAt(keyOf(table, `receipt/${receipt}`));
      if (answer !== undefined) return { kind: 'repeated', answer };
    }
    const found = await textAt(keyOf(table, 'end'));
    return samePlace(found === undefined ? EMPTY : parsePlace(found), end)
      ? { kind: 'agreed', end }
      : { kind: 'conflict' };
  }

  const store: Store = {
    description: `the embedded store in ${folder}`,
    warnings: () => Promise.resolve([]),
    async ping() {
      if (disk.isRefusing) await disk.commit([set('probe', Buffer.alloc(PROBE_BYTES)), set('probe', null)]);
      await textAt('layout');
    },
    close: () => disk.close(),

    draft: (table) => disk.commit([set(`index/${table}`, 'draft')]),

    keep: (table, receipt) =>
      inTurn('founding/', () =>
        inTurn(table, async () => {
          const earlier = receipt && (await store.founded(receipt[0]));
          if (earlier !== undefined) return earlier;
          if ((await textAt(`index/${table}`)) === undefined) throw new Outage('The draft of a table is gone.');
          const receipts = receipt ? [set(`founding/${receipt[0]}`, receipt[1])] : [];
          await disk.commit([set(`index/${table}`, 'kept'), ...receipts]);
          return undefined;
        }),
      ),

    founded: (receipt) => textAt(`founding/${receipt}`),

    async discard(table) {
      if ((await textAt(`index/${table}`)) !== 'kept') await store.remove(table);
    },

    remove: (table) =>
      inTurn(table, async () => {
        // As a draft again, a table that is half removed is finished off by the next start.
        await disk.commit([
          set(`index/${table}`, 'draft'),
          set(keyOf(table, 'end'), null),
          set(entryKey(table, 1), null),
        ]);
        const range = below(keyOf(table, ''));
        for (let from = range.gte; ;) {
          const keys = await disk.use((database) => database.keys({ gte: from, lt: range.lt, limit: 2000 }).all());
          if (keys.length === 0) break;
          await disk.commit(keys.map((key) => set(key, null)));
          from = keys.at(-1) ?? from;
        }
        await disk.commit(
          [`held/${table}/pictures`, `held/${table}/restore`, `index/${table}`].map((key) => set(key, null)),
        );
        leases.delete(table);
        for (const watcher of watchers.get(table) ?? []) watcher.doubt();
        // Until it is compacted, what was deleted is still in the files.
        await disk.use((database) => database.compactRange(range.gte, range.lt));
      }),

    tables: async () => (await valuesUnder('index/')).filter(([, state]) => state === 'kept').map(([table]) => table),

    append: (table, end, { entries, receipts = [], records = {}, pictures = {} }) =>
      inTurn(table, async () => {
        const verdict = await check(
          table,
          end,
          receipts.map(([key]) => key),
        );
        if (verdict.kind !== 'agreed') return verdict;
        const placed = placeAfter(end, entries);
        const { position, mark } = placed.at(-1) ?? end;
        const beside = (kind: string, values: Readonly<Record<string, string | Buffer | null>>) =>
          Object.entries(values).map(([key, value]) => set(keyOf(table, `${kind}/${key}`), value));
        await disk.commit([
          ...placed.map((entry) => set(entryKey(table, entry.position), `${entry.mark} ${entry.text}`)),
          set(keyOf(table, 'end'), placeText({ position, mark })),
          ...beside('receipt', Object.fromEntries(receipts)),
          ...beside('record', records),
          ...beside('picture', pictures),
        ]);
        for (const watcher of watchers.get(table) ?? []) watcher.grew(position);
        return { kind: 'agreed', end: { position, mark } };
      }),

    confirm: (table, end, receipt) => inTurn(table, () => check(table, end, receipt === undefined ? [] : [receipt])),

    async read(table, from, count) {
      const range = { gte: entryKey(table, from), lt: entryKey(table, from + count) };
      const found = await disk.use((database) => database.iterator({ ...range, highWaterMarkBytes: 2 ** 20 }).all());
      return found.map(([key, value]) => {
        const space = value.indexOf(' ');
        const mark = Number(value.toString('utf8', 0, space));
        return { position: Number(key.slice(-12)), mark, text: value.toString('utf8', space + 1) };
      });
    },

    async records(table, keys) {
      if (!keys) return new Map(await valuesUnder(keyOf(table, 'record/')));
      const found = new Map<string, string>();
      for (const key of keys) {
        const value = await textAt(keyOf(table, `record/${key}`));
        if (value !== undefined) found.set(key, value);
      }
      return found;
    },

    async *receipts(table) {
      for (let gt: string | undefined; ;) {
        const page = await valuesUnder(keyOf(table, 'receipt/'), { gt, limit: 500 });
        if (page.length === 0) return;
        yield page;
        gt = page.at(-1)?.[0];
      }
    },

    picture: (table, id) => disk.use((database) => database.get(keyOf(table, `picture/${id}`))),

    async pictureIds(table) {
      const prefix = keyOf(table, 'picture/');
      return (await disk.use((database) => database.keys(below(prefix)).all())).map((key) => key.slice(prefix.length));
    },

    reserve: (table, kind, bytes, limit) =>
      inTurn('held/', async () => {
        const held = new Map(await valuesUnder('held/'));
        const growth = bytes - Number(held.get(`${table}/${kind}`) ?? 0);
        const sum = [...held.values()].reduce((total, each) => total + Number(each), 0);
        if (growth > 0 && sum + growth > limit) return false;
        if (growth === 0 || (await textAt(`index/${table}`)) === undefined) return true;
        await disk.commit([set(`held/${table}/${kind}`, bytes === 0 ? null : String(bytes))]);
        return true;
      }),

    snapshot: (table) => textAt(keyOf(table, 'snapshot')),

    saveSnapshot: (table, snapshot) =>
      inTurn(table, async () => {
        if ((await textAt(keyOf(table, 'end'))) !== undefined)
          await disk.commit([set(keyOf(table, 'snapshot'), snapshot)]);
      }),

    lease: (table, holder, ms, bookmark) =>
      inTurn(table, async () => {
        if ((await textAt(keyOf(table, 'end'))) === undefined) return { isHeld: false };
        const last = leases.get(table);
        if (last?.holder === holder && bookmark !== undefined)
          await disk.commit([set(keyOf(table, 'bookmark'), bookmark)]);
        const isHeld = !last || last.holder === holder || last.until <= performance.now();
        if (isHeld) leases.set(table, { holder, until: performance.now() + ms });
        return { isHeld, bookmark: await textAt(keyOf(table, 'bookmark')) };
      }),

    watch(table, watcher) {
      const watching = watchers.get(table) ?? new Set();
      watchers.set(table, watching.add(watcher));
      return Promise.resolve(() => {
        if (watching.delete(watcher) && watching.size === 0) watchers.delete(table);
      });
    },

    ...pinsInMemory(),

    // The folder's lock lets in one server only.
    attend: () => Promise.resolve([]),
  };

  try {
    const layout = await textAt('layout');
    if (layout === undefined) await disk.commit([set('layout', String(LAYOUT))]);
    else checkLayout(layout, `The data folder ${folder}`);
    for (const [table, state] of await valuesUnder('index/')) if (state === 'draft') await store.remove(table);
    return store;
  } catch (error) {
    await disk.close();
    throw error;
  }
}

/** Runs the work given under one name one piece at a time, which makes a check and its write a single step. */
function turns() {
  const last = new Map<string, Promise<unknown>>();
  return <T>(name: string, work: () => Promise<T>): Promise<T> => {
    const result = (last.get(name) ?? Promise.resolve()).then(work);
    const release = () => {
      if (last.get(name) === done) last.delete(name);
    };
    const done: Promise<unknown> = result.then(release, release);
    last.set(name, done);
    return result;
  };
}
