import type { Id, Note } from '@plotpoint/protocol';
import { idSchema, noteSchema } from '@plotpoint/protocol/schemas';
import { isRefused, quoted, refuse, type Refused } from '@plotpoint/rules';
import { parse } from '@plotpoint/rules/schemas';
import { z } from 'zod';
import type { Table } from '../assembly/table';
import { without } from './by-id';

/** What is kept beside the log: secrets that no backup may hold, and notes, whose every draft would swell it. */
export interface Kept {
  invite?: string;
  /** Seats, by the hash of a token that opens them. */
  passes: Record<string, Id>;
  /** Requests for a seat, by the hash of the token that will open it if the GM agrees. */
  claims: Record<string, Id>;
  notes: Record<Id, Note>;
}

/** Records to write, by key. A null removes one. */
export type Records = Record<string, string | null>;

const NOTE = 'note:';
const byHashSchema = z.record(z.string(), idSchema);

export const noteRecord = (id: Id, note: Note | null): Records => ({ [NOTE + id]: note && JSON.stringify(note) });
export const passesRecord = (passes: Kept['passes']): Records => ({ passes: JSON.stringify(passes) });
export const claimsRecord = (claims: Kept['claims']): Records => ({ claims: JSON.stringify(claims) });

function withRecord(kept: Kept, [key, value]: readonly [string, string | null]): Kept {
  if (key === 'invite') return { ...kept, invite: value ?? undefined };
  if (key === 'passes' || key === 'claims') return { ...kept, [key]: byHashSchema.parse(JSON.parse(value ?? '{}')) };
  if (!key.startsWith(NOTE)) return kept;
  const id = key.slice(NOTE.length);
  if (value === null) return { ...kept, notes: without(kept.notes, id) };
  return { ...kept, notes: { ...kept.notes, [id]: noteSchema.parse(JSON.parse(value)) } };
}

export function withRecords(table: Table, records: Iterable<readonly [string, string | null]>): Table {
  const kept = [...records].reduce(withRecord, table.kept);
  return kept === table.kept ? table : { ...table, kept };
}

/** The only records that go into a backup. */
export const notesOf = ({ kept }: Table) =>
  Object.entries(kept.notes).map(([id, note]): [string, string] => [NOTE + id, JSON.stringify(note)]);

/** Checks a record that comes out of a backup, and gives the id of its note. */
export function readNote(key: string, value: string): Id | Refused {
  if (!key.startsWith(NOTE) || !idSchema.safeParse(key.slice(NOTE.length)).success) {
    return refuse('invalid', `${quoted(key)} is not the key of a note.`, 'bad-record');
  }
  try {
    const note = parse(noteSchema, JSON.parse(value), 'note');
    return isRefused(note) ? note : key.slice(NOTE.length);
  } catch {
    return refuse('invalid', `The note ${quoted(key)} is not JSON.`, 'bad-record');
  }
}
