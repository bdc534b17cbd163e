import { limits } from '@plotpoint/rules';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import type { Pages } from '../http/pages';
import { startServer } from '../index';
import type { Settings } from '../services';
import { openStore, type StoreLocation } from '../store/open';
import type { Store } from '../store/store';
import { bundle } from './bundle';
import { startChild } from './child';
import { startRedis } from './redis';
import { scratchFolder } from './scratch';

// Everything that is started here ends with the test that started it.

export function testFolder() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return folder.path;
}

export async function testRedis(options?: Parameters<typeof startRedis>[0]) {
  const redis = await startRedis(options);
  onTestFinished(redis.stop);
  return redis;
}

export async function testStore(location: StoreLocation = { folder: testFolder() }) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

/** A server in this process on a free loopback port, by default on a new embedded store and without rate limits. */
export async function testServer({
  store,
  pages,
  ...settings
}: Partial<Settings> & { store?: Store; pages?: Pages } = {}) {
  const logged: Record<string, unknown>[] = [];
  const server = await startServer({
    settings: {
      port: 0,
      host: '127.0.0.1',
      trustedProxies: [],
      webhookOrigins: [],
      rateLimits: false,
      storageBytes: limits.serverBytes,
      ...settings,
    },
    store: store ?? (await testStore()),
    log: pino({}, { write: (line) => void logged.push(JSON.parse(line)) }),
    pages,
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  return { ...server, port: Number(new URL(server.url).port), logged, close };
}

/** The command line as a process of its own, with none of this shell's settings. */
export function plotpoint(args: string[], env: Record<string, string> = {}) {
  const child = startChild(process.execPath, [bundle, ...args], { PATH: process.env.PATH, ...env });
  onTestFinished(async () => void (await child.kill()));
  return child;
}

/** A server that can be killed and frozen. */
export async function serverProcess(args: string[], env?: Record<string, string>) {
  const child = plotpoint(['--host', '127.0.0.1', '--port', '0', ...args], env);
  const [, url] = await child.printed(/running at (\S+)\n/);
  return { ...child, url, port: Number(new URL(url).port) };
}
