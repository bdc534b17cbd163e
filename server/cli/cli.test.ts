import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundle } from '../testing/bundle';
import { startChild } from '../testing/child';
import { asSeat, bareSocket, joinTable, request, smallTable } from '../testing/client';
import { freePort } from '../testing/scratch';
import { plotpoint, serverProcess, testFolder, testRedis, testServer, testStore } from '../testing/server';
import { flags } from './arguments';

async function outcomeOf(args: string[], env?: Record<string, string>) {
  const child = plotpoint(args, env);
  return { code: await child.exited, ...child.text };
}

test('the start-up message gives the real port and the data folder, which is by default the user’s own', async () => {
  const home = testFolder();
  const server = await serverProcess([], { HOME: home });
  await server.printed(/Tables are kept in .*\n/);
  expect(server.text.stdout).toContain(`Tables are kept in the embedded store in ${home}`);
  expect(server.text.stdout).toContain('Network address: none');
  expect((await request(server, 'GET /healthz')).status).toBe(200);
});

test('a Redis that could lose tables is warned of, and its password is never printed', async () => {
  const redis = await testRedis({ password: 'hunter2', settings: { appendfsync: 'everysec' } });
  const server = await serverProcess([], { REDIS_URL: redis.url });
  await server.printed(/Warning: Redis has "appendfsync everysec"/);
  expect(server.output()).toContain(`Redis at redis://127.0.0.1:${redis.port}`);
  expect(server.output()).not.toContain('hunter2');
});

test('a busy port, a locked folder, an absent Redis and a bad flag each give one line and a failure', async () => {
  const folder = testFolder();
  const { port } = await testServer({ store: await testStore({ folder }) });
  for (const [args, line] of [
    [['--port', String(port)], `Port ${port} is in use.`],
    [['--data', folder], 'is in use by another Plotpoint'],
    [['--redis', `redis://127.0.0.1:${await freePort()}`], 'Cannot use Redis at'],
    [['--prot', '80'], 'There is no flag “--prot”'],
    [['serve'], 'There is no command “serve”'],
  ] as const) {
    const { code, stdout, stderr } = await outcomeOf([
      '--host',
      '127.0.0.1',
      '--port',
      '0',
      '--data',
      testFolder(),
      ...args,
    ]);
    expect([code, stdout, stderr.split('\n')]).toEqual([1, '', [expect.stringContaining(line), '']]);
  }
});

test('where LevelDB cannot be loaded, Redis still serves, and the embedded store says so', async () => {
  // Away from node_modules, the bundle has no native module.
  const alone = join(testFolder(), 'plotpoint.mjs');
  copyFileSync(bundle, alone);
  const tables = (...store: string[]) => startChild(process.execPath, [alone, 'tables', ...store], {});
  expect(await tables('--redis', (await testRedis()).url).exited).toBe(0);
  await tables('--data', testFolder()).printed(
    /^The embedded store cannot be loaded on this system .* --redis URL\.\n$/,
  );
});

test('--help names every flag', async () => {
  const { code, stdout } = await outcomeOf(['--help']);
  expect(code).toBe(0);
  for (const name of Object.keys(flags)) expect(stdout).toContain(`--${name} `);
});

test('the host copies tables with their links and receipts, lists them, and issues a new GM link', async () => {
  const folder = testFolder();
  const store = await testStore({ folder });
  const old = await testServer({ store });
  const { started, gm, ann, thief } = await smallTable(old);
  const award = { id: 'the-award', type: 'awardPoints', character: thief, points: 1, reason: 'Wit' };
  const first = await (await bareSocket(old, gm)).send(award);
  await old.close();
  await store.close();

  const redis = await testRedis();
  const copy = ['copy', '--data', folder, '--to-redis', redis.url];
  expect((await outcomeOf(copy)).stdout).toContain('Copied 1 of 1 tables');
  expect((await outcomeOf(copy)).stdout).toContain('is there already');
  const env = { REDIS_URL: redis.url, PLOTPOINT_PUBLIC_URL: 'https://table.example' };
  expect((await outcomeOf(['tables'], env)).stdout).toMatch(
    new RegExp(`${gm.table} +[\\d-]{10} +2 +4 +The Keep \\(Gwen\\)`),
  );

  const server = await testServer({ store: await testStore({ redis }) });
  const bot = await bareSocket(server, gm);
  expect(await bot.send(award)).toEqual(first);
  expect((await asSeat(server, ann, 'GET /view')).json.characters[thief].points).toBe(8);
  await joinTable(server, started, 'Bob');

  const [page, token] = (await outcomeOf(['gm-link', gm.table], env)).stdout.trim().split('#seat=');
  expect(page).toBe(`https://table.example/t/${gm.table}`);
  await bot.closed;
  expect((await asSeat(server, { ...started, token }, 'GET /view')).json.you).toEqual({ seat: gm.seat, role: 'gm' });
  expect(await outcomeOf(['gm-link', 'nothing'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no table'),
  });
});
