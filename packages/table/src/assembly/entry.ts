import { timeSchema } from '@plotpoint/protocol/schemas';
import { isRefused, quoted, refuse, type Refused } from '@plotpoint/rules';
import { parse, text, whole } from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { characterEvents } from '../characters/events';
import { checkEvents } from '../checks/events';
import { eveningEvents } from '../evenings/events';
import { feedEvents } from '../feed/events';
import { addressedLineSchema, type AddressedLine } from '../feed/lines';
import { isRemoved } from '../feed/view';
import { fightEvents } from '../fights/events';
import type { EventKind } from '../kernel/log';
import { pictureEvents } from '../pictures/events';
import { requestEvents } from '../requests/events';
import { safetyEvents } from '../safety/events';
import { savedCallEvents } from '../saved-calls/events';
import { sceneEvents } from '../scenes/events';
import { seatEvents } from '../seats/events';
import { talkEvents } from '../talk/events';
import { undoEvents } from '../undo/events';
import type { Table } from './table';

const kinds = {
  ...seatEvents,
  ...requestEvents,
  ...characterEvents,
  ...checkEvents,
  ...savedCallEvents,
  ...feedEvents,
  ...pictureEvents,
  ...undoEvents,
  ...talkEvents,
  ...sceneEvents,
  ...fightEvents,
  ...safetyEvents,
  ...eveningEvents,
};

export type EventType = keyof typeof kinds;
export type EventFields = { [Type in EventType]: Parameters<(typeof kinds)[Type]['apply']>[1] };
export type Event = { [Type in EventType]: { type: Type } & EventFields[Type] }[EventType];

/** These names and fields are a stored format: change one only with a new version of `Entry` and an upgrade. */
export const eventKinds: { [Type in EventType]: EventKind<EventFields[Type]> } = kinds;

export const ENTRY_VERSION = 1;

/** All that one act added to the log. Events change the table; lines tell of it. */
export interface Entry {
  version: typeof ENTRY_VERSION;
  /** Earlier than the entry before it only where a clock that was far ahead has been corrected. */
  at: number;
  events: Event[];
  lines: AddressedLine[];
  /** The keys of the records beside the log that were written with it, so that other servers know to read them. */
  records?: string[];
}

const versionSchema = z.object({ version: whole(1, 1_000_000) });

const entrySchema = z.object({
  at: timeSchema,
  events: z.array(z.unknown()),
  lines: z.array(addressedLineSchema),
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

/** A backup is input, which nobody vouches for. */
export const readEntryOfBackup = (json: unknown) => readEntry(json);

/** The event that opens or withdraws a contest says all that this one did, so only an open contest misses it. */
const sealsABid = (event: Event) => event.type === 'attemptChanged' && event.attempt.sealed !== undefined;

/** An entry as it goes into a backup, which the GM can read. Only servers that follow the table need its `records`. */
export const forBackup = (table: Table, { version, at, events, lines }: Entry): Entry => ({
  version,
  at,
  events: events.filter((event) => !sealsABid(event)),
  lines: lines.filter(({ line }) => !isRemoved(table, line)),
});
