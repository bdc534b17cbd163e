import type { IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import type { Id, Seat, Seated } from '@plotpoint/protocol';
import type { Refused } from '@plotpoint/rules';
import type { Entry, Table } from '@plotpoint/table';
import type { Accepted, Action } from '../rooms/replica';
import type { Intention, IntentionAt } from '../rooms/secrets';
import type { Services } from '../services';
import type { Place } from '../store/store';

/** Where the routes that need a seat begin. */
export const TABLE = '/api/tables/:table';

/** For what never changes under its address. Only the token that fetched it finds it in the browser's cache. */
export const CACHED_FOR_GOOD = { 'cache-control': 'private, max-age=31536000, immutable', vary: 'authorization' };

/** One request, and all that a route needs to answer it. */
export interface Exchange extends Services {
  /** Its body is still unread: see body.ts. */
  request: IncomingMessage;
  query: URLSearchParams;
  /** What rates are counted by. */
  caller: string;
  /** The hash of the bearer token, whether or not it opens anything. */
  hash: string;
  /** A `:name` of the path. */
  param: (name: string) => string;
  intentionAt: IntentionAt;
  /** Aborted when nobody waits for the answer any more. */
  signal: AbortSignal;
}

export interface SeatedExchange extends Exchange {
  tableId: Id;
  /** As it stood when the token was checked, with every acknowledged command in it. */
  table: Table;
  /** Where its log then ended. */
  end: Place;
  seat: Seat;
  intention: Intention;
  /** Runs an action in the table's queue, once for each intention, and checks the token again there. */
  act: (decide: Action['decide'], pictures?: Action['pictures']) => Promise<Accepted | Refused>;
  /** The log between two positions, both included: by default, all that `table` was made from. It is whole, or throws, as it does once the reader has left. */
  entries: (from?: number, to?: number) => AsyncIterable<Entry>;
}

export interface Answer {
  /** 200 if left out. */
  status?: number;
  headers?: Record<string, string | string[]>;
  /** Text, bytes and streams go as they are, and need a content type. Anything else goes as JSON. */
  body: string | Buffer | Readable | object;
}

type Answering<Given> = (exchange: Given) => Answer | Refused | Promise<Answer | Refused>;

/** A route may throw an `Outage`, an `Unreadable` or a `Vanished`, which is answered as a refusal. */
export type Route = { method: 'GET' | 'POST' | 'DELETE'; path: string; isCompressed?: true } & (
  | {
      /** `founder` is anyone who may make a table: they know the host's passphrase. */
      permission: 'anyone' | 'founder';
      answer: Answering<Exchange>;
    }
  | {
      /** `seat` includes a shared screen, and `player` includes the GM. */
      permission: 'seat' | 'player' | 'gm';
      answer: Answering<SeatedExchange>;
      /** Whether this request may read a whole history, or as much. Those have a rate of their own. */
      isCostly?: (query: URLSearchParams) => boolean;
      /** For a request that can end the very token that sent it: the answer to its repeat. */
      repeat?: (exchange: Exchange, intention: Intention) => Answer;
    }
);

/** The answer to a request that made a way into a seat. */
export function seatAnswer(table: Id, seat: Id | undefined, { token }: Intention): Answer {
  if (seat === undefined) throw new Error('An action that makes a seat did not name it.');
  return { status: 201, body: { table, seat, token } satisfies Seated };
}
