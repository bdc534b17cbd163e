import { execFile } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { asSeat, startTable } from '../../testing/client';
import type { TestRedis } from '../../testing/redis';
import { testFolder, testRedis, testServer } from '../../testing/server';
import { until } from '../../testing/until';
import { openRedisStore } from './redis-store';

// The advice that hosts are given, followed to the letter.

const AS_INSTALLED = { appendonly: 'no', appendfsync: 'everysec', save: '3600 1', 'repl-diskless-sync-delay': '0' };

/** Runs the first block of shell under a heading of the manual. */
function follow(heading: string, redis: TestRedis, cwd = redis.folder, env = {}) {
  const [, script] = new RegExp(`# ${heading}\n.*?\`\`\`sh\n(.*?)\`\`\``, 's').exec(
    readFileSync('docs/hosting.md', 'utf8'),
  );
  const aimed = script.replaceAll('redis-cli', `redis-cli -h 127.0.0.1 -p ${redis.port}`);
  return promisify(execFile)('sh', ['-ec', aimed], { cwd, env: { PATH: process.env.PATH, ...env } });
}

async function withServer<T>(redis: TestRedis, use: (server) => Promise<T>) {
  const store = await openRedisStore(redis);
  const server = await testServer({ store });
  try {
    return await use(server);
  } finally {
    await server.close();
    await store.close();
  }
}

const warningsOf = (redis: TestRedis) => withServer(redis, ({ services }) => services.store.warnings());

/** After a power cut, which of these tables open. */
async function survivors(redis: TestRedis, tables) {
  await redis.kill();
  await redis.start();
  return withServer(redis, (server) =>
    Promise.all(tables.map(async (gm) => (await asSeat(server, gm, 'GET /view')).status === 200)),
  );
}

async function followWarnings(redis: TestRedis) {
  for (const warning of await warningsOf(redis)) {
    for (const [, step] of warning.matchAll(/"(CONFIG .*?|aof_.*?)"/g)) {
      if (step.startsWith('CONFIG')) await redis.send(...step.split(' '));
      else await until(async () => (await redis.send('INFO', 'persistence')).includes(step));
    }
  }
}

test.each([
  ['the warnings', followWarnings],
  ['the manual', (redis) => follow('Redis settings', redis)],
])('a Redis that has tables keeps them when its host follows %s', async (_, advice) => {
  const redis = await testRedis({ settings: { ...AS_INSTALLED, 'maxmemory-policy': 'allkeys-lru' } });
  const before = await withServer(redis, startTable);
  await advice(redis);
  const after = await withServer(redis, startTable);
  expect(await survivors(redis, [before, after])).toEqual([true, true]);
  expect(await warningsOf(redis)).toEqual([]);
});

test('the manual’s backup restores by the manual’s steps, over a Redis that has gone on since', async () => {
  const redis = await testRedis({ settings: { 'repl-diskless-sync-delay': '0' } });
  const saved = await withServer(redis, startTable);
  const elsewhere = testFolder();
  await follow('Backing up Redis', redis, elsewhere);
  const unsaved = await withServer(redis, startTable);

  await redis.kill();
  await follow('Restoring Redis', redis, redis.folder, { BACKUP: join(elsewhere, 'plotpoint.rdb') });
  appendFileSync(redis.file, 'appendonly no\n');
  await redis.start();
  await follow('Redis settings', redis);

  const later = await withServer(redis, startTable);
  expect(await survivors(redis, [saved, unsaved, later])).toEqual([true, false, true]);
  expect(await warningsOf(redis)).toEqual([]);
});
