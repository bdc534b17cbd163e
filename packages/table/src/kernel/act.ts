import type { CommandType, Fact, Fields, Id, Seat } from '@plotpoint/protocol';
import { figure, refuse, type FieldPath, type Refused } from '@plotpoint/rules';
import type { Event } from '../assembly/entry';
import type { Table } from '../assembly/table';
import type { AddressedLine } from '../feed/lines';
import type { Recalled, Search } from './log';
import type { RecordWrites } from './records';

/** All that a decision needs from the world. */
export interface Context {
  now: number;
  newId: () => Id;
  newInvite: () => string;
  rollDie: (sides: number) => number;
  /** What `recall` read from the log for this command. */
  recalled?: Recalled;
}

/** Something being decided at a table, for someone who may have no seat. */
export interface Occasion extends Context {
  table: Table;
}

/** A seat doing something at a table. */
export interface Act extends Occasion {
  seat: Seat;
}

/** What comes of an act. */
export interface Effects {
  events?: Event[];
  lines?: AddressedLine[];
  records?: RecordWrites;
  created?: Id;
}

export type Decider<Type extends CommandType> = (act: Act, fields: Fields<Type>) => Effects | Refused;

/** How a topic lists a command. */
export interface Handler<Type extends CommandType> {
  permission: 'gm' | 'player';
  decide: Decider<Type>;
  searchFor?: (table: Table, fields: Fields<Type>, seat: Seat) => Search | undefined;
}

export type Handlers = { [Type in CommandType]: Handler<Type> };

export const forTheGm = <Decide, Look = undefined>(decide: Decide, searchFor?: Look) => ({
  permission: 'gm' as const,
  decide,
  searchFor,
});

/** The decider checks for itself that the seat, character or note is the sender's own. */
export const forPlayers = <Decide, Look = undefined>(decide: Decide, searchFor?: Look) => ({
  permission: 'player' as const,
  decide,
  searchFor,
});

export const unlessPaused =
  <Given>(decide: (act: Act, fields: Given) => Effects | Refused) =>
  (act: Act, fields: Given) =>
    act.table.paused ? refuse('conflict', 'The game is paused.', 'paused') : decide(act, fields);

/** Several effects as one, in order. The first that created something says what was created. */
export function together(...parts: (Effects | false | undefined)[]) {
  const all = {
    events: [] as Event[],
    lines: [] as AddressedLine[],
    records: {},
    created: undefined as Id | undefined,
  };
  for (const part of parts) {
    if (!part) continue;
    if (part.events) all.events.push(...part.events);
    if (part.lines) all.lines.push(...part.lines);
    Object.assign(all.records, part.records);
    all.created ??= part.created;
  }
  return all;
}

export const happens = (...events: Event[]): Effects => ({ events });

/** What every line of this act starts with. */
export const stamp = ({ newId, now, seat }: Act) => ({ id: newId(), at: now, by: seat.name });

/** A sentence in the feed that names nobody as its author, for everyone unless it is `only` for some seats. */
export function notice({ newId, now }: Context, text: Fact, only?: Id[]): Effects {
  const id = newId();
  return { lines: [{ line: { id, at: now, kind: 'notice', text }, for: only }], created: id };
}

export const noRoomFor = (things: string, limit: number) =>
  refuse('too-large', `A table has room for ${figure(limit)} ${things}.`, 'table-full');

export const changedMeanwhile = (what: string, ...path: FieldPath) =>
  refuse('conflict', `Someone else has changed ${what} in the meantime.`, 'changed-meanwhile', path);

export const onlyTheGm = (table: Table, doing: string) =>
  refuse('forbidden', `Only the ${table.ruleset.words.referee} may ${doing}.`, 'gm-only');
