import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect as dial, createServer, type AddressInfo } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { playedTable } from '../../testing/campaign';
import { asSeat, bareSocket, connect, request, smallTable } from '../../testing/client';
import { startRedisCluster } from '../../testing/redis';
import { freePort } from '../../testing/scratch';
import { plotpoint, testFolder, testRedis, testServer, testStore } from '../../testing/server';
import { until } from '../../testing/until';
import { EMPTY } from '../store';
import { openRedisStore } from './redis-store';

// A Redis that answers, and will not do its job.

const serverOn = async (redis) => testServer({ store: await testStore({ redis }) });
async function testCluster() {
  const cluster = await startRedisCluster();
  onTestFinished(async () => void (await cluster.stop()));
  return cluster;
}

const statusOf = async (server, path: string) => (await request(server, `GET ${path}`)).status;
const causesIn = ({ logged }) => logged.flatMap(({ cause }) => cause ?? []);

test.each([
  ['out of memory', 'CONFIG SET maxmemory 1', 'CONFIG SET maxmemory 0', /^OOM/],
  ['read-only', 'REPLICAOF 127.0.0.1 NOBODY', 'REPLICAOF NO ONE', /^READONLY/],
  ['short of replicas', 'CONFIG SET min-replicas-to-write 1', 'CONFIG SET min-replicas-to-write 0', /^NOREPLICAS/],
  ['barring channels', 'ACL SETUSER default resetchannels', 'ACL SETUSER default allchannels', /^NOPERM.*channels/],
])('while Redis is %s everyone is told, the cause is logged once, and play goes on', async (_, fail, mend, cause) => {
  const redis = await testRedis();
  const server = await serverOn(redis);
  const { gm, ann, thief } = await smallTable(server);
  const bot = await bareSocket(server, gm);

  await redis.send(...fail.replace('NOBODY', String(await freePort())).split(' '));
  await ann.reaches(({ link }) => link === 'unavailable');
  const waiting = gm.send({ type: 'awardPoints', character: thief, points: 2, reason: 'Patience' });
  expect((await bot.send({ type: 'say', text: 'Hello?' })).refusal.code).toBe('unavailable');
  for (let asked = 0; asked < 3; asked++) expect(await statusOf(server, '/healthz')).toBe(503);
  expect(await statusOf(server, '/livez')).toBe(200);

  await redis.send(...mend.split(' '));
  expect(await waiting).toMatchObject({ ok: true });
  await ann.reaches(({ link, view }) => link === 'online' && view?.characters[thief].points === 9);
  expect(await statusOf(server, '/healthz')).toBe(200);
  expect(causesIn(server)).toEqual([expect.stringMatching(cause)]);

  // Wake-ups are heard again.
  await (await connect(await serverOn(redis), ann)).must({ type: 'say', text: 'From elsewhere' });
  await gm.sees(({ feed }) => feed.some((line) => line.kind === 'say' && line.text === 'From elsewhere'));
});

test.each([
  ['full', ['CONFIG', 'SET', 'maxmemory', '1']],
  ['short of replicas', ['CONFIG', 'SET', 'min-replicas-to-write', '1']],
])('a server starts on a Redis that is %s, whose tables open, and are backed up and copied', async (_, fail) => {
  const redis = await testRedis();
  const first = await serverOn(redis);
  const { gm, thief } = await smallTable(first);
  await first.close();
  await redis.send(...fail);

  const server = await serverOn(redis);
  expect((await connect(server, gm)).view.characters[thief].points).toBe(7);
  const { bytes } = await asSeat(server, gm, 'GET /backup');
  expect((await request(await testServer(), 'POST /api/restore', { body: bytes })).status).toBe(201);
  await plotpoint(['copy', '--redis', redis.url, '--to-data', testFolder()]).printed(/Copied 1 of 1/);
});

test('a Redis that has room for a probe and not for a picture is reported too', async () => {
  const redis = await testRedis();
  const store = await testStore({ redis });
  const used = Number(/used_memory:(\d+)/.exec(await redis.send('INFO', 'memory'))[1]);
  await redis.send('CONFIG', 'SET', 'maxmemory', String(used + 2 ** 20));
  await store.ping();
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  await expect(store.append('t', EMPTY, { pictures: { map: Buffer.alloc(4 * 2 ** 20) } })).rejects.toThrow(/^OOM/);
  // From here on the probe passes for certain.
  await redis.send('CONFIG', 'SET', 'maxmemory', '0');
  await expect(store.ping()).rejects.toThrow(/^OOM/);
  await store.append('t', EMPTY, { entries: ['small'] });
  await store.ping();
});

test('a table is deleted from a full Redis', async () => {
  const redis = await testRedis();
  const server = await serverOn(redis);
  const { gm } = await smallTable(server);
  await redis.send('CONFIG', 'SET', 'maxmemory', '1');
  expect((await asSeat(server, gm, 'DELETE')).status).toBe(200);
  expect(await redis.send('KEYS', `*${gm.table}*`)).toEqual([]);
});

test('after a failover the server leaves the old primary, though its connection is still open', async () => {
  const settings = { 'repl-diskless-sync-delay': '0' };
  const [old, next] = [await testRedis({ settings }), await testRedis({ settings })];
  let primary = old;
  // Stands for a name that is pointed at whichever is the primary.
  const address = createServer((near) => {
    const far = dial(primary.port, '127.0.0.1');
    near.pipe(far).pipe(near);
    for (const end of [near, far]) end.on('error', () => [near, far].forEach((each) => each.destroy()));
  }).listen(0, '127.0.0.1');
  await once(address, 'listening');
  onTestFinished(() => void address.close());
  const server = await serverOn({ url: `redis://127.0.0.1:${(address.address() as AddressInfo).port}` });
  const { gm, ann, thief } = await smallTable(server);

  await next.send('REPLICAOF', '127.0.0.1', String(old.port));
  await until(async () => (await next.send('INFO', 'replication')).includes('master_link_status:up'));
  await next.send('REPLICAOF', 'NO', 'ONE');
  await old.send('REPLICAOF', '127.0.0.1', String(next.port));
  primary = next;

  await gm.must({ type: 'awardPoints', character: thief, points: 2, reason: 'Patience' });
  expect(await ann.sees(({ characters }) => characters[thief].points === 9)).toBe(true);
});

test('while one shard of a cluster is dead, the server is alive and not healthy', async () => {
  const cluster = await testCluster();
  const server = await serverOn(cluster);
  await cluster.nodes[1].send('CONFIG', 'SET', 'maxmemory', '1');
  expect(await statusOf(server, '/healthz')).toBe(503);
  await cluster.nodes[1].send('CONFIG', 'SET', 'maxmemory', '0');
  await until(async () => (await statusOf(server, '/healthz')) === 200);
  await cluster.nodes[2].kill();
  await until(async () => (await statusOf(server, '/healthz')) === 503);
  expect(await statusOf(server, '/livez')).toBe(200);
});

test('after a failover in a cluster, a server that nobody uses becomes healthy by itself', async () => {
  const cluster = await testCluster();
  const [old] = cluster.nodes;
  const bus = String(await freePort());
  const next = await testRedis({ settings: { 'cluster-enabled': 'yes', 'cluster-port': bus } });
  const id = await old.send('CLUSTER', 'MYID');
  await old.send('CONFIG', 'SET', 'repl-diskless-sync-delay', '0');
  for (const node of cluster.nodes) await node.send('CLUSTER', 'MEET', '127.0.0.1', String(next.port), bus);
  // A node takes over only the slots that it has heard of, and it hears of them some time after it has met their owner.
  await until(async () => (await next.send('CLUSTER', 'INFO')).includes('cluster_slots_assigned:16384'));
  await next.send('CLUSTER', 'REPLICATE', id);
  await until(async () => (await next.send('INFO', 'replication')).includes('master_link_status:up'));
  const server = await serverOn(cluster);

  await next.send('CLUSTER', 'FAILOVER', 'TAKEOVER');
  await until(async () => (await old.send('INFO', 'replication')).includes('role:slave'));
  expect(await until(async () => (await statusOf(server, '/healthz')) === 200)).toBe(true);
});

test.each([
  ['one Redis', async () => [await testRedis()]],
  ['a cluster', async () => (await testCluster()).nodes],
])('on %s, the manual’s Redis user can do all that a server does', async (_, start) => {
  const nodes = await start();
  const [redis] = nodes;
  const [, script] = /# A Redis user\n.*?```sh\n(.*?)```/s.exec(readFileSync('docs/hosting.md', 'utf8'));
  const aimed = nodes.map(({ port }) => script.replace('redis-cli', `redis-cli -h 127.0.0.1 -p ${port}`)).join('');
  await promisify(execFile)('sh', ['-ec', aimed], { env: { PATH: process.env.PATH, PASSWORD: 'secret' } });

  const server = await serverOn({ url: `redis://plotpoint:secret@127.0.0.1:${redis.port}` });
  const { store } = server.services;
  const { gm } = await playedTable(server, { steps: 10 });
  const { bytes } = await asSeat(server, gm, 'GET /backup');
  expect((await request(server, 'POST /api/restore', { body: bytes })).status).toBe(201);
  expect(await store.lease(gm.table, 'me', 0)).toEqual({ isHeld: true });
  expect((await asSeat(server, gm, 'DELETE')).status).toBe(200);
  expect([await statusOf(server, '/healthz'), await store.warnings()]).toEqual([200, []]);
  // The client also names itself, and goes on if it may not.
  expect((await redis.send<string[][]>('ACL', 'LOG')).filter((entry) => !/client\|/.test(entry.join()))).toEqual([]);
});

test('a host name is sent in the TLS handshake', async () => {
  const names: string[] = [];
  const SNICallback = (name: string, done) => done(new Error(`Enough of ${names.push(name)}`));
  const host = createTlsServer({ SNICallback }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  onTestFinished(() => void host.close());
  const url = `rediss://localhost:${(host.address() as AddressInfo).port}`;
  await expect(openRedisStore({ url })).rejects.toThrow(/Cannot use Redis/);
  expect(names).toEqual(['localhost']);
});
