import { z } from 'zod';
import type { Entry } from '../assembly/entry';
import type { Table } from '../assembly/table';

export interface EventKind<Fields> {
  schema: z.ZodType<Fields>;
  /** Gives the parts of the table that change. It runs no rule of the game: the event holds the outcome. */
  apply: (table: Table, fields: Fields) => Partial<Table>;
}

export const event = <Shape extends z.ZodRawShape>(
  shape: Shape,
  apply: EventKind<z.output<z.ZodObject<Shape>>>['apply'],
): EventKind<z.output<z.ZodObject<Shape>>> => ({ schema: z.object(shape), apply });

export const bareEvent = (apply: (table: Table) => Partial<Table>): EventKind<object> => ({
  schema: z.object({}),
  apply,
});

/** An event that does not fit its table. Decisions never make one, but a damaged backup can hold one. */
export class Misfit extends Error {}

export function existing<Thing>(thing: Thing | undefined, name: string): Thing {
  if (thing === undefined) throw new Misfit(`It names a ${name} that the table does not have.`);
  return thing;
}

/** The log between two positions, both included. */
export type ReadLog = (from: number, to: number) => AsyncIterable<Entry>;

const STRETCH = 100;

/** The log from position `from` back to its start. */
export async function* entriesBackFrom(read: ReadLog, from: number): AsyncGenerator<Entry> {
  for (let to = from; to > 0; to -= STRETCH) {
    const entries: Entry[] = [];
    for await (const entry of read(Math.max(1, to - STRETCH + 1), to)) entries.push(entry);
    yield* entries.reverse();
  }
}

/** What a command needs from the log because the table no longer holds it, oldest first. */
export type Recalled = Pick<Entry, 'events' | 'lines'>;

/** Is handed each entry, newest first, and adds what it wants to `found`, until it says that it has enough. */
export type Search = (entry: Entry, found: Recalled) => boolean;
