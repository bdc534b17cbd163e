import { PASSPHRASE_HEADER } from '@plotpoint/protocol';
import { afterEach, expect, test, vi } from 'vitest';
import { asSeat, bareSocket, request, smallTable, startTable } from '../testing/client';
import { testServer } from '../testing/server';

const body = { name: 'The Keep', gmName: 'Gwen', ruleset: '2d6' };

/** With the clock of the rates stopped, their counts are exact however slow the machine is. */
const stopTheClock = () => vi.useFakeTimers({ toFake: ['performance'] });
afterEach(() => void vi.useRealTimers());

async function statuses(count: number, send: () => ReturnType<typeof request>) {
  const counts: Record<number, number> = {};
  for (const { status } of await Promise.all(Array.from({ length: count }, send)))
    counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

test('a host may ask for a passphrase', async () => {
  const server = await testServer({ passphrase: 'mellon ü' });
  const start = (headers = {}) => request(server, 'POST /api/tables', { body, headers });
  expect((await request(server, 'GET /api/server')).json.needsPassphrase).toBe(true);
  expect((await start()).json.refusal.message).toMatch(/asks for its passphrase/);
  expect((await start({ [PASSPHRASE_HEADER]: '%' })).status).toBe(401);
  expect((await start({ [PASSPHRASE_HEADER]: encodeURIComponent('mellon ü') })).status).toBe(201);
});

test('an address may start 60 tables an hour, and a refused request is not one of them', async () => {
  stopTheClock();
  const server = await testServer({ rateLimits: true });
  expect(await statuses(5, () => request(server, 'POST /api/tables', { body: {} }))).toEqual({ 400: 5 });
  expect(await statuses(65, () => request(server, 'POST /api/tables', { body }))).toEqual({ 201: 60, 429: 5 });
});

test.each([
  [[], 429],
  [['loopback'], 404],
])('failed joins count by the forwarded address only behind a trusted proxy: %j', async (trustedProxies, other) => {
  stopTheClock();
  const server = await testServer({ rateLimits: true, trustedProxies });
  const guess = (from: string) =>
    request(server, 'POST /api/join', { body: { invite: 'wrong', name: 'Eve' }, headers: { 'x-forwarded-for': from } });
  expect(await statuses(60, () => guess('192.0.2.1'))).toEqual({ 404: 60 });
  expect((await guess('192.0.2.99, 192.0.2.1')).status).toBe(429);
  expect((await guess('192.0.2.2')).status).toBe(other);
});

test("a seat's rate covers all its sockets and its requests, and no other seat", async () => {
  stopTheClock();
  const server = await testServer({ rateLimits: true });
  const { gm, ann } = await smallTable(server);
  const tabs = [await bareSocket(server, gm), await bareSocket(server, gm)];
  const acks = await Promise.all(Array.from({ length: 110 }, (_, n) => tabs[n % 2].send({ type: 'say', text: 'Ho' })));
  // Making the thief was the first of the hundred.
  expect(acks.filter((ack) => ack.ok)).toHaveLength(99);
  expect(acks.find((ack) => !ack.ok).refusal).toMatchObject({
    code: 'rate-limited',
    message: expect.stringContaining('20'),
  });
  expect((await asSeat(server, gm, 'POST /screens')).status).toBe(429);
  expect(await ann.send({ type: 'say', text: 'Ha' })).toMatchObject({ ok: true });
});

test('pages of other sites are turned away; our own pages and bots are not', async () => {
  const server = await testServer({ publicUrl: 'https://table.example' });
  const started = await startTable(server);
  for (const [origin, isAllowed] of [
    [server.url, true],
    ['https://table.example', true],
    ['https://other.example', false],
    ['http://127.0.0.1:1', false],
    ['null', false],
  ] as const) {
    expect((await request(server, 'POST /api/tables', { body, headers: { origin } })).status).toBe(
      isAllowed ? 201 : 403,
    );
    for (const transport of ['websocket', 'polling']) {
      const { error } = await bareSocket(server, started, { extraHeaders: { origin }, transports: [transport] });
      expect(error === undefined).toBe(isAllowed);
    }
  }
});

test('metrics are on their own port only, and name no table or seat', async () => {
  const server = await testServer({ metrics: { port: 0, host: '127.0.0.1' } });
  const { gm, ann } = await smallTable(server);
  await asSeat(server, ann, 'GET /view');
  await ann.send({ type: 'replaceInvite' });
  const text = await (await fetch(server.metricsUrl as string)).text();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'plotpoint_sockets 2',
      'plotpoint_tables_in_memory 1',
      'plotpoint_store_up 1',
      'plotpoint_command_seconds_count 2',
      'plotpoint_refused_commands_total{code="forbidden"} 1',
      'plotpoint_requests_total{route="/api/tables/:table/view",status="200"} 1',
    ]),
  );
  expect(text).not.toMatch(new RegExp(`${gm.table}|${ann.seat}`));
  expect((await request(server, 'GET /metrics')).status).toBe(404);
});
