import { randomUUID } from 'node:crypto';
import {
  checkLayout,
  LAYOUT,
  Outage,
  parsePlace,
  placeAfter,
  placeText,
  type Place,
  type Store,
  type Verdict,
  type Watcher,
} from '../store';
import { durabilityWarnings } from './durability';
import { indexKey, pinKey, TABLE_PARTS, tableKey } from './keys';
import { openLink, pairsOf, type RedisAddress } from './link';
import { APPEND, ATTEND, BEAT, CONDEMN, ERASE, FORGET, KEEP, LEASE, PROBE, RESERVE, SAVE_SNAPSHOT } from './scripts';

const BEAT_MS = 2000;
/** A server that has missed this many beats is dead: its players count as away and its drafts are removed. */
const BEATS_TO_LIVE = 5;

/** Longer than a page waits before it sends a refused command again. */
const NO_ROOM_MS = 3000;

type Removal = 'draft' | 'table';

/** For `APPEND`: a step, a name and a value, and so on. */
type Steps = (string | Buffer)[];

function addSteps(steps: Steps, kind: string, values?: Readonly<Record<string, string | Buffer | null>>) {
  for (const name in values) steps.push(values[name] === null ? `drop-${kind}` : kind, name, values[name] ?? '');
}

/** A Redis that takes no writes can still be read from, without saying who is there. */
function unlessReadOnly(error: unknown) {
  if (error instanceof Outage && /^(?:READONLY|NOREPLICAS|MISCONF)/.test(error.message)) return [];
  throw error;
}

/** A store that any number of servers can share. */
export async function openRedisStore(address: RedisAddress, beatMs = BEAT_MS): Promise<Store> {
  const link = await openLink(address);
  const server = randomUUID();
  const watchers = new Set<Watcher>();
  /** Drafts that could not be removed when they failed. Nobody else will, while this server lives. */
  const leftovers = new Map<string, Removal>();
  let alive = new Set<string>();
  let wasRefusing = false;
  /** A Redis that is nearly full passes the probe, and still refuses a write that is larger. */
  let noRoom: { table: string; error: Outage; until: number } | undefined;

  const doubtAll = () => watchers.forEach((watcher) => watcher.doubt());

  async function beat() {
    const [returned, servers, abandoned] = await link.run<[number, string[], string[]]>(
      BEAT,
      [indexKey('servers'), indexKey('drafts')],
      [server, String(beatMs * BEATS_TO_LIVE)],
    );
    const before = alive;
    alive = new Set(servers);
    if (returned) doubtAll();
    else if (before.size !== alive.size || servers.some((id) => !before.has(id))) {
      watchers.forEach((watcher) => watcher.presenceChanged());
    }
    for (const table of abandoned) await remove(table, 'table');
    for (const [table, removal] of [...leftovers]) await remove(table, removal);
  }

  async function remove(table: string, removal: Removal) {
    leftovers.set(table, removal);
    if (await link.run(CONDEMN, [indexKey('tables'), indexKey('drafts')], [table, removal])) {
      const keys = TABLE_PARTS.map((part) => tableKey(table, part)) as [string, ...string[]];
      await link.run(ERASE, keys, [link.publishCommand]);
      await link.run(FORGET, [indexKey('drafts'), indexKey('held')], [table]);
    }
    leftovers.delete(table);
  }

  async function appendSteps(table: string, expected: Place, end: Place, steps: Steps): Promise<Verdict> {
    const wakeUp = end.position > expected.position ? String(end.position) : '';
    const [kind, answer] = await link.run<[Verdict['kind'], string]>(
      APPEND,
      [
        tableKey(table, 'log'),
        tableKey(table, 'receipts'),
        tableKey(table, 'records'),
        tableKey(table, 'pictures'),
        tableKey(table, 'wake'),
      ],
      [placeText(expected), link.publishCommand, wakeUp, ...steps],
    );
    return kind === 'agreed' ? { kind, end } : kind === 'repeated' ? { kind, answer } : { kind };
  }

  async function ping() {
    try {
      if (noRoom && performance.now() < noRoom.until) throw noRoom.error;
      const keys = [tableKey('any', 'log'), tableKey('any', 'wake')];
      await link.sendToAll(['EVAL', PROBE.source, '0', link.publishCommand, ...keys]);
    } catch (error) {
      wasRefusing = true;
      if ((error as Outage).message.startsWith('READONLY')) await link.seekPrimary().catch(() => undefined);
      throw error;
    }
    // Nobody could say who was connected in the meantime.
    if (wasRefusing) doubtAll();
    wasRefusing = false;
  }

  try {
    // Read first, since a Redis that is full refuses even a write that would change nothing.
    const layout = await link.send<string | null>('GET', indexKey('layout'));
    if (layout === null) await link.send('SET', indexKey('layout'), String(LAYOUT), 'NX');
    else checkLayout(layout, link.name);
    await beat().catch(unlessReadOnly);
  } catch (error) {
    link.destroy();
    throw error instanceof Outage ? new Error(`Cannot use ${link.name}: ${error.message}`, { cause: error }) : error;
  }
  // What was published while the link was down is lost, and Redis may have come back with older data.
  link.onReconnect(doubtAll);
  const heart = setInterval(() => void beat().catch(() => undefined), beatMs);

  return {
    description: link.name,
    warnings: () => durabilityWarnings(link),
    ping,

    async close() {
      clearInterval(heart);
      await link.send('ZREM', indexKey('servers'), server).catch(() => undefined);
      link.destroy();
    },

    draft: (table) => link.send('HSET', indexKey('drafts'), table, server).then(() => undefined),

    async keep(table, receipt) {
      const kept = await link.run<number | string>(
        KEEP,
        [indexKey('tables'), indexKey('drafts'), indexKey('foundings')],
        [table, server, ...(receipt ?? [])],
      );
      if (kept === 0) throw new Outage('The draft of a table is gone.');
      return typeof kept === 'string' ? kept : undefined;
    },

    founded: async (receipt) => (await link.send<string | null>('HGET', indexKey('foundings'), receipt)) ?? undefined,
    discard: (table) => remove(table, 'draft'),
    remove: (table) => remove(table, 'table'),
    tables: async () => (await link.send<string[]>('SMEMBERS', indexKey('tables'))).sort(),

    async append(table, end, write) {
      const placed = placeAfter(end, write.entries);
      const { position, mark } = placed.at(-1) ?? end;
      const steps: Steps = [];
      for (const entry of placed) steps.push('entry', placeText(entry), entry.text);
      for (const [key, answer] of write.receipts ?? []) steps.push('receipt', key, answer);
      addSteps(steps, 'record', write.records);
      addSteps(steps, 'picture', write.pictures);
      try {
        const verdict = await appendSteps(table, end, { position, mark }, steps);
        if (noRoom?.table === table) noRoom = undefined;
        return verdict;
      } catch (error) {
        if (error instanceof Outage && error.message.startsWith('OOM'))
          noRoom = { table, error, until: performance.now() + NO_ROOM_MS };
        throw error;
      }
    },

    confirm: (table, end, receipt) => appendSteps(table, end, end, receipt === undefined ? [] : ['ask', receipt, '']),

    async read(table, from, count) {
      const range = [String(from), String(from + count - 1)];
      const found = await link.send<[string, [string, string]][]>('XRANGE', tableKey(table, 'log'), ...range);
      return found.map(([id, [, text]]) => ({ ...parsePlace(id), text }));
    },

    async records(table, keys) {
      if (!keys) return new Map(pairsOf(await link.send('HGETALL', tableKey(table, 'records'))));
      if (keys.length === 0) return new Map();
      const values = await link.send<(string | null)[]>('HMGET', tableKey(table, 'records'), ...keys);
      return new Map(keys.flatMap((key, index) => (typeof values[index] === 'string' ? [[key, values[index]]] : [])));
    },

    async *receipts(table) {
      // A scan may name a field twice, and a receipt can be stored only once.
      const seen = new Set<string>();
      let cursor = '0';
      do {
        const [next, flat] = await link.send<[string, string[]]>(
          'HSCAN',
          tableKey(table, 'receipts'),
          cursor,
          'COUNT',
          '500',
        );
        const fresh = pairsOf(flat).filter(([key]) => !seen.has(key) && seen.add(key));
        if (fresh.length > 0) yield fresh;
        cursor = next;
      } while (cursor !== '0');
    },

    picture: async (table, id) => (await link.bytes('HGET', tableKey(table, 'pictures'), id)) ?? undefined,
    pictureIds: (table) => link.send('HKEYS', tableKey(table, 'pictures')),

    async reserve(table, kind, bytes, limit) {
      const values = [table, kind, String(bytes), String(limit)];
      return (await link.run(RESERVE, [indexKey('tables'), indexKey('drafts'), indexKey('held')], values)) === 1;
    },

    snapshot: async (table) => (await link.send<string | null>('GET', tableKey(table, 'snapshot'))) ?? undefined,

    async saveSnapshot(table, snapshot) {
      await link.run(SAVE_SNAPSHOT, [tableKey(table, 'log'), tableKey(table, 'snapshot')], [snapshot]);
    },

    async lease(table, holder, ms, bookmark) {
      const [isHeld, saved] = await link.run<[number, string | null | undefined]>(
        LEASE,
        [tableKey(table, 'log'), tableKey(table, 'lease')],
        [holder, String(Math.ceil(ms)), ...(bookmark === undefined ? [] : [bookmark])],
      );
      return { isHeld: isHeld === 1, bookmark: saved ?? undefined };
    },

    async pin(name, value, ms) {
      const isNew = await link.send<string | null>('SET', pinKey(name), value, 'NX', 'PX', String(ms));
      return isNew !== null || (await link.send('GET', pinKey(name))) === value;
    },

    pinned: async (name) => (await link.send<string | null>('GET', pinKey(name))) ?? undefined,

    async watch(table, watcher) {
      const channel = tableKey(table, 'wake');
      const listener = (message: string) => {
        if (message === 'removed') watcher.doubt();
        else if (!message.startsWith('presence')) watcher.grew(Number(message));
        else if (!message.endsWith(server)) watcher.presenceChanged();
      };
      const stop = () => {
        watchers.delete(watcher);
        link.unsubscribe(channel, listener).catch(() => undefined);
      };
      try {
        await link.subscribe(channel, listener);
      } catch (error) {
        stop();
        throw error;
      }
      watchers.add(watcher);
      return stop;
    },

    async attend(table, seats) {
      const flat = await link
        .run<string[]>(
          ATTEND,
          [tableKey(table, 'log'), tableKey(table, 'presence'), tableKey(table, 'wake')],
          [link.publishCommand, server, seats.join(' ')],
        )
        .catch(unlessReadOnly);
      const others = pairsOf(flat).filter(([id]) => id !== server);
      // A server that is not known yet has either just started, or died.
      if (others.some(([id]) => !alive.has(id))) await beat();
      const dead = others.map(([id]) => id).filter((id) => !alive.has(id));
      if (dead.length > 0) await link.send('HDEL', tableKey(table, 'presence'), ...dead);
      return [...new Set(others.flatMap(([id, theirs]) => (alive.has(id) ? theirs.split(' ') : [])))];
    },
  };
}
