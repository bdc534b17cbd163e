import type { IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import type { Id, Seat } from '@plotpoint/protocol';
import type { Refused } from '@plotpoint/rules';
import type { Entry, Table } from '@plotpoint/table';
import type { Action, Done } from '../rooms/room';
import type { Services } from '../services';

/** Where the routes that need a seat begin. */
export const TABLE = '/api/tables/:table';

export interface Call extends Services {
  /** Its body is still unread: see body.ts. */
  request: IncomingMessage;
  query: URLSearchParams;
  /** What rates are counted by. */
  caller: string;
  /** The hash of the bearer token, whether or not it opens anything. */
  hash: string;
  /** A `:name` of the path. */
  param: (name: string) => string;
}

export interface SeatedCall extends Call {
  tableId: Id;
  /** As it stood when the token was checked, with every acknowledged command in it. */
  table: Table;
  seat: Seat;
  /** Runs an action in the table's queue, and checks the token again there. A picture is kept under `created`. */
  act: (action: Action, picture?: Buffer) => Promise<Done | Refused>;
  /** The log between two positions, both included: by default, all that `table` was made from. */
  entries: (from?: number, to?: number) => AsyncIterable<Entry>;
}

export interface Answer {
  /** 200 if left out. */
  status?: number;
  headers?: Record<string, string>;
  /** Text, bytes and streams go as they are, and need a content type. Anything else goes as JSON. */
  body: string | Buffer | Readable | object;
}

type Answering<Given> = (call: Given) => Answer | Refused | Promise<Answer | Refused>;

/** A route may throw an `Outage` or an `Unreadable`, which is answered as `unavailable`. */
export type Route = { method: 'GET' | 'POST' | 'DELETE'; path: string } & (
  | {
      /** `founder` is anyone who may make a table: they know the host's passphrase, and are within the rate. */
      permission: 'anyone' | 'founder';
      answer: Answering<Call>;
    }
  | {
      /** `seat` includes a shared screen, and `player` includes the GM. */
      permission: 'seat' | 'player' | 'gm';
      answer: Answering<SeatedCall>;
    }
);
