import type { Server as HttpServer } from 'node:http';
import {
  MOST_HELD_PARTS,
  PROTOCOL,
  resumptionOf,
  type Ack,
  type ClientEvents,
  type Command,
  type Held,
  type Id,
  type ServerEvents,
  type ServerStatus,
} from '@plotpoint/protocol';
import { parseCommand } from '@plotpoint/protocol/schemas';
import { isRefused, limits, refuse, type Refused } from '@plotpoint/rules';
import { parse } from '@plotpoint/rules/schemas';
import { Server, type Socket } from 'socket.io';
import { z } from 'zod';
import { isOwnOrigin } from '../http/addresses';
import { FAULT, NO_SEAT, STOPPING } from '../refusals';
import type { Member } from '../rooms/attendance';
import type { Accepted } from '../rooms/replica';
import type { Rooms } from '../rooms/rooms';
import { hashOf } from '../rooms/secrets';
import type { Services } from '../services';
import { packetOf, updateFramer } from './frames';

interface Admission {
  table: Id;
  seat: Id;
  hash: string;
  /** What its client holds already, until it has been sent the rest. */
  held?: Held;
}

const OTHER_PROTOCOL = refuse(
  'invalid',
  `This server speaks protocol ${PROTOCOL}. Reload the page, or connect with auth: { protocol: ${PROTOCOL}, table, token }.`,
  'other-protocol',
);

const heldSchema = z.record(z.string(), z.array(z.string()).max(MOST_HELD_PARTS));

async function admit(
  rooms: Rooms,
  { protocol, table, token, held: claimed }: Record<string, unknown>,
): Promise<Admission | Refused> {
  if (protocol !== PROTOCOL) return OTHER_PROTOCOL;
  if (typeof table !== 'string' || typeof token !== 'string') return NO_SEAT;
  const held = claimed === undefined ? undefined : parse(heldSchema, claimed, 'held field of the handshake');
  if (isRefused(held)) return held;
  const hash = hashOf(token);
  const admitted = await rooms.admit(table, hash);
  return isRefused(admitted) ? admitted : { table, seat: admitted.seat.id, hash, held };
}

const TOO_LARGE = refuse(
  'too-large',
  `That is over the limit of ${limits.commandBytes / 1024} kB for one command.`,
  'command-too-large',
);
const TOO_DEEP = refuse('invalid', 'The command is nested too deeply.', 'too-deep');

function readCommand(payload: unknown): Command | Refused {
  try {
    if (Buffer.byteLength(JSON.stringify(payload ?? null)) > limits.commandBytes) return TOO_LARGE;
  } catch {
    return TOO_DEEP;
  }
  return parseCommand(payload);
}

/** How much may wait behind what is already on its way. Reconnecting costs a reader less than catching up on more. */
const BACKLOG = 2 * 2 ** 20;

/** engine.io queues without bound for a reader that has stopped, such as a phone in a tunnel. */
function dropWhenStalled(connection: Socket['conn'], onDrop: () => void): void {
  let waiting = 0;
  connection.on('flush', () => (waiting = 0));
  connection.on('packetCreate', ({ data }: { data?: unknown }) => {
    // The new packet is not counted yet, so that one large view is never taken for a stall.
    if (waiting > BACKLOG) {
      waiting = -Infinity;
      onDrop();
      // Not in the middle of a round of updates, which closing would start again.
      setImmediate(() => connection.close(true));
    }
    if (typeof data === 'string') waiting += data.length;
  });
}

/** A client can send anything with any event, whatever the protocol says. */
type Untrusted = Record<keyof ClientEvents, (...sent: unknown[]) => void>;
type SeatSocket = Socket<Untrusted, ServerEvents, object, Admission>;

/** The acknowledgement, if the client asked for one. */
function takeReply(sent: unknown[]) {
  return typeof sent.at(-1) === 'function' ? (sent.pop() as (ack?: Ack) => void) : undefined;
}

const connectError = (refused: Refused) => Object.assign(new Error(refused.refusal.message), { data: refused });

export function attachSockets(server: HttpServer, services: Services, build: string | undefined) {
  const { rooms, rates, health, metrics, log } = services;
  const frameUpdate = updateFramer();
  let isStopping = false;
  const status = (): ServerStatus => ({ build, store: health.isUp ? 'up' : 'down' });

  const io = new Server<Untrusted, ServerEvents, object, Admission>(server, {
    serveClient: false,
    maxHttpBufferSize: limits.transportBytes,
    // In development, Next's hot reload has a WebSocket on this port too.
    destroyUpgrade: process.env.NODE_ENV !== 'development',
    allowRequest(request, decide) {
      const isAllowed = isOwnOrigin(request.headers, services);
      decide(isAllowed ? null : 'This connection comes from a page of another site.', isAllowed);
    },
  });

  io.use((socket, next) => {
    const asking = isStopping ? Promise.resolve(STOPPING) : admit(rooms, socket.handshake.auth);
    asking.then(
      (admission) => {
        if (!isRefused(admission)) socket.data = admission;
        next(isRefused(admission) ? connectError(admission) : undefined);
      },
      (error: unknown) => {
        log.error({ err: error }, 'A connection failed');
        next(connectError(FAULT));
      },
    );
  });

  io.on('connection', (socket: SeatSocket) => {
    const { table, seat, hash } = socket.data;
    // The handshake lives as long as the socket does, with the token and all that the client held.
    socket.handshake.auth = {};
    const room = rooms.at(table);
    const rateKey = `${table}/${seat}`;
    const member: Member = {
      seat,
      hash,
      showView(view) {
        const { held } = socket.data;
        socket.data.held = undefined;
        socket.conn.write(packetOf(held ? 'resume' : 'view', JSON.stringify(held ? resumptionOf(view, held) : view)));
      },
      showUpdate(patch) {
        const { packet, options } = frameUpdate(patch);
        socket.conn.write(packet, options);
      },
      // After the acknowledgement, for a GM whose own command ended their seat.
      dismiss: () => setImmediate(() => socket.disconnect(true)),
    };

    async function run(payload: unknown): Promise<Accepted | Refused> {
      try {
        const command = isStopping ? STOPPING : (rates.commands.take(rateKey) ?? readCommand(payload));
        return isRefused(command) ? command : await room.command(member, command);
      } catch (error) {
        log.error({ err: error, table }, 'A command failed');
        return FAULT;
      }
    }

    socket.on('command', (...sent) => {
      const reply = takeReply(sent);
      const startedAt = performance.now();
      void run(sent[0]).then((result) => {
        reply?.(isRefused(result) ? { ok: false, refusal: result.refusal } : { ok: true, created: result.created });
        metrics.commandSeconds.observe((performance.now() - startedAt) / 1000);
        if (isRefused(result)) metrics.refusals.inc({ code: result.refusal.code });
      });
    });
    socket.on('probe', (...sent) => takeReply(sent)?.());
    socket.on('disconnect', () => {
      metrics.sockets.dec();
      room.leave(member);
    });

    metrics.sockets.inc();
    socket.emit('status', status());
    room.join(member);
  });

  const connections = new Set<Socket['conn']>();
  io.engine.on('connection', (connection: Socket['conn']) => {
    // Nothing reads the request that opened it again, and it would be kept for as long as the connection is.
    Object.assign(connection, { request: undefined });
    connections.add(connection);
    connection.once('close', () => connections.delete(connection));
    dropWhenStalled(connection, () => metrics.stalledReaders.inc());
  });
  health.onChange(() => io.emit('status', status()));

  return {
    /** Answers the commands that are in flight, and then hangs up in the way that makes clients come back. */
    async close() {
      isStopping = true;
      await rooms.drained();
      await new Promise(setImmediate);
      for (const connection of connections) connection.close();
    },
  };
}
