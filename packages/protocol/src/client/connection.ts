import type { Refusal, Refused } from '@plotpoint/rules';
import { io, type Socket } from 'socket.io-client';
import { applyPatch } from '../patch';
import type { Command, Order } from '../schemas/commands';
import { isPassing, PROTOCOL, type Ack, type ClientEvents, type Handshake, type ServerEvents } from '../socket';
import type { View } from '../view';
import { Outbox, type OutboxStorage } from './outbox';

export interface ConnectionOptions {
  url: string;
  table: string;
  token: string;
  storage?: OutboxStorage;
  /** Told of a refusal that nobody awaits, since its command was given before a reload. */
  onLateRefusal?: (refusal: Refusal, command: Command) => void;
  /** The pause before trying again. */
  retryMs?: number;
  /**
   * A seat that does not open is tried again now and then, and its outbox is kept. A server that was started on the wrong
   * store refuses good seats.
   */
  isPatient?: boolean;
}

export interface ConnectionState {
  /** `unavailable`: the server answers but its store does not. `closed` is final. */
  link: 'connecting' | 'online' | 'offline' | 'unavailable' | 'closed';
  /** The last view, kept while offline. */
  view?: View;
  /** Why the seat does not open. */
  refusal?: Refusal;
  /** Why the server last put off this connection, until it lets it in. */
  trouble?: Refusal;
  pending: readonly Command[];
  /** The build of the pages that the server hands out. */
  build?: string;
}

const ACK_TIMEOUT_MS = 15_000;
const PROBE_TIMEOUT_MS = 4_000;
/** Each try with a token that opens nothing counts as a guess, so these are far apart. */
const PATIENT_PAUSES = 10;

/** One seat's link to its table. It keeps the view current, comes back by itself, and resends what was not answered. */
export class Connection {
  #state: ConnectionState;
  readonly #listeners = new Set<() => void>();
  readonly #socket: Socket<ServerEvents, ClientEvents>;
  readonly #outbox: Outbox;
  readonly #options: ConnectionOptions & { retryMs: number };
  /** Commands wait for each connection's first view; socket.io would otherwise send them ahead of it. */
  #hasView = false;
  #isSending = false;

  constructor(options: ConnectionOptions) {
    this.#options = { retryMs: 1000, ...options };
    this.#outbox = new Outbox(options.storage);
    this.#state = { link: 'connecting', pending: this.#outbox.commands };
    this.#socket = io(options.url, {
      auth: { protocol: PROTOCOL, table: options.table, token: options.token } satisfies Handshake,
      forceNew: true,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      reconnectionDelay: this.#options.retryMs / 2,
      reconnectionDelayMax: this.#options.retryMs * 3,
      timeout: 8_000,
    });
    this.#listen();
  }

  get state() {
    return this.#state;
  }

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** Resolves with the final answer, however many reconnects it takes. Orders under one `id` happen once. */
  send(order: Order, id?: string): Promise<Ack> {
    const answer = this.#outbox.add(order, id);
    if (this.#state.link === 'closed' && this.#state.refusal) this.#end(this.#state.refusal);
    this.#set({ pending: this.#outbox.commands });
    this.#sendNext();
    return answer;
  }

  /** Call this when a tab wakes or the network changes: a dead link looks alive until the heartbeat misses. */
  wake() {
    if (this.#state.link === 'closed') return;
    if (!this.#socket.connected) {
      this.#socket.disconnect().connect();
      return;
    }
    const { id } = this.#socket;
    this.#socket.timeout(PROBE_TIMEOUT_MS).emit('probe', (error: Error | null) => {
      if (error) this.#reconnect(id);
    });
  }

  close() {
    this.#set({ link: 'closed' });
    this.#socket.disconnect();
  }

  #listen() {
    const socket = this.#socket;
    let isStoreDown = false;
    const link = () => (isStoreDown ? 'unavailable' : 'online');

    socket.on('status', ({ store, build }) => {
      isStoreDown = store === 'down';
      this.#set({ build, ...(this.#hasView && { link: link() }) });
    });
    socket.on('view', (view) => {
      this.#hasView = true;
      this.#set({ view, link: link(), trouble: undefined, refusal: undefined });
      this.#sendNext();
    });
    socket.on('update', (patch) => {
      if (!this.#state.view) return;
      let view;
      try {
        view = applyPatch(this.#state.view, patch);
      } catch (error) {
        // A view that has gone wrong must not stay on the page, and a new link starts with a whole one.
        this.#reconnect(socket.id);
        throw error;
      }
      this.#set({ view });
    });
    socket.on('disconnect', (reason) => {
      this.#hasView = false;
      isStoreDown = false;
      this.#set({ link: 'offline' });
      // socket.io gives up when the server hangs up. Asking again tells a removed seat from a restart.
      if (reason === 'io server disconnect') this.#later(() => socket.connect(), this.#options.retryMs / 4);
    });
    socket.on('connect_error', (error: Error & { data?: Partial<Refused> }) => {
      const refusal = error.data?.refusal;
      if (refusal && !isPassing(refusal)) {
        if (this.#options.isPatient) {
          this.#set({ link: 'offline', refusal });
          this.#later(() => socket.connect(), this.#options.retryMs * PATIENT_PAUSES);
        } else this.#end(refusal);
        return;
      }
      this.#set({ link: refusal?.code === 'unavailable' ? 'unavailable' : 'offline', trouble: refusal });
      if (!socket.active) this.#later(() => socket.connect());
    });
  }

  /** One at a time, so that a command that must wait is never overtaken. */
  #sendNext() {
    const [command] = this.#outbox.commands;
    if (!command || !this.#hasView || this.#isSending) return;
    this.#isSending = true;
    const carryOn = () => {
      this.#isSending = false;
      this.#sendNext();
    };
    const { id } = this.#socket;
    this.#socket.timeout(ACK_TIMEOUT_MS).emit('command', command, (error: Error | null, ack: Ack) => {
      if (error) {
        this.#reconnect(id);
        carryOn();
      } else if (!ack.ok && isPassing(ack.refusal)) {
        this.#later(carryOn);
      } else {
        const wasAwaited = this.#outbox.settle(command.id, ack);
        if (!ack.ok && !wasAwaited) this.#options.onLateRefusal?.(ack.refusal, command);
        this.#set({ pending: this.#outbox.commands });
        carryOn();
      }
    });
  }

  /** Replaces the link that had this id, unless it has been replaced already. */
  #reconnect(id: string | undefined) {
    if (this.#socket.connected && this.#socket.id === id) this.#socket.disconnect().connect();
  }

  #end(refusal: Refusal) {
    for (const { id } of this.#outbox.commands) this.#outbox.settle(id, { ok: false, refusal });
    this.#set({ refusal, pending: this.#outbox.commands });
    this.close();
  }

  #later(action: () => void, delayMs = this.#options.retryMs) {
    setTimeout(() => {
      if (this.#state.link !== 'closed') action();
    }, delayMs);
  }

  #set(changes: Partial<ConnectionState>) {
    if (this.#state.link === 'closed') return;
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener();
  }
}
