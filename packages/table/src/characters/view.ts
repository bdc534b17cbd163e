import {
  controls,
  fact,
  wordsOf,
  type Character,
  type Id,
  type Known,
  type Ledger,
  type LedgerRow,
  type Offered,
} from '@plotpoint/protocol';
import { healthOf, isRefused, type Refused, type Ruleset } from '@plotpoint/rules';
import type { PortableCharacter } from '@plotpoint/rules/schemas';
import type { Entry } from '../assembly/entry';
import type { Table } from '../assembly/table';
import { isGm, isOnOffer, viewerOf, youOf } from '../kernel/audience';
import { keeping, mapping } from '../kernel/by-id';
import { memo, memoWith, NONE } from '../kernel/memo';
import { findCharacter, isKnown } from './state';

export const shownCharacters = memo((characters: Table['characters']) =>
  Object.values(characters).every(({ shown }) => shown) ? characters : keeping(characters, ({ shown }) => shown),
);

const asKnown = memoWith((character: Character, ruleset: Ruleset): Known => {
  const { id, name, portrait, look } = character;
  return { id, name, portrait, look, health: healthOf(ruleset, character) };
});

const NOBODY: Record<Id, Known> = {};

export const knownOf = memoWith((characters: Table['characters'], ruleset: Ruleset) =>
  Object.values(characters).some(isKnown)
    ? mapping(keeping(characters, isKnown), (each) => asKnown(each, ruleset))
    : NOBODY,
);

/** All that `ledgerOf` reads of an entry. */
export function ledgerExcerpt({ version, at, events, lines }: Entry, id: Id): Entry {
  const own = events.filter(
    (event) =>
      (event.type === 'purseChanged' || (event.type === 'characterChanged' && event.changes.shown)) &&
      event.character === id,
  );
  return { version, at, events: own, lines: own.length > 0 ? lines.filter(({ line }) => line.kind === 'undo') : NONE };
}

/**
 * `entries` is the log that `table` was made from, or this ledger's excerpts of it.
 * For players, all that happened while the character was secret is one row, dated when it was shown.
 */
export async function ledgerOf(table: Table, by: Id, id: Id, entries: AsyncIterable<Entry>): Promise<Ledger | Refused> {
  const seat = viewerOf(table, by);
  const character = findCharacter({ table, seat }, id);
  if (isRefused(character)) return character;

  const rows: LedgerRow[] = [];
  let unseen = 0;
  for await (const { at, events, lines } of entries) {
    // An undo names what it undoes, in words that players may never have been told.
    const isUntold = !isGm(seat) && lines.some((addressed) => addressed.line.kind === 'undo' && addressed.for);
    for (const event of events) {
      if (event.type === 'characterChanged' && event.character === id && event.changes.shown && unseen !== 0) {
        rows.push({ at, kind: rows.length > 0 ? 'edit' : 'start', points: unseen, why: wordsOf(fact('cameIntoView')) });
        unseen = 0;
      }
      if (event.type !== 'purseChanged' || event.character !== id) continue;
      const { kind, points, about } = event;
      const why = wordsOf(isUntold ? fact('undoOutOfView') : event.why);
      const struck = about !== undefined && table.marks[about] === 'struck' ? true : undefined;
      if (event.secret && !isGm(seat)) unseen += points;
      else rows.push({ at, kind, points, by: event.by, why, struck });
    }
  }
  return { rows };
}

export function exportCharacter(table: Table, by: Id, id: Id): PortableCharacter | Refused {
  const seat = viewerOf(table, by);
  const character = findCharacter({ table, seat }, id);
  if (isRefused(character)) return character;
  const { name, points, sheet, wounds, conditions, gear, description, look, formulas, tracks, trackSizes } = character;
  const notes = controls(youOf(seat), character) ? table.records.notes[id]?.text : undefined;
  const items = character.items.map((item) => ({ name: item.name, quantity: item.quantity, note: item.note }));
  return {
    name,
    points,
    sheet,
    wounds,
    conditions,
    items,
    gear,
    description,
    notes,
    look,
    formulas,
    tracks,
    trackSizes,
  };
}

const asOffered = memo(({ id, name, description, portrait, look, sheet, points }: Character): Offered => ({
  id,
  name,
  description,
  portrait,
  look,
  sheet,
  points,
}));

export const offeredOf = memo((characters: Table['characters']) => {
  const offered = Object.values(characters).filter(isOnOffer);
  return offered.length > 0 ? offered.map(asOffered) : NONE;
});
