import type { Character, Id } from '@plotpoint/protocol';
import {
  appraise,
  dealReadyMade,
  isRefused,
  limits,
  quoted,
  refuse,
  sameName,
  sheetFrom,
  type ReadyMade,
  type Refused,
} from '@plotpoint/rules';
import { happens, isGm, noRoomFor, notice, onlyTheGm, together, type Act, type Decider, type Effects } from '../act';
import { countOf } from '../by-id';
import { asking } from '../requests/events';
import { findPerson } from '../seats/passes';
import { findCharacter } from './access';
import { paying } from './purse';

type Essentials = Pick<Character, 'name' | 'sheet' | 'points'> & Partial<Character>;

export const newCharacter = ({ newId }: Act, essentials: Essentials): Character => ({
  id: newId(),
  shown: false,
  status: 'ready',
  sittingOut: false,
  wounds: 0,
  conditions: [],
  gear: '',
  description: '',
  ...essentials,
});

export function fromReadyMade(act: Act, readyMade: ReadyMade): Character {
  const { id, name, description, gear } = readyMade;
  return newCharacter(act, { name, description, gear, readyMade: id, ...dealReadyMade(act.table.ruleset, readyMade) });
}

export function arriving(act: Act, character: Character): Effects {
  const { points, ...rest } = character;
  return together(
    { ...happens({ type: 'characterCreated', character: rest }), created: character.id },
    paying(act, character, { points, kind: 'start', why: 'Brought into play' }),
  );
}

const roomFor = ({ table }: Act, count: number) =>
  countOf(table.characters) + count > limits.characters ? noRoomFor('characters', limits.characters) : undefined;

/** Brings a new character to the table: a player's as their own, and the GM's for `seat` or else in secret. */
export function admit(act: Act, draft: Character, from: { seat?: Id; imported?: boolean }): Effects | Refused {
  const full = roomFor(act, 1);
  if (full) return full;
  const ownerId = isGm(act.seat) ? from.seat : act.seat.id;
  if (ownerId === undefined) return arriving(act, draft);
  const owner = findPerson(act.table, ownerId);
  if (isRefused(owner)) return owner;

  const { imported = false } = from;
  const character = { ...draft, seat: owner.id, shown: true };
  if (isGm(act.seat) || !(imported || act.table.settings.approval)) {
    return together(arriving(act, character), notice(act, `${owner.name} plays ${character.name}.`));
  }
  const asked = asking(act, { id: act.newId(), kind: 'character', seat: owner.id, character: character.id, imported });
  return isRefused(asked) ? asked : together(arriving(act, { ...character, status: 'waiting' }), asked);
}

export const createCharacter: Decider<'createCharacter'> = (act, fields) => {
  const { name, description = '', seat, points } = fields;
  const { ruleset } = act.table;
  if (!isGm(act.seat) && (seat !== undefined || points !== undefined)) {
    return onlyTheGm(act.table, 'give a new character a seat or points');
  }
  const sheet = sheetFrom(ruleset, fields);
  if (isRefused(sheet)) return sheet;
  const { purse, faults } = isGm(act.seat) ? { purse: points ?? 0, faults: [] } : appraise(ruleset, sheet);
  if (faults[0] !== undefined) return refuse('against-rules', faults[0], 'build-not-allowed');
  return admit(act, newCharacter(act, { name, description, sheet, points: purse }), { seat });
};

export const takeReadyMade: Decider<'takeReadyMade'> = (act, { readyMade: id, name, seat }) => {
  if (!isGm(act.seat) && seat !== undefined) return onlyTheGm(act.table, 'give a new character a seat');
  const readyMade = act.table.ruleset.readyMade.find((candidate) => candidate.id === id);
  if (!readyMade)
    return refuse('not-found', `This game has no ready-made character ${quoted(id)}.`, 'no-such-ready-made');
  const character = { ...fromReadyMade(act, readyMade), name: name ?? readyMade.name };
  const isTaken = Object.values(act.table.characters).some(
    (other) =>
      other.shown && other.status !== 'retired' && other.readyMade === id && sameName(other.name, character.name),
  );
  if (isTaken)
    return refuse('conflict', `${character.name} is taken. Pick another, or give this one a new name.`, 'name-taken');
  return admit(act, character, { seat });
};

function numbered(name: string, number: number) {
  const suffix = ` ${number}`;
  const stem = Array.from(name.replace(/ \d+$/, '')).slice(0, limits.nameLength - suffix.length);
  return stem.join('') + suffix;
}

/** The copies are the GM's, and as secret as the original if that is the GM's too. */
export const copyCharacter: Decider<'copyCharacter'> = (act, { character: id, copies }) => {
  const original = roomFor(act, copies) ?? findCharacter(act, id);
  if (isRefused(original)) return original;
  const { sheet, points, gear, description, portrait, alias } = original;
  const shown = original.shown && original.seat === undefined;
  // Secret names must not shift the numbers that players see.
  const rivals = Object.values(act.table.characters).filter((other) => other.shown || !shown);
  const names = new Set(rivals.map(({ name }) => name));
  const made: Effects[] = [];
  for (let number = 2; made.length < copies; number++) {
    const name = numbered(original.name, number);
    if (names.has(name)) continue;
    const copy = { name, alias: alias && numbered(alias, number), shown, sheet, points, gear, description, portrait };
    made.push(arriving(act, newCharacter(act, copy)));
  }
  return together(...made);
};
