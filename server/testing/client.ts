import { randomUUID } from 'node:crypto';
import { PROTOCOL, type Order, type Seated, type StartBody, type Started, type View } from '@plotpoint/protocol';
import { Connection, type ConnectionState } from '@plotpoint/protocol/client';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

interface At {
  url: string;
}

interface Sending {
  token?: string;
  /** Text and bytes go as they are, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** `route` is such as "GET /healthz". */
export async function request({ url }: At, route: string, { token, body, headers }: Sending = {}) {
  const [method, path] = route.split(' ');
  const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
  const response = await fetch(url + path, {
    method,
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: isRaw ? (body as BodyInit) : JSON.stringify(body),
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  const text = bytes.toString();
  const json = response.headers.get('content-type')?.includes('application/json') ? JSON.parse(text) : undefined;
  return { status: response.status, headers: response.headers, bytes, text, json };
}

/** A request under the seat's own table, with its token: `asSeat(server, gm, 'GET /view')`. */
export const asSeat = (server: At, { table, token }: Seated, route: string, body?: unknown) =>
  request(server, route.replace(/ |$/, ` /api/tables/${table}`), { token, body });

async function made(answer: ReturnType<typeof request>) {
  const { status, json, text } = await answer;
  if (status !== 201) throw new Error(`${status} ${text}`);
  return json;
}

export const startTable = (server: At, body: Partial<StartBody> = {}): Promise<Started> =>
  made(
    request(server, 'POST /api/tables', { body: { name: 'The Keep', gmName: 'Gwen', ruleset: 'diceless', ...body } }),
  );

export const joinTable = (server: At, { invite }: { invite: string }, name: string): Promise<Seated> =>
  made(request(server, 'POST /api/join', { body: { invite, name } }));

/** The pages' own connection, which reconnects and resends. Resolves when it has its view or is turned away. */
export async function connect({ url }: At, seated: Seated, options: { isLean?: boolean } = {}) {
  const connection = new Connection({ url, table: seated.table, token: seated.token, retryMs: 100, ...options });
  onTestFinished(() => connection.close());

  const reaches = <T>(look: (state: ConnectionState) => T) =>
    new Promise<NonNullable<T>>((resolve) => {
      const check = () => {
        const found = look(connection.state);
        if (!found) return;
        stop();
        resolve(found);
      };
      const stop = connection.subscribe(check);
      check();
    });
  await reaches(({ view, refusal }) => view ?? refusal);

  return {
    ...seated,
    connection,
    get view() {
      return connection.state.view as View;
    },
    reaches,
    sees: <T>(look: (view: View) => T) => reaches(({ view }) => view && look(view)),
    send: (order: Order) => connection.send(order),
    /** Sends a command that must be accepted, and gives what it created. */
    async must(order: Order) {
      const ack = await connection.send(order);
      if (!ack.ok) throw new Error(`${order.type} was refused: ${ack.refusal.message}`);
      return ack.created as string;
    },
  };
}

/** A bare socket, as a bot would have: it never reconnects or resends, and keeps all that it hears. */
export async function bareSocket({ url }: At, auth: object, options: Parameters<typeof io>[1] = {}) {
  const socket = io(url, {
    auth: { protocol: PROTOCOL, ...auth },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.disconnect());
  const heard: [event: string, payload: unknown][] = [];
  socket.onAny((event, payload) => heard.push([event, payload]));
  const closed = new Promise((resolve) => socket.once('disconnect', resolve));
  const error = await new Promise<(Error & { data? }) | undefined>((resolve) => {
    for (const event of ['view', 'resume']) socket.once(event, () => resolve(undefined));
    socket.once('connect_error', resolve);
  });
  const send = (command: object) => socket.emitWithAck('command', { id: randomUUID(), ...command });
  return { socket, heard, error, closed, send };
}

/** A GM and a player, both connected. The player has a thief with Lockpicking 4 and 7 points. */
export async function smallTable(server: At, body?: Partial<StartBody>) {
  const started = await startTable(server, body);
  const gm = await connect(server, started);
  const ann = await connect(server, await joinTable(server, started, 'Ann'));
  const skills = body?.ruleset ? [] : [{ name: 'Lockpicking', category: 'agility', level: 4 }];
  const thief = await gm.must({ type: 'createCharacter', name: 'Thief', seat: ann.seat, points: 7, skills });
  await ann.sees((view) => view.characters[thief]);
  return { started, gm, ann, thief };
}
