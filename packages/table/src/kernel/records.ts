import { webhookTroubles, type Id, type Note } from '@plotpoint/protocol';
import { heldToLimits, idSchema, noteSchema, stored } from '@plotpoint/protocol/schemas';
import { isRefused, quoted, refuse, type Refused } from '@plotpoint/rules';
import { parse } from '@plotpoint/rules/schemas';
import { z } from 'zod';
import type { Table } from '../assembly/table';
import { without } from './by-id';

const webhookSchema = z.object({
  url: z.string(),
  /** When it was set, and by which entry. Only what comes after is posted. */
  at: z.number(),
  position: z.number(),
  trouble: z.enum(webhookTroubles).optional(),
  test: z.enum(['waiting', 'arrived']).optional(),
});

export type Webhook = z.infer<typeof webhookSchema>;

/** What is kept beside the log: secrets that no backup may hold, and notes, whose every draft would swell it. */
export interface Records {
  invite?: string;
  webhook?: Webhook;
  /** Seats, by the hash of a token that opens them. */
  passes: Record<string, Id>;
  /** Requests for a seat, by the hash of the token that will open it if the GM agrees. */
  claims: Record<string, Id>;
  notes: Record<Id, Note>;
}

/** Records to write, by key. A null removes one. */
export type RecordWrites = Record<string, string | null>;

const NOTE = 'note:';
const byHashSchema = z.record(z.string(), stored.id);

export const noteRecord = (id: Id, note: Note | null): RecordWrites => ({ [NOTE + id]: note && JSON.stringify(note) });
export const passesRecord = (passes: Records['passes']): RecordWrites => ({ passes: JSON.stringify(passes) });
export const claimsRecord = (claims: Records['claims']): RecordWrites => ({ claims: JSON.stringify(claims) });
export const webhookRecord = (webhook: Webhook | null): RecordWrites => ({
  webhook: webhook && JSON.stringify(webhook),
});

function withRecord(records: Records, [key, value]: readonly [string, string | null]): Records {
  if (key === 'invite') return { ...records, invite: value ?? undefined };
  if (key === 'webhook')
    return { ...records, webhook: value === null ? undefined : webhookSchema.parse(JSON.parse(value)) };
  if (key === 'passes' || key === 'claims') return { ...records, [key]: byHashSchema.parse(JSON.parse(value ?? '{}')) };
  if (!key.startsWith(NOTE)) return records;
  const id = key.slice(NOTE.length);
  if (value === null) return { ...records, notes: without(records.notes, id) };
  return { ...records, notes: { ...records.notes, [id]: noteSchema.parse(JSON.parse(value)) } };
}

export function withRecords(table: Table, writes: Iterable<readonly [string, string | null]>): Table {
  const records = [...writes].reduce(withRecord, table.records);
  return records === table.records ? table : { ...table, records };
}

/** The only records that go into a backup. */
export const notesOf = ({ records }: Table) =>
  Object.entries(records.notes).map(([id, note]): [string, string] => [NOTE + id, JSON.stringify(note)]);

/** Checks a record that comes out of a backup, and gives the id of its note. */
export function readNote(key: string, value: string): Id | Refused {
  if (!key.startsWith(NOTE) || !idSchema.safeParse(key.slice(NOTE.length)).success) {
    return refuse('invalid', `${quoted(key)} is not the key of a note.`, 'bad-record');
  }
  try {
    const note = parse(heldToLimits(noteSchema), JSON.parse(value), 'note');
    return isRefused(note) ? note : key.slice(NOTE.length);
  } catch {
    return refuse('invalid', `The note ${quoted(key)} is not JSON.`, 'bad-record');
  }
}
