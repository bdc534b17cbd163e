import { deepStrictEqual } from 'node:assert';
import { sentenceOf } from '@plotpoint/protocol';
import { commandSchemas, parseCommand } from '@plotpoint/protocol/schemas';
import { isRefused } from '@plotpoint/rules';
import { presetById } from '@plotpoint/rules/presets';
import * as plotpoint from '..';
import { searchFor } from '../assembly/decide';

export const asJson = (value) => JSON.parse(JSON.stringify(value));

export function accepted(result) {
  if (isRefused(result)) throw new Error(`Refused as ${result.refusal.code}: ${result.refusal.message}`);
  return result;
}

function refusalOf(result) {
  if (!isRefused(result)) throw new Error('It was accepted, and should have been refused.');
  return result.refusal;
}

/** Makes any change in place throw. */
function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

const forEachCommand = (send) =>
  Object.fromEntries(Object.keys(commandSchemas).map((type) => [type, (fields) => send({ type, ...fields })]));

/**
 * Someone at the table. `ada.say({ text })` gives what the command created and throws if it is refused;
 * `ada.cannot.say({ text })` gives the refusal and throws if it is accepted.
 */
function personAt(game, seat) {
  const view = () => asJson(plotpoint.viewFor(game.table, seat, []));
  const marked = () => plotpoint.withAllMarks(game.table, game.read);
  return {
    seat,
    ...forEachCommand((order) => accepted(game.send(seat, order)).created),
    cannot: forEachCommand((order) => refusalOf(game.send(seat, order))),
    view,
    result: (check, character) => view().checks[check]?.results[character],
    /** The recent feed, as sentences. */
    reads: () => view().feed.map((line) => sentenceOf(game.table.ruleset, line)),
    history: () => asJson(game.log.flatMap((entry) => plotpoint.linesFor(game.table, seat, entry))),
    async ledger(character) {
      const excerpts = game.log.map((entry) => plotpoint.ledgerExcerpt(entry, character));
      return asJson(await plotpoint.ledgerOf(await marked(), seat, character, excerpts));
    },
    journal: async () =>
      asJson(await plotpoint.journalOf(await marked(), seat, game.log.map(plotpoint.journalExcerpt))),
    recap: async (evening = view().evenings.at(-1).id) =>
      asJson(await plotpoint.recapOf(game.table, seat, evening, game.read)),
  };
}

/**
 * A table that has just been started, with scripted ids, times and dice. Commands pass their schemas, and every entry
 * is written as JSON, read again and replayed, so whatever a test does is known to survive a restart.
 */
export function scriptedTable(ruleset = 'diceless', { gmName = 'Gwen', name = 'The Salt Road', demo = false } = {}) {
  let [prefix, count] = ['id', 0];
  const faces = [];

  const game = {
    /** As a server holds it, from the entries as they were decided. */
    table: plotpoint.blankTable,
    /** As it is rebuilt from `log`. */
    replayed: plotpoint.blankTable,
    log: [],
    now: Date.UTC(2030, 0, 1, 19),

    /** Scripts the next faces. A die that nobody scripted is an error, unless a test replaces `rollDie`. */
    dice: (...next) => faces.push(...next),
    rollDie() {
      if (faces.length === 0) throw new Error('A die was rolled that the test did not script.');
      return faces.shift();
    },

    /** Starts a new series of ids, so that two tables can make the same ones after different histories. */
    idsFrom(series) {
      [prefix, count] = [series, 0];
    },

    /** Stores what `deciding(table, context)` decides, and gives the decision or the refusal. */
    act(deciding) {
      const newId = () => `${prefix}-${++count}`;
      const context = { now: game.now, newId, newInvite: () => `invite-${newId()}`, rollDie: game.rollDie };
      const decision = deciding(game.table, context);
      if (isRefused(decision)) return decision;
      const stored = asJson(decision.entry);
      const entry = accepted(plotpoint.readEntry(stored));
      deepStrictEqual(asJson(entry), stored);
      accepted(plotpoint.readEntryOfBackup(stored));
      const records = Object.entries(decision.records);
      game.log.push(entry);
      game.replayed = plotpoint.withRecords(accepted(plotpoint.replay(game.replayed, entry)), records);
      game.table = frozen(plotpoint.withRecords(plotpoint.evolve(game.table, decision.entry), records));
      return decision;
    },

    send(seat, order) {
      const command = parseCommand(asJson({ id: 'a-command', ...order }));
      if (isRefused(command)) return command;
      const search = searchFor(game.table, seat, command);
      const recalled = { events: [], lines: [] };
      if (search) game.log.findLast((entry) => search(entry, recalled));
      return game.act((table, context) => plotpoint.decide(table, seat, command, { ...context, recalled }));
    },

    async *read(from = 1, to = game.log.length) {
      yield* game.log.slice(from - 1, to);
    },

    person: (seat) => personAt(game, seat),
    join: (player) => seated((table, context) => plotpoint.joinTable(table, player, `hash of ${player}`, context)),
    screen: () => seated((table, context) => plotpoint.addScreen(table, game.gm.seat, 'hash of a screen', context)),
    upload: ({ seat }, bytes = 1000) =>
      accepted(game.act((table, context) => plotpoint.addPicture(table, seat, { type: 'image/png', bytes }, context)))
        .created,
    purse: (character) => game.table.characters[character].points,
  };

  const seated = (deciding) => game.person(accepted(game.act(deciding)).created);
  const opening = { name, gmName, demo, ruleset: typeof ruleset === 'string' ? presetById(ruleset) : ruleset };
  game.gm = seated((_, context) => plotpoint.startTable(opening, 'hash of the GM', context));
  return game;
}
