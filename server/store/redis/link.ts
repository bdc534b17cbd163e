import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import { createClient, createCluster, RESP_TYPES } from 'redis';
import { Outage } from '../store';
import { tableKey, tagOf } from './keys';
import type { Script } from './scripts';

export interface RedisAddress {
  url: string;
  /** The certificate authority to trust for a `rediss:` URL, in PEM form. */
  ca?: string;
  /** How long a command may go unanswered before it counts as an outage. */
  patienceMs?: number;
}

type Argument = string | Buffer;
type Listener = (message: string) => void;

/** What differs between one Redis and a cluster. */
interface Topology {
  name: string;
  /** A cluster passes a plain publish to every node, so there the sharded kind is used. */
  publishCommand: 'PUBLISH' | 'SPUBLISH';
  send(key: string, command: Argument[], options?: typeof AS_BYTES): Promise<unknown>;
  sendToAll(command: string[]): Promise<unknown[]>;
  subscribe(channel: string, listener: Listener): Promise<void>;
  unsubscribe(channel: string, listener: Listener): Promise<void>;
  onReconnect(listener: () => void): void;
  /** After a failover the connections stay open, and lead to what is now a replica. */
  seekPrimary(): Promise<unknown>;
  destroy(): void;
}

/** A connection to Redis on which every call ends within seconds, with an answer or an `Outage`. */
export interface Link extends Omit<Topology, 'send'> {
  send<T>(command: string, key: string, ...rest: Argument[]): Promise<T>;
  bytes(command: string, key: string, ...rest: Argument[]): Promise<Buffer | null>;
  run<T>(script: Script, keys: [string, ...string[]], values: Argument[]): Promise<T>;
}

const AS_BYTES = { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } };
const PATIENCE_MS = 4000;

export async function openLink(address: RedisAddress): Promise<Link> {
  const patience = address.patienceMs ?? PATIENCE_MS;
  const topology = await connect(address);
  const overdue = new Map<string, number>();

  /** While a call is overdue, others for the same table fail at once rather than pile up behind it. */
  function patiently<T>(key: string, call: () => Promise<unknown>): Promise<T> {
    const tag = tagOf(key);
    if (overdue.has(tag)) return Promise.reject(new Outage('Redis is not answering.'));
    return new Promise((resolve, reject) => {
      const answer = call();
      const timer = setTimeout(() => {
        overdue.set(tag, (overdue.get(tag) ?? 0) + 1);
        const settled = () => {
          const left = (overdue.get(tag) ?? 1) - 1;
          if (left === 0) overdue.delete(tag);
          else overdue.set(tag, left);
        };
        answer.then(settled, settled);
        reject(new Outage('Redis is not answering.'));
      }, patience);
      answer.then(
        (reply) => {
          clearTimeout(timer);
          resolve(reply as T);
        },
        (error: unknown) => {
          clearTimeout(timer);
          reject(new Outage(error));
        },
      );
    });
  }

  return {
    ...topology,
    send: (command, key, ...rest) => patiently(key, () => topology.send(key, [command, key, ...rest])),
    bytes: (command, key, ...rest) => patiently(key, () => topology.send(key, [command, key, ...rest], AS_BYTES)),
    sendToAll: (command) => patiently('{@all}', () => topology.sendToAll(command)),
    seekPrimary: () => patiently('{@all}', () => topology.seekPrimary()),
    subscribe: (channel, listener) => patiently(channel, () => topology.subscribe(channel, listener)),
    run: (script, keys, values) =>
      patiently(keys[0], () => {
        const rest = [String(keys.length), ...keys, ...values];
        return topology.send(keys[0], ['EVALSHA', script.sha, ...rest]).catch((error: unknown) => {
          if (!(error instanceof Error && error.message.startsWith('NOSCRIPT'))) throw error;
          return topology.send(keys[0], ['EVAL', script.source, ...rest]);
        });
      }),
  };
}

/** Node sends no name in a TLS handshake unless it is told to, and some hosts route by it. */
const sniFor = (host: string) => (isIP(host.replace(/^\[|\]$/g, '')) ? {} : { servername: host });

function nodeAt(address: string) {
  const colon = address.lastIndexOf(':');
  const host = address.slice(0, colon);
  return { host, port: Number(address.slice(colon + 1)), ...sniFor(host) };
}

/** Enough keys that some are very likely to be on the node that has stepped down, which then names its successor. */
const SOUNDINGS = 32;

async function connect({ url, ca }: RedisAddress): Promise<Topology> {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed?.host || !['redis:', 'rediss:'].includes(parsed.protocol)) {
    throw new Error('The Redis URL must look like redis://HOST:6379, or rediss://:PASSWORD@HOST:6379 for TLS.');
  }
  const where = `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  const state = { started: false };
  const options = {
    // A write that waited for a reconnection would run long after its sender was told that it had failed.
    disableOfflineQueue: true,
    // Pings keep a healthy connection busy, so one that stays silent is dead and is replaced.
    pingInterval: 5000,
    socket: {
      ...(parsed.protocol === 'rediss:' ? { tls: true as const, ca } : {}),
      socketTimeout: 12_000,
      reconnectStrategy: (attempts: number) => state.started && Math.min(50 * (attempts + 1), 1000),
    },
  };
  // The client's own timeout would be a second timer on every command.
  const protocol = { RESP: 2, commandOptions: { timeout: undefined } } as const;
  // Errors reach the callers of commands; the events only repeat them.
  const ignore = () => undefined;

  const socket = { ...options.socket, ...sniFor(parsed.hostname) };
  let client = createClient({ url, ...options, socket, ...protocol }).on('error', ignore);
  const clients = new Set<{ isOpen: boolean; destroy(): void }>([client]);
  const destroy = () => [...clients].filter((each) => each.isOpen).forEach((each) => each.destroy());

  async function single(): Promise<Topology> {
    const subscriber = client.duplicate().on('error', ignore);
    clients.add(subscriber);
    await subscriber.connect();
    const listeners: (() => void)[] = [];
    const reconnected = () => listeners.forEach((listener) => listener());
    for (const each of [client, subscriber]) each.on('ready', reconnected);
    return {
      name: `Redis at ${where}`,
      publishCommand: 'PUBLISH',
      send: (_key, command, commandOptions) => client.sendCommand(command, commandOptions),
      sendToAll: async (command) => [await client.sendCommand(command)],
      subscribe: (channel, listener) => subscriber.subscribe(channel, listener),
      unsubscribe: (channel, listener) => subscriber.unsubscribe(channel, listener),
      onReconnect: (listener) => void listeners.push(listener),
      // Whoever fails over points the address at the new primary, so a new connection finds it.
      async seekPrimary() {
        const fresh = client.duplicate().on('error', ignore);
        clients.add(fresh);
        await fresh.connect();
        const old = client;
        client = fresh.on('ready', reconnected);
        await old.close();
        clients.delete(old);
      },
      destroy,
    };
  }

  async function clustered(): Promise<Topology> {
    const { username, password } = client.options;
    client.destroy();
    const defaults = { ...options, username, password };
    const rootNodes = [{ url, socket: { ...socket } }];
    const cluster = createCluster({ rootNodes, defaults, nodeAddressMap: nodeAt, ...protocol }).on('error', ignore);
    clients.add(cluster);
    await cluster.connect();
    return {
      name: `Redis Cluster at ${where}`,
      publishCommand: 'SPUBLISH',
      send: (key, command, commandOptions) => cluster.sendCommand(key, false, command, commandOptions),
      sendToAll: (command) =>
        Promise.all(cluster.masters.map(async (node) => (await cluster.nodeClient(node)).sendCommand(command))),
      subscribe: (channel, listener) => cluster.sSubscribe(channel, listener),
      unsubscribe: (channel, listener) => cluster.sUnsubscribe(channel, listener),
      onReconnect: (listener) => void cluster.on('node-ready', listener),
      seekPrimary: () =>
        Promise.all(Array.from({ length: SOUNDINGS }, () => cluster.exists(tableKey(randomUUID(), 'log')))),
      destroy,
    };
  }

  try {
    await client.connect();
    // Every user may say HELLO, where INFO can be denied.
    const { mode } = Object.fromEntries(pairsOf(await client.sendCommand<string[]>(['HELLO'])));
    const topology = mode === 'cluster' ? await clustered() : await single();
    state.started = true;
    return topology;
  } catch (error) {
    destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot use Redis at ${where}: ${message || (code ?? 'no answer')}`, { cause: error });
  }
}

/** Redis gives a hash or a setting as one flat list of names and values. */
export const pairsOf = (flat: readonly string[]): [string, string][] =>
  flat.flatMap((name, index) => (index % 2 === 0 ? [[name, flat[index + 1] ?? '']] : []));
