import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { limits, quoted } from '@plotpoint/rules';
import envPaths from 'env-paths';
import ipaddr from 'ipaddr.js';
import { DISCORD_ORIGINS } from '../discord/origins';
import type { Settings } from '../services';
import type { StoreLocation } from '../store/open';
import type { Arguments, Given } from './arguments';

const MB = 2 ** 20;

const wrong = ({ source, text }: Given, should: string) =>
  new Error(`${source} must be ${should}, not ${quoted(text)}.`);

function wholeNumber(given: Given | undefined, most: number) {
  if (!given) return undefined;
  if (!/^\d+$/.test(given.text) || Number(given.text) > most) throw wrong(given, `a whole number from 0 to ${most}`);
  return Number(given.text);
}

function oneOf<Choice extends string>(given: Given | undefined, choices: Choice[]) {
  const choice = choices.find((each) => each === given?.text.toLowerCase());
  if (given && !choice) throw wrong(given, choices.join(' or '));
  return choice;
}

/** The pages and the API stand at the root of their host, so a path cannot be honoured. */
function origin(given: Given | undefined) {
  if (!given) return undefined;
  const url = URL.canParse(given.text) ? new URL(given.text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw wrong(given, 'a URL with no path, such as https://table.example.org');
  }
  return url.origin;
}

function webhookOrigins(given: Given | undefined) {
  if (!given) return DISCORD_ORIGINS;
  if (given.text === 'none') return [];
  return given.text.split(',').flatMap((text) => origin({ ...given, text: text.trim() }) ?? []);
}

/** Node's own test of an address, since ipaddr.js also takes `1` for one. No bits at all would trust everyone. */
const isRange = (text: string) =>
  isIP(text.split('/')[0] ?? '') > 0 &&
  (!text.includes('/') || (ipaddr.isValidCIDR(text) && ipaddr.parseCIDR(text)[1] > 0));

function proxies(given: Given | undefined) {
  const list = given?.text.split(',').map((each) => each.trim()) ?? [];
  if (given && !list.every((each) => each === 'loopback' || each === 'uniquelocal' || isRange(each))) {
    throw wrong(given, 'a list of addresses, ranges such as 10.0.0.0/8, loopback or uniquelocal');
  }
  return list;
}

export function settingsFrom({ given }: Arguments): Settings {
  const metricsPort = wholeNumber(given('metrics-port'), 65_535);
  return {
    port: wholeNumber(given('port'), 65_535) ?? 3000,
    host: given('host')?.text,
    publicUrl: origin(given('public-url')),
    trustedProxies: proxies(given('trust-proxy')),
    passphrase: given('passphrase')?.text,
    share: oneOf(given('share'), ['on', 'off']) === 'on' ? {} : undefined,
    webhookOrigins: webhookOrigins(given('webhook-origins')),
    rateLimits: oneOf(given('rate-limits'), ['on', 'off']) !== 'off',
    storageBytes: (wholeNumber(given('storage-mb'), 100_000_000) ?? limits.serverBytes / MB) * MB,
    metrics:
      metricsPort === undefined ? undefined : { port: metricsPort, host: given('metrics-host')?.text ?? '127.0.0.1' },
  };
}

export const logLevelFrom = ({ given }: Arguments) =>
  oneOf(given('log-level'), ['info', 'warn', 'error', 'silent']) ?? 'info';

function redisAt(url: string, ca: Given | undefined): StoreLocation {
  try {
    return { redis: { url, ca: ca && readFileSync(ca.text, 'utf8') } };
  } catch (error) {
    throw new Error(`Cannot read the file of ${ca?.source ?? ''}: ${(error as Error).message}`, { cause: error });
  }
}

/** Redis wins where both are given: a container's image sets a data folder whether or not it is used. */
export function locationFrom({ given }: Arguments): StoreLocation {
  const redis = given('redis');
  if (redis) return redisAt(redis.text, given('redis-ca'));
  return { folder: given('data')?.text ?? envPaths('plotpoint', { suffix: '' }).data };
}

export function destinationFrom({ given }: Arguments): StoreLocation {
  const [redis, data] = [given('to-redis'), given('to-data')];
  if (redis && !data) return redisAt(redis.text, given('redis-ca'));
  if (data && !redis) return { folder: data.text };
  throw new Error('Say where to copy to, with either --to-redis URL or --to-data FOLDER.');
}
