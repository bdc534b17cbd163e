import { heldToLimits, stored } from '@plotpoint/protocol/schemas';
import { isRefused, quoted, refuse, type Refused } from '@plotpoint/rules';
import { parse } from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { characterEvents } from '../characters/events';
import { checkEvents } from '../checks/events';
import { discordEvents } from '../discord/events';
import { eveningEvents } from '../evenings/events';
import { feedEvents } from '../feed/events';
import { addressedLineSchema, type AddressedLine } from '../feed/lines';
import { isRemoved } from '../feed/view';
import { fightEvents } from '../fights/events';
import { itemEvents } from '../items/events';
import { journalEvents } from '../journal/events';
import type { EventKind } from '../kernel/log';
import { memo } from '../kernel/memo';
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
  ...itemEvents,
  ...journalEvents,
  ...pictureEvents,
  ...undoEvents,
  ...talkEvents,
  ...sceneEvents,
  ...fightEvents,
  ...safetyEvents,
  ...eveningEvents,
  ...discordEvents,
};

export type EventType = keyof typeof kinds;
export type EventFields = { [Type in EventType]: Parameters<(typeof kinds)[Type]['apply']>[1] };
export type Event = { [Type in EventType]: { type: Type } & EventFields[Type] }[EventType];

/** These names and fields are a stored format: beyond adding what is optional, change one only with a new version of `Entry` and an upgrade. */
export const eventKinds: { [Type in EventType]: EventKind<EventFields[Type]> } = kinds;

export const ENTRY_VERSION = 2;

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

const versionSchema = z.object({ version: z.int().min(1) });

const entrySchema = z.object({
  at: stored.time,
  events: z.array(z.looseObject({ type: z.string() })),
  lines: z.array(addressedLineSchema),
  records: z.array(stored.text(100)).optional(),
});

type Unchecked = z.infer<typeof entrySchema>;

/** A check now says what kind it is. Version 1's English stays as it was, since a phrase may be plain words. */
function fromVersion1(entry: Unchecked): Unchecked {
  const withKind = (check: object) => ({ kind: 'difficulty' in check ? 'task' : 'contest', ...check });
  const events = entry.events.map((event) =>
    typeof event.check === 'object' && event.check ? { ...event, check: withKind(event.check) } : event,
  );
  return { ...entry, events };
}

/** Each takes an entry one version on, starting from version 1. */
const upgrades = [fromVersion1];

const isEventType = (type: string): type is EventType => Object.hasOwn(eventKinds, type);

/** `schemaFor` gives the schema to check by, for a stored shape. */
const entryReader = (schemaFor: <Shape extends z.ZodType>(shape: Shape) => Shape) =>
  function read(json: unknown): Entry | Refused {
    const header = parse(versionSchema, json, 'entry');
    if (isRefused(header)) return header;
    if (header.version > ENTRY_VERSION) {
      const versions = `version ${header.version}, and this Plotpoint reads up to version ${ENTRY_VERSION}`;
      return refuse('invalid', `The entry has ${versions}. Upgrade Plotpoint to open it.`, 'newer-version');
    }
    const old = parse(schemaFor(entrySchema), json, 'entry');
    if (isRefused(old)) return old;
    const entry = upgrades.slice(header.version - 1).reduce((before, upgrade) => upgrade(before), old);
    const events: Event[] = [];
    for (const event of entry.events) {
      const { type } = event;
      if (!isEventType(type)) return refuse('invalid', `There is no event called ${quoted(type)}.`, 'no-such-event');
      const fields = parse(schemaFor<z.ZodType<object>>(eventKinds[type].schema), event, `${type} event`);
      if (isRefused(fields)) return fields;
      // The fields came from this type's own schema, which the compiler cannot follow through the look-up.
      events.push(Object.assign({ type }, fields) as Event);
    }
    return { version: ENTRY_VERSION, ...entry, events };
  };

/** Every stored entry passes through here, and comes out as today's version. Only its shape is checked. */
export const readEntry = entryReader((shape) => shape);

/** A backup is input, which nobody vouches for, and so is held to the limits as well. */
export const readEntryOfBackup = entryReader(memo<z.ZodType, z.ZodType>(heldToLimits) as typeof heldToLimits);

/** The event that opens or withdraws a contest says all that this one did, so only an open contest misses it. */
const sealsABid = (event: Event) => event.type === 'attemptChanged' && event.attempt.sealed !== undefined;

/** An entry as it goes into a backup, which the GM can read. Only servers that follow the table need its `records`. */
export const forBackup = (table: Table, { version, at, events, lines }: Entry): Entry => ({
  version,
  at,
  events: events.filter((event) => !sealsABid(event)),
  lines: lines.filter(({ line }) => !isRemoved(table, line)),
});
