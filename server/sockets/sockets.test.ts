import { expect, test } from 'vitest';
import { asSeat, bareSocket, joinTable, smallTable, startTable } from '../testing/client';
import { testServer } from '../testing/server';
import { until } from '../testing/until';

test('a handshake that is wrong in any way is refused with a code', async () => {
  const server = await testServer();
  const { table, token } = await startTable(server);
  const codeFor = async (auth) => (await bareSocket(server, auth)).error?.data.refusal.code;
  expect(await codeFor({ table, token, protocol: 2 })).toBe('invalid');
  expect(await codeFor({ table })).toBe('unauthorized');
  expect(await codeFor({ table: { length: 12 }, token: [token] })).toBe('unauthorized');
  expect(await codeFor({ table, token })).toBeUndefined();
});

test.each(['websocket', 'polling'])(
  "over %s, the sender's update comes before its acknowledgement",
  async (transport) => {
    const server = await testServer();
    const bot = await bareSocket(server, await startTable(server), { transports: [transport] });
    const heard = await new Promise((resolve) => {
      bot.socket.emit('command', { id: 'command-1', type: 'say', text: 'Hello' }, () => resolve([...bot.heard]));
    });
    expect(heard).toMatchObject([
      ['status', { store: 'up' }],
      ['view', { you: { role: 'gm' } }],
      [
        'update',
        expect.arrayContaining([expect.objectContaining({ value: expect.objectContaining({ text: 'Hello' }) })]),
      ],
    ]);
  },
);

test('a malformed or oversized command is refused with its cause, and changes nothing', async () => {
  const server = await testServer();
  const started = await startTable(server);
  const { socket, send } = await bareSocket(server, started);
  const before = (await asSeat(server, started, 'GET /view')).json;
  const id = 'command-1';

  for (const [sent, code, cause] of [
    [[], 'invalid', /must be an object/],
    [[null], 'invalid', /must be an object/],
    [['say'], 'invalid', /must be an object/],
    [[Buffer.of(1, 2)], 'invalid', /id is missing/],
    [[{ id: 'short', type: 'say', text: 'Hi' }], 'invalid', /8 to 64/],
    [[{ id, type: 'constructor' }], 'invalid', /no command called/],
    [[{ id, type: 'say', text: 7 }], 'invalid', /text must be text/],
    [[{ id, type: 'say', text: 'x'.repeat(4001) }], 'invalid', /4,000/],
    [[{ id, type: 'say', text: 'Hi', padding: 'é'.repeat(140_000) }], 'too-large', /256 kB/],
  ] as const) {
    const ack = await socket.emitWithAck('command', ...sent);
    expect(ack).toMatchObject({ ok: false, refusal: { code, message: expect.stringMatching(cause) } });
  }
  socket.emit('command', { nonsense: true }, 'not a function');
  socket.emit('probe', 7);
  socket.emit('no such event');
  await socket.emitWithAck('probe');

  expect((await asSeat(server, started, 'GET /view')).json).toEqual(before);
  expect(await send({ id, type: 'say', text: 'A refused id is not remembered' })).toMatchObject({ ok: true });
  expect(server.logged.filter((line) => Number(line.level) > 30)).toEqual([]);
});

test('a seat that a command does not concern hears nothing at all', async () => {
  const server = await testServer();
  const { gm, ann } = await smallTable(server);
  const bot = await bareSocket(server, ann);
  await gm.must({ type: 'createCharacter', name: 'The Lich' });
  await gm.must({ type: 'roll', formula: '2d6', secret: true });
  await bot.socket.emitWithAck('probe');
  expect(bot.heard.map(([event]) => event)).toEqual(['status', 'view']);
});

test('an arrival gets one view that has it online, and the others get one update', async () => {
  const server = await testServer();
  const started = await startTable(server);
  const ann = await joinTable(server, started, 'Ann');
  const gm = await bareSocket(server, started);
  const arrival = await bareSocket(server, ann);
  await asSeat(server, ann, 'GET /view');
  await Promise.all([gm, arrival].map(({ socket }) => socket.emitWithAck('probe')));
  expect(arrival.heard.slice(1)).toMatchObject([['view', { online: [started.seat, ann.seat].sort() }]]);
  expect(gm.heard.slice(2)).toEqual([
    ['update', [{ op: 'add', path: expect.stringMatching(/online/), value: ann.seat }]],
  ]);
});

test('a reader that has stalled is dropped, and the others play on', async () => {
  const server = await testServer();
  const { gm, ann } = await smallTable(server);
  ann.connection.close();
  const stalled = await bareSocket(server, ann);
  await gm.sees((view) => view.online.length === 2);
  const wire = (stalled.socket.io.engine.transport as never as { ws: { pause(): void; terminate(): void } }).ws;
  wire.pause();

  const { stalledReaders } = server.services.metrics;
  for (let revision = 0; (await stalledReaders.get()).values[0].value === 0; revision++) {
    await gm.must({ type: 'saveNote', note: 'shared', revision, text: '李'.repeat(19_000) + revision });
  }
  await until(() => gm.view.online.length === 1);
  expect(gm.view.online).toEqual([gm.seat]);
  wire.terminate();
});
