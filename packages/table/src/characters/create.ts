import { fact, type Character, type Id, type Item } from '@plotpoint/protocol';
import {
  appraise,
  dealReadyMade,
  isRefused,
  limits,
  nameKey,
  quoted,
  refuse,
  refusedAt,
  sameName,
  sheetFrom,
  type ReadyMade,
  type Refused,
} from '@plotpoint/rules';
import type { PortableCharacter } from '@plotpoint/rules/schemas';
import { happens, noRoomFor, notice, onlyTheGm, together, type Act, type Decider, type Effects } from '../kernel/act';
import { findPerson, isGm } from '../kernel/audience';
import { countOf } from '../kernel/by-id';
import { noteRecord } from '../kernel/records';
import { addingPicture } from '../pictures/commands';
import type { Upload } from '../pictures/state';
import { asking } from '../requests/events';
import { preparing } from '../scenes/events';
import { findScene } from '../scenes/state';
import { changing, paying } from './events';
import { findCharacter, findOwn, isNamedInPublic } from './state';

type Essentials = Pick<Character, 'name' | 'sheet' | 'points'> & Partial<Character>;

export const newCharacter = ({ newId }: Act, essentials: Essentials): Character => ({
  id: newId(),
  shown: false,
  status: 'ready',
  sittingOut: false,
  wounds: 0,
  conditions: [],
  items: [],
  gear: '',
  description: '',
  ...essentials,
});

export function fromReadyMade(act: Act, readyMade: ReadyMade): Character {
  const { id, name, description, gear, look } = readyMade;
  return newCharacter(act, {
    name,
    description,
    gear,
    look,
    readyMade: id,
    ...dealReadyMade(act.table.ruleset, readyMade),
  });
}

export function arriving(act: Act, character: Character): Effects {
  const { points, items, ...rest } = character;
  return together(
    { ...happens({ type: 'characterCreated', character: rest }), created: character.id },
    paying(act, character, { points, kind: 'start', why: fact('broughtIntoPlay') }),
    ...items.map((item) => happens({ type: 'itemChanged', holder: character.id, item: { ...item, id: act.newId() } })),
  );
}

const roomFor = ({ table }: Act, count: number) =>
  countOf(table.characters) + count > limits.characters ? noRoomFor('characters', limits.characters) : undefined;

/** A player's own character is in play at once, or waits for the GM. `entering` puts it on the table either way. */
function seeking(act: Act, character: Character, imported: boolean, entering: (character: Character) => Effects) {
  const { table, seat } = act;
  if (!imported && !table.settings.approval) {
    return together(
      entering({ ...character, status: 'ready' }),
      notice(act, fact('characterPlayed', { player: seat.name, name: character.name })),
    );
  }
  const asked = asking(act, { id: act.newId(), kind: 'character', seat: seat.id, character: character.id, imported });
  return isRefused(asked) ? asked : together(entering({ ...character, status: 'waiting' }), asked);
}

/** Brings a new character to the table: a player's as their own, and the GM's for `seat` or else in secret. */
function admit(act: Act, draft: Character, from: { seat?: Id; imported?: boolean }): Effects | Refused {
  const full = roomFor(act, 1);
  if (full) return full;
  const ownerId = isGm(act.seat) ? from.seat : act.seat.id;
  if (ownerId === undefined) return arriving(act, draft);
  const owner = findPerson(act.table, ownerId);
  if (isRefused(owner)) return owner;

  const character = { ...draft, seat: owner.id, shown: true };
  if (!isGm(act.seat)) return seeking(act, character, from.imported ?? false, (each) => arriving(act, each));
  return together(
    arriving(act, character),
    notice(act, fact('characterPlayed', { player: owner.name, name: character.name })),
  );
}

type Built = Pick<Character, 'name' | 'description' | 'sheet' | 'points' | 'alias' | 'look'>;

/** It is still the same character, and so keeps its notes, gear and portrait. */
function mend(act: Act, id: Id, { points, ...built }: Built): Effects | Refused {
  const old = findOwn(act, id);
  if (isRefused(old)) return old;
  if (!old.returned || old.seat !== act.seat.id) {
    return refuse('conflict', `${old.name} is not waiting for you to mend it.`, 'not-returned');
  }
  return seeking(act, { ...old, ...built }, false, ({ status }) =>
    together(
      { ...changing(old, { ...built, status, returned: false, sittingOut: false }), created: id },
      paying(act, old, { points: points - old.points, kind: 'edit', why: fact('builtAgain') }),
    ),
  );
}

function numbered(name: string, number: number) {
  const suffix = ` ${number}`;
  const stem = Array.from(name.replace(/ \d+$/, '')).slice(0, limits.nameLength - suffix.length);
  return stem.join('') + suffix;
}

/** The next numbers that no rival has after this name. 1 stands for the name as it is. */
function freeNumbers(name: string, count: number, rivals: Character[]) {
  const names = new Set(rivals.map((rival) => nameKey(rival.name)));
  const numbers: number[] = [];
  for (let number = 1; numbers.length < count; number++) {
    const key = nameKey(number === 1 ? name : numbered(name, number));
    if (!names.has(key)) numbers.push(number);
    names.add(key);
  }
  return numbers;
}

function several(act: Act, built: Built, count: number): Effects | Refused {
  const named = (name: string, number: number) => (number === 1 ? name : numbered(name, number));
  const numbers = freeNumbers(built.name, count, Object.values(act.table.characters));
  return (
    roomFor(act, count) ??
    together(
      ...numbers.map((number) =>
        arriving(
          act,
          newCharacter(act, {
            ...built,
            name: named(built.name, number),
            alias: built.alias && named(built.alias, number),
          }),
        ),
      ),
    )
  );
}

export const createCharacter: Decider<'createCharacter'> = (act, fields) => {
  const { name, description = '', seat, points, count, mends, alias, look } = fields;
  const { ruleset } = act.table;
  if (!isGm(act.seat) && (seat !== undefined || points !== undefined)) {
    return onlyTheGm(act.table, 'give a new character a seat or points');
  }
  if ((alias ?? fields.scene) !== undefined && !isGm(act.seat))
    return onlyTheGm(act.table, 'give a character a public label or a scene');
  const scene = fields.scene === undefined ? undefined : findScene(act, fields.scene);
  if (isRefused(scene)) return refusedAt(scene, 'scene');
  if (count !== undefined && !isGm(act.seat)) return onlyTheGm(act.table, 'make several characters at once');
  if (count !== undefined && (seat ?? mends) !== undefined) {
    return refuse('invalid', 'Characters that are made by the number have no player.', 'count-with-player', ['count']);
  }
  const sheet = sheetFrom(ruleset, fields);
  if (isRefused(sheet)) return sheet;
  const { purse, faults } = isGm(act.seat) ? { purse: points ?? 0, faults: [] } : appraise(ruleset, sheet);
  if (faults[0] !== undefined) return refuse('against-rules', faults[0], 'build-not-allowed');
  const built = {
    name,
    description,
    sheet,
    points: purse,
    ...(alias !== undefined && { alias }),
    ...(look && { look }),
  };
  if (mends !== undefined) return mend(act, mends, built);
  const arrivals = count === undefined ? admit(act, newCharacter(act, built), { seat }) : several(act, built, count);
  if (isRefused(arrivals) || !scene) return arrivals;
  const newcomers = (arrivals.events ?? []).flatMap((event) =>
    event.type === 'characterCreated' ? event.character.id : [],
  );
  return together(arrivals, preparing(scene, { cast: [...(scene.cast ?? []), ...newcomers] }));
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
    return refuse('conflict', `${character.name} is taken. Pick another, or give this one a new name.`, 'name-taken', [
      'name',
    ]);
  return admit(act, character, { seat });
};

/** The copies are the GM's, and as secret as the original if that is the GM's too. */
export const copyCharacter: Decider<'copyCharacter'> = (act, { character: id, copies }) => {
  const original = roomFor(act, copies) ?? findCharacter(act, id);
  if (isRefused(original)) return original;
  const { sheet, points, items, gear, description, portrait, look, alias, known, formulas } = original;
  const { woundLimit, trackSizes, attacksWith, defendsWith } = original;
  const copied = { sheet, points, items, gear, description, portrait, look, known, formulas };
  const fighting = { woundLimit, trackSizes, attacksWith, defendsWith };
  const shown = original.shown && original.seat === undefined;
  // Secret names must not shift the numbers that players see.
  const rivals = Object.values(act.table.characters).filter(
    (other) => isNamedInPublic(other) || !isNamedInPublic({ shown, known }),
  );
  const made = freeNumbers(original.name, copies, rivals).map((number) => {
    const names = { name: numbered(original.name, number), alias: alias && numbered(alias, number) };
    return arriving(act, newCharacter(act, { ...names, ...copied, ...fighting, shown }));
  });
  return together(...made);
};

export type Imported = Omit<PortableCharacter, 'portraitBase64'> & { picture?: Upload };

/** Lines of a file that have the same name are one stack. They get their ids when the character arrives. */
export function stacked(items: Omit<Item, 'id'>[]): Item[] {
  const stacks = new Map<string, Item>();
  for (const item of items) {
    const stack = stacks.get(nameKey(item.name)) ?? { ...item, id: '', quantity: 0 };
    stacks.set(nameKey(item.name), { ...stack, quantity: Math.min(limits.quantity, stack.quantity + item.quantity) });
  }
  return [...stacks.values()];
}

/**
 * A player's import always waits for the GM, since anyone can edit a file. Its portrait has the id of the character,
 * so that the picture's bytes are stored in the same step, under what was created.
 */
export function importing(act: Act, { notes, picture, items = [], ...file }: Imported): Effects | Refused {
  const character = newCharacter(act, { ...file, items: stacked(items) });
  const { id } = character;
  const added = picture && addingPicture(act, id, picture);
  if (isRefused(added)) return added;
  const admitted = admit(act, added ? { ...character, portrait: id } : character, { imported: true });
  if (isRefused(admitted)) return admitted;
  return together(added, admitted, { records: notes ? noteRecord(id, { text: notes, revision: 1 }) : undefined });
}
