import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { flags, readArguments, type Flag } from './arguments';
import { destinationFrom, locationFrom, settingsFrom } from './settings';

const read = (line: string, env = {}) => readArguments(line.split(' ').filter(Boolean), env);

test('by default the server listens everywhere on 3000, with rates on and no proxy trusted', () => {
  expect(settingsFrom(read('', { PORT: '' }))).toEqual({
    port: 3000,
    trustedProxies: [],
    webhookOrigins: expect.arrayContaining(['https://discord.com']),
    rateLimits: true,
    storageBytes: 2 * 2 ** 30,
  });
});

test('a variable does what its flag does, and the flag wins', () => {
  const env = {
    PORT: '1',
    PLOTPOINT_HOST: '::1',
    PLOTPOINT_DATA: 'here',
    PLOTPOINT_PUBLIC_URL: 'https://Table.example/',
    PLOTPOINT_RATE_LIMITS: 'off',
  };
  expect(settingsFrom(read('--port=2 --metrics-port 9', env))).toMatchObject({
    port: 2,
    host: '::1',
    publicUrl: 'https://table.example',
    rateLimits: false,
    metrics: { port: 9, host: '127.0.0.1' },
  });
  expect(locationFrom(read('', env))).toEqual({ folder: 'here' });
  expect(locationFrom(read('--redis redis://r', env))).toEqual({ redis: { url: 'redis://r' } });
});

test('--webhook-origins takes the place of Discord’s', () => {
  const originsIn = (list: string) => settingsFrom(read('', { PLOTPOINT_WEBHOOK_ORIGINS: list })).webhookOrigins;
  expect(originsIn('https://Chat.example/, http://127.0.0.1:8')).toEqual([
    'https://chat.example',
    'http://127.0.0.1:8',
  ]);
  expect(originsIn('none')).toEqual([]);
  expect(() => originsIn('chat.example')).toThrow('PLOTPOINT_WEBHOOK_ORIGINS must be a URL with no path');
});

test('--share takes no value, and can overrule its variable', () => {
  expect([read('--share tables').words, settingsFrom(read('--share tables')).share]).toEqual([['tables'], {}]);
  expect(settingsFrom(read('--share=off', { PLOTPOINT_SHARE: 'on' })).share).toBeUndefined();
});

test.each([
  ['--port 70000', {}, '--port must be a whole number from 0 to 65535, not “70000”.'],
  ['', { PORT: 'http' }, 'PORT must be a whole number'],
  ['--port', {}, '--port needs a value'],
  ['--data --port 80', {}, '--data needs a value'],
  ['--public-url table.example', {}, 'must be a URL with no path'],
  ['--public-url https://example.org/table', {}, 'must be a URL with no path'],
  ['--trust-proxy 10.0.0.0/33', {}, 'must be a list of addresses'],
  ['--trust-proxy true', {}, 'must be a list of addresses'],
  ['', { PLOTPOINT_RATE_LIMITS: 'no' }, 'must be on or off'],
])('%s %j is refused', (line, env, cause) => {
  expect(() => settingsFrom(read(line, env))).toThrow(cause);
});

test('a copy needs exactly one destination', () => {
  expect(() => destinationFrom(read('copy'))).toThrow('Say where to copy to');
  expect(() => destinationFrom(read('copy --to-data a --to-redis redis://b'))).toThrow('Say where to copy to');
});

test('the hosting page names every flag and variable', () => {
  const page = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
  const names = Object.entries<Flag>(flags).flatMap(([name, { variable }]) => [`--${name}`, variable ?? []].flat());
  expect(names.filter((name) => !page.includes(name))).toEqual([]);
});
