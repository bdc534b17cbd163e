import type { Refusal, Refused } from '@plotpoint/rules';
import { io, type Socket } from 'socket.io-client';
import type { Texts } from '../http';
import { applyPatch, type Patch } from '../patch';
import { heldOf, resumed, unfetchedIn, type UnfetchedText } from '../resume';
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
  /**
   * The first view comes compressed, over HTTP, and each connection then brings only what has changed. A handout's long
   * text may be an `UnfetchedText` until `fetchTexts` has brought it.
   */
  isLean?: boolean;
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

const TRANSPORTS = ['websocket', 'polling'];
const ACK_TIMEOUT_MS = 15_000;
const PROBE_TIMEOUT_MS = 4_000;
const FIRST_VIEW_TIMEOUT_MS = 20_000;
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
  /** Asked for while the socket opens. Without it, the socket brings everything. */
  #firstView: Promise<View | undefined> | undefined;
  /** The view that the last handshake named. */
  #held: View | undefined;
  /** The paths of the texts that are on their way. */
  readonly #fetching = new Set<string>();

  constructor(options: ConnectionOptions) {
    this.#options = { retryMs: 1000, ...options };
    this.#outbox = new Outbox(options.storage);
    this.#state = { link: 'connecting', pending: this.#outbox.commands };
    if (options.isLean)
      this.#firstView = this.#get<View>('/view?texts=short', AbortSignal.timeout(FIRST_VIEW_TIMEOUT_MS));
    this.#socket = io(options.url, {
      auth: (send) => void this.#shakeHands(send),
      forceNew: true,
      transports: [...TRANSPORTS],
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

  /** Puts one unfetched text in the view, or all of them. It keeps trying for as long as the view lacks them. */
  fetchTexts(only?: UnfetchedText) {
    const lacking = ({ view }: ConnectionState) =>
      (view ? unfetchedIn(view) : []).filter(({ digest }) => !only || digest === only.digest);
    const path = only ? `/texts/${only.digest}` : '/texts';
    if (lacking(this.#state).length === 0 || this.#fetching.has(path)) return;
    this.#fetching.add(path);
    void this.#get<Texts>(path).then((texts) => {
      this.#fetching.delete(path);
      const patch = lacking(this.#state).flatMap(({ path, digest }): Patch => {
        const value = texts?.[digest];
        return value === undefined ? [] : [{ op: 'replace', path, value }];
      });
      if (patch.length > 0) this.#set({ view: applyPatch(this.#state.view, patch) });
      if (lacking(this.#state).length > 0) this.#later(() => this.fetchTexts(only), this.#options.retryMs * 3);
    });
  }

  close() {
    this.#set({ link: 'closed' });
    this.#socket.disconnect();
  }

  /** Gives nothing if it fails: the socket is what tells of trouble. */
  async #get<Answer>(path: string, signal?: AbortSignal) {
    const { url, table, token } = this.#options;
    try {
      const response = await fetch(new URL(`/api/tables/${table}${path}`, url), {
        headers: { authorization: `Bearer ${token}` },
        signal,
      });
      return response.ok ? ((await response.json()) as Answer) : undefined;
    } catch {
      return undefined;
    }
  }

  async #shakeHands(send: (handshake: Handshake) => void) {
    const { table, token, isLean } = this.#options;
    const { engine } = this.#socket.io;
    const fetched = await this.#firstView;
    // The link may have been replaced meanwhile, and the new one shakes hands for itself.
    if (engine !== this.#socket.io.engine || engine.readyState !== 'open') return;
    this.#held = this.#state.view ?? fetched;
    send({ protocol: PROTOCOL, table, token, held: isLean ? heldOf(this.#held) : undefined });
  }

  #listen() {
    const socket = this.#socket;
    let isStoreDown = false;
    const link = () => (isStoreDown ? 'unavailable' : 'online');

    socket.on('status', ({ store, build }) => {
      isStoreDown = store === 'down';
      this.#set({ build, ...(this.#hasView && { link: link() }) });
    });
    const begin = (view: View) => {
      this.#hasView = true;
      this.#firstView = this.#held = undefined;
      this.#set({ view, link: link(), trouble: undefined, refusal: undefined });
      this.#sendNext();
    };
    socket.on('view', begin);
    socket.on('resume', (resumption) => begin(resumed(this.#held, resumption)));
    socket.on('update', (patch) => {
      if (!this.#state.view) return;
      let view;
      try {
        view = applyPatch(this.#state.view, patch);
      } catch (error) {
        // A view that has gone wrong must not stay on the page, and a new link puts it right.
        this.#reconnect(socket.id);
        throw error;
      }
      this.#set({ view });
    });
    // `tryAllTransports` does not move on from an upgrade that a proxy never answers, so after a timeout the other
    // transport goes first. Polling stays first only while it works: between several servers it may not.
    let isPollingFirst = false;
    const putFirst = (polling: boolean) => {
      isPollingFirst = polling;
      socket.io.opts.transports = polling ? TRANSPORTS.toReversed() : [...TRANSPORTS];
    };
    socket.io.on('error', ({ message }) => message === 'timeout' && putFirst(!isPollingFirst));
    socket.on('disconnect', (reason) => {
      if (!this.#hasView) putFirst(false);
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
