import { z } from 'zod';
import type { Table } from '../table';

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
