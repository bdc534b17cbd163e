import type { Command, CommandType, Fields, Id } from '@plotpoint/protocol';
import { isRefused, limits, refuse, type Refused, type Ruleset } from '@plotpoint/rules';
import type { Adventure } from '../adventures/file';
import { addingAdventure, reportOf, type ArrivingPictures, type Remarks } from '../adventures/import';
import { approvalCommands } from '../approvals/commands';
import { characterCommands } from '../characters/commands';
import { importing, type Imported } from '../characters/create';
import { changeRules } from '../characters/house-rules';
import { checkCommands } from '../checks/commands';
import { discordCommands, reportingOnWebhook, type WebhookNews } from '../discord/commands';
import { eveningCommands } from '../evenings/commands';
import { eveningOpenedBy } from '../evenings/events';
import { withTopUp } from '../evenings/top-up';
import { fightCommands } from '../fights/commands';
import { growthCommands } from '../growth/commands';
import { itemCommands } from '../items/commands';
import { journalCommands } from '../journal/commands';
import {
  onlyTheGm,
  type Act,
  type Context,
  type Effects,
  type Handler,
  type Handlers,
  type Occasion,
} from '../kernel/act';
import { isGm, viewerOf } from '../kernel/audience';
import { lookUp } from '../kernel/by-id';
import { entriesBackFrom, type ReadLog, type Recalled } from '../kernel/log';
import type { RecordWrites } from '../kernel/records';
import { addingPicture } from '../pictures/commands';
import type { Upload } from '../pictures/state';
import { rosterCommands } from '../roster/commands';
import { safetyCommands } from '../safety/commands';
import { savedCallCommands } from '../saved-calls/commands';
import { sceneCommands } from '../scenes/commands';
import {
  addingScreen,
  claiming,
  issuingLink,
  joining,
  reopening,
  starting,
  withdrawingClaim,
  type Opening,
} from '../seats/arrivals';
import { seatCommands } from '../seats/commands';
import { talkCommands } from '../talk/commands';
import { undoCommands } from '../undo/commands';
import { ENTRY_VERSION, type Entry } from './entry';
import { blankTable, type Table } from './table';

const handlers: Handlers = {
  ...seatCommands,
  ...approvalCommands,
  ...characterCommands,
  ...rosterCommands,
  ...growthCommands,
  ...checkCommands,
  ...savedCallCommands,
  ...itemCommands,
  ...journalCommands,
  ...undoCommands,
  ...talkCommands,
  ...sceneCommands,
  ...fightCommands,
  ...safetyCommands,
  ...eveningCommands,
  ...discordCommands,
};

export const commandPermissions = Object.fromEntries(
  Object.entries(handlers).map(([type, { permission }]) => [type, permission]),
) as Record<CommandType, 'gm' | 'player'>;

/** Nothing may record who sent such a command: not its receipt, and not the server's output. */
export const isAnonymous = ({ type }: Pick<Command, 'type'>) => type === 'pause' || type === 'addBoundary';

/** What the server is to store in one step, and then answer. */
export interface Decision {
  entry: Entry;
  records: RecordWrites;
  droppedPictures: Id[];
  created?: Id;
}

/** So few events and lines cannot add up to too much, and are not worth measuring. */
const FEW = 20;

const isTooLarge = (entry: Entry) =>
  entry.events.length + entry.lines.length > FEW &&
  new TextEncoder().encode(JSON.stringify(entry)).length > limits.entryBytes;

const tooLarge = () =>
  refuse(
    'too-large',
    'That would change too much at once for a backup to hold. Do it in smaller steps.',
    'change-too-large',
  );

/** Servers whose clocks differ a little keep the log in order. A clock that was far ahead is not waited for. */
const timeAfter = ({ at }: Table, now: number) => (now < at && at - now <= limits.clockSkewMs ? at : now);

/** Turns the effects of `action` into a decision. */
export function decideAt(
  table: Table,
  context: Context,
  action: (occasion: Occasion) => Effects | Refused,
): Decision | Refused {
  const at = timeAfter(table, context.now);
  // Adding a field to a spread copy is slow in V8, and this is on the way of every command.
  const { newId, newInvite, rollDie, recalled } = context;
  const effects = withTopUp({ newId, newInvite, rollDie, recalled, table, now: at }, action);
  if (isRefused(effects)) return effects;
  const { events = [], lines = [], records = {}, created } = effects;
  const keys = Object.keys(records);
  const entry: Entry = {
    version: ENTRY_VERSION,
    at,
    events: [...eveningOpenedBy(table, at, lines), ...events],
    lines,
    ...(keys.length > 0 && { records: keys }),
  };
  if (isTooLarge(entry)) return tooLarge();
  return {
    entry,
    records,
    droppedPictures: events.flatMap((event) => (event.type === 'pictureDropped' ? [event.picture] : [])),
    created,
  };
}

function decideAs(table: Table, id: Id, context: Context, action: (act: Act) => Effects | Refused) {
  const seat = lookUp(table.seats, id);
  if (!seat) return refuse('unauthorized', 'This seat is no longer at the table.', 'no-seat');
  if (seat.role === 'watcher') return refuse('forbidden', 'A shared screen can only watch.', 'only-watching');
  return decideAt(table, context, (occasion) => action(Object.assign(occasion, { seat })));
}

const decideAsGm = (table: Table, id: Id, context: Context, doing: string, action: (act: Act) => Effects | Refused) =>
  decideAs(table, id, context, (act) => (isGm(act.seat) ? action(act) : onlyTheGm(table, doing)));

export function decide<Type extends CommandType>(
  table: Table,
  seat: Id,
  command: { type: Type } & Fields<Type>,
  context: Context,
): Decision | Refused {
  const handler: Handler<Type> = handlers[command.type];
  const action = (act: Act) => handler.decide(act, command);
  return handler.permission === 'gm'
    ? decideAsGm(table, seat, context, 'do that', action)
    : decideAs(table, seat, context, action);
}

/** A command that is going to be refused for its sender's role reads nothing. */
export function searchFor<Type extends CommandType>(table: Table, seat: Id, command: { type: Type } & Fields<Type>) {
  const handler: Handler<Type> = handlers[command.type];
  const asker = viewerOf(table, seat);
  return isGm(asker) || asker.role === handler.permission ? handler.searchFor?.(table, command, asker) : undefined;
}

/** Reads what `decide` is to be given as its context's `recalled`. Most commands need nothing. */
export async function recall(table: Table, seat: Id, command: Command, read: ReadLog): Promise<Recalled | undefined> {
  const search = searchFor(table, seat, command);
  if (!search) return undefined;
  const found: Recalled = { events: [], lines: [] };
  for await (const entry of entriesBackFrom(read, table.length)) if (search(entry, found)) break;
  return found;
}

// What is asked over HTTP, and not by a command.

export const startTable = (opening: Opening, hash: string, context: Context) =>
  decideAt(blankTable, context, (occasion) => starting(occasion, opening, hash));

export const reopenTable = (table: Table, hash: string, context: Context) =>
  decideAt(table, context, (occasion) => reopening(occasion, hash));

export const joinTable = (table: Table, name: string, hash: string, context: Context) =>
  decideAt(table, context, (occasion) => joining(occasion, name, hash));

export const claimSeat = (table: Table, seat: Id, hash: string, context: Context) =>
  decideAt(table, context, (occasion) => claiming(occasion, seat, hash));

export const withdrawClaim = (table: Table, hash: string, context: Context) =>
  decideAt(table, context, (occasion) => withdrawingClaim(occasion, hash));

/** Without `by`, it is whoever runs the server that asks. */
export function issueLink(table: Table, by: Id | undefined, seat: Id, hash: string, context: Context) {
  const issue = (occasion: Occasion) => issuingLink(occasion, seat, hash, by);
  return by === undefined
    ? decideAt(table, context, issue)
    : decideAsGm(table, by, context, 'issue a link anew', issue);
}

export const addScreen = (table: Table, by: Id, hash: string, context: Context) =>
  decideAsGm(table, by, context, 'add a shared screen', (act) => addingScreen(act, hash));

export const reportOnWebhook = (table: Table, news: WebhookNews, context: Context) =>
  decideAt(table, context, (occasion) => reportingOnWebhook(occasion, news));

export const addPicture = (table: Table, by: Id, upload: Upload, context: Context) =>
  decideAs(table, by, context, (act) => addingPicture(act, act.newId(), upload));

export const importCharacter = (table: Table, by: Id, file: Imported, context: Context) =>
  decideAs(table, by, context, (act) => importing(act, file));

/** The report goes on from the `remarks` that were made as the file was read. */
export function importAdventure(
  table: Table,
  by: Id,
  upload: { adventure: Adventure; pictures: ArrivingPictures; remarks: Remarks },
  context: Context,
) {
  const { leftOut, changed, misfits } = upload.remarks;
  const remarks = { leftOut: [...leftOut], changed: [...changed], misfits: [...misfits] };
  const decision = decideAsGm(table, by, context, 'import an adventure', (act) =>
    addingAdventure(act, upload.adventure, upload.pictures, remarks),
  );
  return isRefused(decision) ? decision : { decision, report: reportOf(decision.entry.events, remarks) };
}

export const importRuleset = (table: Table, by: Id, ruleset: Ruleset, context: Context) =>
  decideAsGm(table, by, context, 'change the rules', (act) => changeRules(act, { ruleset }));
