import { describe, expect, onTestFinished, test } from 'vitest';
import { asSeat, bareSocket, joinTable, request, smallTable, startTable } from '../testing/client';
import { standInCloudflared } from '../testing/cloudflared';
import { serverProcess, testFolder, testServer } from '../testing/server';
import { until } from '../testing/until';
import { Tunnel, type TunnelState } from './tunnel';

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

const infoOf = async (at) => (await request(at, 'GET /api/server')).json;

async function sharedServer(settings = {}) {
  const cloudflared = standInCloudflared(testFolder(), 'one.test');
  const server = await testServer({ share: { program: cloudflared.program }, ...settings });
  await until(() => server.services.publicUrl());
  return { server, outside: { url: cloudflared.starts()[0].url } };
}

describe('the tunnel', () => {
  function tunnelWith(lives: Parameters<typeof standInCloudflared>[1][], patienceMs?: number) {
    const cloudflared = standInCloudflared(testFolder(), ...lives);
    const states: TunnelState[] = [];
    const tunnel = new Tunnel('http://127.0.0.1:1', { ...cloudflared, patienceMs }, (state) => states.push(state));
    onTestFinished(() => tunnel.stop());
    const becomes = (status: string) => until(() => tunnel.state.status === status && tunnel.state);
    return { cloudflared, tunnel, states, becomes };
  }

  test('that fails or dies is reported with the cause, and comes back at a new address', async () => {
    const { cloudflared, states, becomes } = tunnelWith(['fail', 'one.test', 'two.test']);
    await becomes('open');
    process.kill(cloudflared.starts()[1].pid, 'SIGKILL');
    await until(() => states.length === 4);
    expect(states).toEqual([
      {
        status: 'failed',
        cause: 'cloudflared ended with code 1. It said: failed to request quick Tunnel: no such host',
      },
      { status: 'open', address: 'https://one.test' },
      { status: 'failed', cause: 'cloudflared ended with SIGKILL.' },
      { status: 'open', address: 'https://two.test' },
    ]);
  });

  test('that hangs is ended, though it ignores being asked to, and is tried again', async () => {
    const { cloudflared, becomes } = tunnelWith(['hang'], 1500);
    expect(await becomes('failed')).toEqual({ status: 'failed', cause: 'cloudflared does not answer.' });
    await until(() => cloudflared.starts()[1]);
    expect(isAlive(cloudflared.starts()[0].pid)).toBe(false);
  });

  test('keeps its address while its line is down', async () => {
    const { cloudflared, becomes } = tunnelWith(['one.test', 'two.test']);
    await becomes('open');
    cloudflared.loseLine();
    expect((await becomes('reconnecting')).address).toBe('https://one.test');
    cloudflared.findLine();
    expect((await becomes('open')).address).toBe('https://one.test');
  });
});

describe('--share', () => {
  test.each(['SIGTERM', 'SIGKILL'] as const)(
    'gives the address, and ends with a server that gets %s',
    async (signal) => {
      const cloudflared = standInCloudflared(testFolder(), 'quiet-fox.test');
      const server = await serverProcess(['--share', '--data', testFolder()], { PATH: cloudflared.folder });
      await server.printed(/Friends anywhere can reach it at https:\/\/quiet-fox\.test/);
      const [{ pid, args }] = cloudflared.starts();
      expect(args.join(' ')).toMatch(/^tunnel --url http:\/\/127\.0\.0\.1:\d+ --metrics 127\.0\.0\.1:\d+ /);
      expect(await infoOf(server)).toMatchObject({ address: 'https://quiet-fox.test', isPublic: true });
      await server.kill(signal);
      const metrics = args[args.indexOf('--metrics') + 1];
      await until(() => !isAlive(pid) || fetch(`http://${metrics}/ready`).then(() => false, Boolean));
    },
  );

  test('without cloudflared says how to install it, and play at home goes on', async () => {
    const server = await serverProcess(['--data', testFolder()], { PATH: testFolder(), PLOTPOINT_SHARE: 'on' });
    await server.printed(/^Cannot share: cloudflared is not installed\. Install .*, and start Plotpoint again\.$/m);
    expect(await infoOf(server)).toMatchObject({ isPublic: false, sharing: { status: 'missing' } });
    expect((await smallTable(server)).ann.view.table.name).toBe('The Keep');
  });
});

describe('through the tunnel', () => {
  const opening = { name: 'Mine', gmName: 'Eve', ruleset: 'diceless' };

  test('friends join and play, and nobody starts or restores a table', async () => {
    const { server, outside } = await sharedServer();
    const gm = await startTable(server);
    const { json: invitation } = await request(outside, `GET /api/invites/${gm.invite}`);
    expect(invitation.isNewAddress).toBe(true);
    const ann = await joinTable(outside, gm, 'Ann');
    const bot = await bareSocket(outside, ann, { extraHeaders: { origin: 'https://one.test' } });
    expect(await bot.send({ type: 'say', text: 'Hello from afar' })).toMatchObject({ ok: true });

    const backup = (await asSeat(server, gm, 'GET /backup')).bytes;
    for (const [route, body] of [
      ['POST /api/tables', opening],
      ['POST /api/restore', backup],
    ] as const) {
      const { json } = await request(outside, route, { body, headers: { 'x-forwarded-for': '127.0.0.1' } });
      expect(json.refusal).toMatchObject({ code: 'forbidden', reason: 'host-only' });
    }
    expect([(await infoOf(outside)).canStart, (await infoOf(server)).canStart]).toEqual([false, true]);
    expect(await server.services.store.tables()).toEqual([gm.table]);
  });

  test('the passphrase starts a table, if there is one', async () => {
    const { outside } = await sharedServer({ passphrase: 'mellon' });
    const start = async (headers) => (await request(outside, 'POST /api/tables', { body: opening, headers })).status;
    expect([await start({}), await start({ 'x-plotpoint-passphrase': 'mellon' })]).toEqual([401, 201]);
  });

  test('each visitor has their own rate, which they cannot shed and nobody at home can claim', async () => {
    const { server, outside } = await sharedServer({ rateLimits: true });
    const guess = async (at, visitor: string, claimed = '198.51.100.1') => {
      const headers = { 'cf-connecting-ip': visitor, 'x-forwarded-for': `${claimed}, ${visitor}` };
      return (await request(at, 'GET /api/invites/wrong', { headers })).status;
    };
    let tries = 0;
    await until(async () =>
      (
        await Promise.all([1, 2, 3, 4].map(() => guess(outside, '203.0.113.7', `198.51.100.${++tries % 250}`)))
      ).includes(429),
    );
    expect([await guess(outside, '203.0.113.8'), await guess(server, '203.0.113.7')]).toEqual([404, 404]);
  });
});
