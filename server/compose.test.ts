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

test('every PLOTPOINT_ variable passes from the host’s shell to the container', () => {
  const { environment } = services.plotpoint;
  const variables = JSON.stringify(flags).match(/PLOTPOINT_\w+/g);
  // A name without a value is taken from the shell.
  const passes = (name) => environment[name] === null || environment[name]?.startsWith(`\${${name}`);
  expect(variables).toContain('PLOTPOINT_PASSPHRASE');
  expect(variables.filter((name) => !passes(name))).toEqual([]);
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
