import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { flags } from './cli/arguments';
import { testRedis, testStore } from './testing/server';

const { services } = parse(readFileSync('compose.yaml', 'utf8'));

test('the compose file sets only variables that the server reads', () => {
  const known = JSON.stringify(flags);
  const names = Object.keys(services.plotpoint.environment);
  expect(names).toContain('REDIS_URL');
  expect(names.filter((name) => !known.includes(`"${name}"`))).toEqual([]);
});

test('a Redis with the compose file’s settings draws no warning', async () => {
  const given = [
    ...[services.redis.command]
      .flat()
      .join(' ')
      .matchAll(/--(\S+) (\S+)/g),
  ].map(([, name, value]) => [name, value]);
  // The test's own Redis is durable unless it is told otherwise.
  const settings = { appendonly: 'no', appendfsync: 'everysec', ...Object.fromEntries(given) };
  expect(await (await testStore({ redis: await testRedis({ settings }) })).warnings()).toEqual([]);
});
