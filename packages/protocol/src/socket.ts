import type { Refusal } from '@plotpoint/rules';
import type { Patch } from './patch';
import type { Held, Resumption } from './resume';
import type { Id } from './schemas/fields';
import type { View } from './view';

export const PROTOCOL = 1;

export interface Handshake {
  protocol: typeof PROTOCOL;
  table: Id;
  token: string;
  /** Asks for `resume` in place of `view`. */
  held?: Held;
}

export type Ack = { ok: true; created?: Id } | { ok: false; refusal: Refusal };

export interface ServerStatus {
  /** Names the pages that this server hands out. A browser that runs others reloads itself. */
  build?: string;
  store: 'up' | 'down';
}

export interface ServerEvents {
  view: (view: View) => void;
  resume: (resumption: Resumption) => void;
  update: (patch: Patch) => void;
  /** On every connection, and whenever it changes. */
  status: (status: ServerStatus) => void;
}

export interface ClientEvents {
  command: (command: unknown, acknowledge: (ack: Ack) => void) => void;
  /** Acknowledged at once. A tab that wakes uses it to learn whether its link is dead. */
  probe: (acknowledge: () => void) => void;
}

/** Whether the same thing may well be accepted later. */
export const isPassing = ({ code }: Refusal) => code === 'unavailable' || code === 'rate-limited';
