import { expect, onTestFinished, test } from 'vitest';
import { asSeat, bareSocket, connect, joinTable, request, smallTable } from './testing/client';
import { startRedisCluster } from './testing/redis';
import { serverProcess, testRedis, testServer, testStore } from './testing/server';
import { until } from './testing/until';

async function testCluster() {
  const cluster = await startRedisCluster();
  onTestFinished(async () => void (await cluster.stop()));
  return cluster;
}

const serverOn = async (redis) => testServer({ store: await testStore({ redis }) });

test.each([
  ['one Redis with a password and TLS', () => testRedis({ password: 'secret', tls: true })],
  ['a cluster', testCluster],
])('on %s, two servers serve one table', async (_name, start) => {
  const redis = await start();
  const [a, b] = [await serverOn(redis), await serverOn(redis)];
  const { started, gm, ann, thief } = await smallTable(a);
  const bob = await connect(b, await joinTable(b, started, 'Bob'));
  for (const client of [gm, bob]) await client.sees((view) => view.online.length === 3);

  // Each command goes to both servers at once.
  const bots = [await bareSocket(a, gm), await bareSocket(b, gm)];
  const award = (n: number) => ({
    id: `award-no-${n}`,
    type: 'awardPoints',
    character: thief,
    points: 1,
    reason: 'Wit',
  });
  const [here, there] = await Promise.all(
    bots.map((bot) => Promise.all(Array.from({ length: 30 }, (_, n) => bot.send(award(n))))),
  );
  expect(here).toEqual(there);
  await ann.must({ type: 'saveNote', note: 'shared', text: 'From the other side', revision: 0 });
  await bob.sees((view) => view.notes.shared);
  expect(bob.view.characters[thief].points).toBe(37);
  expect(bob.view).toEqual((await asSeat(a, bob, 'GET /view')).json);

  ann.connection.close();
  await bob.sees((view) => !view.online.includes(ann.seat));
  await gm.must({ type: 'removeSeat', seat: bob.seat });
  expect((await bob.reaches((state) => state.refusal)).code).toBe('unauthorized');
  await asSeat(a, gm, 'DELETE');
  await bots[1].closed;
});

test("a killed server's players are seen to have gone", async () => {
  const redis = await testRedis();
  const [doomed, survivor] = [await serverProcess(['--redis', redis.url]), await serverOn(redis)];
  const { started, ann } = await smallTable(doomed);
  const gm = await connect(survivor, started);
  await gm.sees((view) => view.online.includes(ann.seat));
  await doomed.kill();
  expect(await gm.sees((view) => view.online.length === 1 && view.online)).toEqual([gm.seat]);
});

test.each([
  ['down', 'kill', 'start'],
  ['frozen', 'freeze', 'thaw'],
] as const)('while Redis is %s everyone is told, and then play goes on by itself', async (_name, fail, recover) => {
  const redis = await testRedis();
  const server = await serverOn({ url: redis.url, patienceMs: 1500 });
  const { started, gm, ann, thief } = await smallTable(server);
  const bot = await bareSocket(server, ann);

  await redis[fail]();
  const waiting = gm.send({ type: 'awardPoints', character: thief, points: 2, reason: 'Patience' });
  expect((await bot.send({ type: 'say', text: 'Hello?' })).refusal.code).toBe('unavailable');
  await ann.reaches((state) => state.link === 'unavailable');
  expect((await request(server, 'GET /healthz')).status).toBe(503);
  expect((await asSeat(server, ann, 'GET /view')).status).toBe(503);
  await expect(joinTable(server, started, 'Bob')).rejects.toThrow(/^503/);
  expect((await bareSocket(server, ann)).error?.data.refusal.code).toBe('unavailable');
  const late = connect(server, ann);

  await redis[recover]();
  expect(await waiting).toMatchObject({ ok: true });
  for (const client of [ann, await late]) {
    await client.reaches(({ link, view }) => link === 'online' && view?.characters[thief].points === 9);
  }
  await until(async () => (await request(server, 'GET /healthz')).status === 200);
  expect(server.logged.map((line) => line.msg)).toContain('The store is answering again');
});
