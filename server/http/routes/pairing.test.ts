import { limits } from '@plotpoint/rules';
import { expect, test } from 'vitest';
import { asSeat, connect, request, startTable } from '../../testing/client';
import { testRedis, testServer, testStore } from '../../testing/server';
import { until } from '../../testing/until';

const television = async (server) => (await request(server, 'POST /api/pairings')).json;
const statusOf = async (server, token) => (await request(server, 'GET /api/pairing', { token })).json;
const enter = (server, gm, code) => asSeat(server, gm, 'POST /pairings', { code });

test('a screen pairs though every step reaches another server on the same Redis', async () => {
  const redis = await testRedis();
  const serverOn = async () => testServer({ store: await testStore({ redis }) });
  const [a, b, c] = [await serverOn(), await serverOn(), await serverOn()];
  const gm = await startTable(a);
  const { code, token } = await television(a);
  expect(await statusOf(c, token)).toEqual({ status: 'waiting' });

  const { status, json } = await enter(b, gm, ` ${code.slice(0, 3)}–${code.slice(3)} `.toLowerCase());
  expect([status, await statusOf(c, token)]).toEqual([201, { status: 'paired', table: gm.table }]);
  const screen = await connect(a, { table: gm.table, seat: json.created, token });
  expect(screen.view.you).toEqual({ seat: json.created, role: 'watcher' });
});

test('a code opens nothing, and pairs one screen with one table once', async () => {
  const server = await testServer();
  const [gm, other] = [await startTable(server), await startTable(server)];
  const { code, token } = await television(server);
  expect((await asSeat(server, { ...gm, token }, 'GET /view')).status).toBe(401);

  const both = await Promise.all([enter(server, gm, code), enter(server, gm, code)]);
  expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect((await enter(server, other, code)).json.refusal).toMatchObject({ reason: 'wrong-code', path: ['code'] });
  expect((await asSeat(server, { ...gm, token: code }, 'GET /view')).status).toBe(401);
  expect(await statusOf(server, code)).toEqual({ status: 'expired' });
  expect(Object.keys((await asSeat(server, gm, 'GET /view')).json.seats)).toHaveLength(2);
});

test('a code expires', async () => {
  const store = await testStore();
  const lifetimes = [];
  const briefly = (name, value, ms) => (lifetimes.push(ms), store.pin(name, value, 1));
  const server = await testServer({ store: { ...store, pin: briefly } });
  const gm = await startTable(server);
  const { code, token } = await television(server);
  await until(async () => (await statusOf(server, token)).status === 'expired');
  expect([lifetimes, (await enter(server, gm, code)).status]).toEqual([[600_000], 404]);
});

test('a slip of the hand is named, and wrong codes are held to the rate of guesses', async () => {
  const server = await testServer({ rateLimits: true });
  const gm = await startTable(server);
  expect((await enter(server, gm, 'BCD 0FG')).json.refusal.message).toMatch(/6 letters, with no vowels or digits/);
  const statuses = [];
  for (let guess = 0; guess <= limits.failedJoinsPerMinute; guess++) {
    statuses.push((await enter(server, gm, 'BCDFGH')).status);
  }
  expect([statuses[0], statuses.at(-1)]).toEqual([404, 429]);
});
