import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Socket } from 'node:net';

const tunnelled = new WeakSet<Socket>();

/** Longer than cloudflared keeps an idle connection, so that it never sends a request down one that is closing. */
const KEEP_ALIVE_MS = 100_000;

/**
 * A second way into `server`, for the tunnel alone. All that the tunnel carries comes from loopback, so only the port
 * that it came in by tells a stranger from the host.
 */
export function doorTo(server: Server): Server {
  const door = createServer({ requestTimeout: server.requestTimeout, keepAliveTimeout: KEEP_ALIVE_MS });
  door.on('connection', (socket) => tunnelled.add(socket));
  for (const event of ['request', 'upgrade']) door.on(event, (...given: unknown[]) => server.emit(event, ...given));
  return door;
}

export const isTunnelled = ({ socket }: IncomingMessage) => tunnelled.has(socket);

/** Who sent a request through the tunnel. Cloudflare sets the first header itself, and adds to the end of the second. */
export function visitorOf({ headers }: IncomingMessage): string | undefined {
  const named = headers['cf-connecting-ip'] ?? headers['x-forwarded-for'];
  return named?.toString().split(',').at(-1)?.trim();
}
