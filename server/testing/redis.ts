import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from 'redis';
import { startChild, type Child } from './child';
import { freePort, scratchFolder } from './scratch';
import { until } from './until';

interface RedisOptions {
  password?: string;
  tls?: boolean;
  /** More settings, which win over the durable defaults: `{ appendfsync: 'everysec' }`. */
  settings?: Record<string, string>;
}

export type TestRedis = Awaited<ReturnType<typeof startRedis>>;

/** A real, durable redis-server on a free loopback port. It fails where redis-server is not installed. */
export async function startRedis({ password, tls, settings }: RedisOptions = {}) {
  const folder = scratchFolder();
  const port = await freePort();
  const certificate = tls ? certify(folder.path) : undefined;
  const all = {
    bind: '127.0.0.1',
    dir: folder.path,
    save: '',
    appendonly: 'yes',
    appendfsync: 'always',
    ...(password && { requirepass: password }),
    ...(certificate ? { port: '0', 'tls-port': String(port), ...certificate } : { port: String(port) }),
    ...settings,
  };
  const url = `${tls ? 'rediss' : 'redis'}://${password ? `:${encodeURIComponent(password)}@` : ''}127.0.0.1:${port}`;
  const ca = certificate && readFileSync(certificate['tls-cert-file'], 'utf8');

  const file = join(folder.path, 'redis.conf');
  const lines = Object.entries(all).map(([name, value]) => `${name} ${value === '' ? '""' : value}\n`);
  writeFileSync(file, lines.join(''));

  let child: Child;
  async function start() {
    child = startChild('redis-server', [file]);
    await child.printed(/Ready to accept connections/);
  }
  await start();

  return {
    url,
    ca,
    port,
    folder: folder.path,
    /** Its configuration. */
    file,
    /** Starts it again after `kill`, on the same port and data. */
    start,
    kill: () => child.kill(),
    freeze: () => child.freeze(),
    thaw: () => child.thaw(),
    async stop() {
      await child.kill();
      folder.remove();
    },
    async send<T = string>(...command: string[]) {
      const socket = { reconnectStrategy: false as const, ...(ca && { tls: true as const, ca }) };
      const client = await createClient({ url, RESP: 2, socket }).connect();
      return client.sendCommand<T>(command).finally(() => client.destroy());
    },
  };
}

/** Three real nodes, each with a third of the slots. */
export async function startRedisCluster({ password }: Pick<RedisOptions, 'password'> = {}) {
  const nodes: TestRedis[] = [];
  const buses: string[] = [];
  for (const [first, last] of [
    ['0', '5460'],
    ['5461', '10922'],
    ['10923', '16383'],
  ]) {
    const bus = String(await freePort());
    const node = await startRedis({ password, settings: { 'cluster-enabled': 'yes', 'cluster-port': bus } });
    await node.send('CLUSTER', 'ADDSLOTSRANGE', first, last);
    await node.send('CLUSTER', 'SET-CONFIG-EPOCH', String(nodes.length + 1));
    for (const [index, other] of nodes.entries()) {
      await node.send('CLUSTER', 'MEET', '127.0.0.1', String(other.port), buses[index]);
    }
    nodes.push(node);
    buses.push(bus);
  }
  for (const node of nodes) await until(async () => (await node.send('CLUSTER', 'INFO')).includes('cluster_state:ok'));
  return { url: nodes[0].url, nodes, stop: () => Promise.all(nodes.map((node) => node.stop())) };
}

function certify(folder: string) {
  const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=plotpoint';
  const names = ['-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', [...request.split(' '), ...names, '-keyout', key, '-out', certificate], { stdio: 'pipe' });
  return { 'tls-cert-file': certificate, 'tls-key-file': key, 'tls-auth-clients': 'no' };
}
