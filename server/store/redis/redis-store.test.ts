import { expect, onTestFinished, test, vi } from 'vitest';
import { startRedis, startRedisCluster } from '../../testing/redis';
import { freePort } from '../../testing/scratch';
import { until } from '../../testing/until';
import { EMPTY, Outage, type Store } from '../store';
import { openRedisStore } from './redis-store';

async function redisWith(options?) {
  const redis = await startRedis(options);
  onTestFinished(redis.stop);
  return redis;
}

async function open(address, beatMs?) {
  const store = await openRedisStore(address, beatMs);
  onTestFinished(() => store.close());
  return store;
}

async function watching(store: Store, table: string) {
  const watcher = { grew: vi.fn(), presenceChanged: vi.fn(), doubt: vi.fn() };
  await store.watch(table, watcher);
  return watcher;
}

const answers = (store: Store) =>
  store.ping().then(
    () => true,
    () => false,
  );

test('an absent Redis, a wrong password and an untrusted certificate are named, without the password', async () => {
  await expect(openRedisStore({ url: `redis://127.0.0.1:${await freePort()}` })).rejects.toThrow(/ECONNREFUSED/);
  await expect(openRedisStore({ url: 'localhost:6379' })).rejects.toThrow(/must look like redis:/);

  const redis = await redisWith({ password: 'right', tls: true });
  await expect(openRedisStore({ url: redis.url })).rejects.toThrow(/self.signed certificate/);
  const error = await openRedisStore({ url: redis.url.replace('right', 'hunter2'), ca: redis.ca }).catch((e) => e);
  expect(error.message).toMatch(/^Cannot use Redis at rediss:\/\/127.0.0.1:\d+: WRONGPASS/);
  expect(error.message).not.toContain('hunter2');
});

test('data of a later layout is not opened', async () => {
  const redis = await redisWith();
  await redis.send('SET', 'plotpoint:{@index}:layout', '2');
  await expect(openRedisStore(redis)).rejects.toThrow(/written by a newer Plotpoint \(layout 2\)/);
});

test('settings that could lose tables are warned of, and so is not being shown them', async () => {
  const redis = await redisWith({
    settings: { appendonly: 'no', appendfsync: 'everysec', 'maxmemory-policy': 'allkeys-lru' },
  });
  const store = await open(redis);
  expect(await store.warnings()).toEqual([
    expect.stringContaining('"appendonly no"'),
    expect.stringContaining('"appendfsync everysec"'),
    expect.stringContaining('"maxmemory-policy allkeys-lru"'),
  ]);
  await redis.send('ACL', 'SETUSER', 'default', '-config');
  expect(await store.warnings()).toEqual([expect.stringContaining('does not show its settings')]);
});

test('a frozen Redis is an outage, and the write that timed out is found afterwards', async () => {
  const redis = await redisWith();
  const store = await open({ url: redis.url, patienceMs: 1500 });
  await store.confirm('t', EMPTY);
  redis.freeze();
  await expect(store.append('t', EMPTY, { entries: ['late'], receipts: [['r', 'a']] })).rejects.toThrow(Outage);
  await expect(store.read('t', 1, 1)).rejects.toThrow(Outage);
  redis.thaw();
  await until(() => answers(store));
  expect(await store.confirm('t', EMPTY, 'r')).toEqual({ kind: 'repeated', answer: 'a' });
});

test('a removed table leaves no key behind', async () => {
  const redis = await redisWith();
  const store = await open(redis);
  await store.draft('t');
  await store.append('t', EMPTY, {
    entries: ['1'],
    receipts: [['r', '']],
    records: { k: '' },
    pictures: { p: Buffer.of(1) },
  });
  await store.keep('t');
  await Promise.all([store.saveSnapshot('t', 's'), store.attend('t', ['gm'])]);
  expect(await redis.send('KEYS', '*{t}*')).toHaveLength(6);
  await store.remove('t');
  await store.attend('t', ['gm']);
  expect(await redis.send('KEYS', '*{t}*')).toEqual([]);
});

test.each([
  ['one Redis', async () => startRedis().then((redis) => ({ ...redis, nodes: [redis] }))],
  ['a cluster', startRedisCluster],
])('on %s, servers share presence and wake each other, also after Redis was killed', async (_name, start) => {
  const redis = await start();
  onTestFinished(async () => void (await redis.stop()));
  const [a, b] = [await open(redis, 500), await openRedisStore(redis, 500)];
  const { end } = (await a.append('t', EMPTY, { entries: ['1'] })) as { end };
  const watcher = await watching(a, 't');

  await b.attend('t', ['ann', 'bob']);
  await until(() => watcher.presenceChanged.mock.calls.length);
  expect(await a.attend('t', ['gm'])).toEqual(['ann', 'bob']);
  expect(await b.attend('t', ['ann'])).toEqual(['gm']);

  await Promise.all(redis.nodes.map((node) => node.kill()));
  await expect(a.read('t', 1, 1)).rejects.toThrow(Outage);
  watcher.doubt.mockClear();
  await Promise.all(redis.nodes.map((node) => node.start()));
  await until(() => watcher.doubt.mock.calls.length);
  for (const node of redis.nodes) {
    if (redis.nodes.length > 1) await until(async () => (await node.send('CLUSTER', 'INFO')).includes('state:ok'));
  }
  await until(async () => (await answers(a)) && (await answers(b)));
  const subscribers = async (node) =>
    (await node.send('PUBSUB', 'CHANNELS')).length + (await node.send('PUBSUB', 'SHARDCHANNELS')).length;
  await until(async () => (await Promise.all(redis.nodes.map(subscribers))).some(Boolean));

  await b.append('t', end, { entries: ['2'] });
  await until(() => watcher.grew.mock.calls.some(([position]) => position === 2));

  await b.close();
  await until(async () => (await a.attend('t', ['gm'])).length === 0);
});
