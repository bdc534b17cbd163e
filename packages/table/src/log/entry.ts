import { timeSchema } from '@plotpoint/protocol/schemas';
import { isRefused, quoted, refuse, type Refused } from '@plotpoint/rules';
import { parse, text, whole } from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { toldSchema, type Told } from '../feed/told';
import { eventKinds, type Event, type EventType } from './events';

export const ENTRY_VERSION = 1;

/** All that one act added to the log. Events change the table; lines tell of it. */
export interface Entry {
  version: typeof ENTRY_VERSION;
  /** Earlier than the entry before it only where a clock that was far ahead has been corrected. */
  at: number;
  events: Event[];
  lines: Told[];
  /** The keys of the records beside the log that were written with it, so that other servers know to read them. */
  records?: string[];
}

/** The log between two positions, both included. */
export type ReadLog = (from: number, to: number) => AsyncIterable<Entry>;

const versionSchema = z.object({ version: whole(1, 1_000_000) });

const entrySchema = z.object({
  at: timeSchema,
  events: z.array(z.unknown()),
  lines: z.array(toldSchema),
  records: z.array(text(100)).optional(),
});

const isEventType = (type: string): type is EventType => Object.hasOwn(eventKinds, type);

const eventHeadSchema = z.object({ type: z.string() });

function readEvent(json: unknown): Event | Refused {
  const head = parse(eventHeadSchema, json, 'event');
  if (isRefused(head)) return head;
  const { type } = head;
  if (!isEventType(type)) return refuse('invalid', `There is no event called ${quoted(type)}.`, 'no-such-event');
  const fields = parse<z.ZodType<object>>(eventKinds[type].schema, json, `${type} event`);
  // The fields came from this type's own schema, which the compiler cannot follow through the look-up.
  return isRefused(fields) ? fields : (Object.assign(head, fields) as Event);
}

/** Every stored entry passes through here, so this is where a later version upgrades earlier ones. */
export function readEntry(json: unknown): Entry | Refused {
  const header = parse(versionSchema, json, 'entry');
  if (isRefused(header)) return header;
  if (header.version > ENTRY_VERSION) {
    const versions = `version ${header.version}, and this Plotpoint reads up to version ${ENTRY_VERSION}`;
    return refuse('invalid', `The entry has ${versions}. Upgrade Plotpoint to open it.`, 'newer-version');
  }
  const entry = parse(entrySchema, json, 'entry');
  if (isRefused(entry)) return entry;
  const events: Event[] = [];
  for (const stored of entry.events) {
    const event = readEvent(stored);
    if (isRefused(event)) return event;
    events.push(event);
  }
  return { version: ENTRY_VERSION, ...entry, events };
}
