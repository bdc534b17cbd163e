import type { Character, Id, Seat } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import { isGm, type Act } from '../act';
import { keeping, lookUp } from '../by-id';
import { memo } from '../memo';
import type { Table } from '../table';

type Asker = Pick<Act, 'table' | 'seat'>;

export const shownCharacters = memo((characters: Table['characters']) =>
  Object.values(characters).every(({ shown }) => shown) ? characters : keeping(characters, ({ shown }) => shown),
);

/** What players call it. */
export const publicName = ({ shown, name, alias }: Character) => (shown ? name : (alias ?? 'A stranger'));

/** Who is told of what happens to it, as a line's `for`. */
export const audienceOf = ({ shown }: Character): Id[] | undefined => (shown ? undefined : []);

export const mayActFor = (seat: Seat, character: Character) => isGm(seat) || character.seat === seat.id;

/** A secret character and a missing one get the same refusal. */
export function findCharacter({ table, seat }: Asker, id: Id): Character | Refused {
  const character = lookUp(table.characters, id);
  return character && (character.shown || isGm(seat))
    ? character
    : refuse('not-found', 'This table has no such character.', 'no-such-character');
}

export function findOwn(asker: Asker, id: Id): Character | Refused {
  const character = findCharacter(asker, id);
  if (isRefused(character) || mayActFor(asker.seat, character)) return character;
  return refuse('forbidden', `${character.name} is not your character.`, 'not-your-character');
}

/** The asker's own character, and neither waiting for approval nor retired. */
export function findInPlay(asker: Asker, id: Id): Character | Refused {
  const character = findOwn(asker, id);
  if (isRefused(character) || character.status === 'ready') return character;
  const state = character.status === 'waiting' ? 'is still waiting for approval' : 'is retired';
  return refuse('conflict', `${character.name} ${state}.`, 'not-in-play');
}

export function findAllInPlay(asker: Asker, ids: Id[]): Character[] | Refused {
  const found = ids.map((id) => findInPlay(asker, id));
  return found.find(isRefused) ?? found.flatMap((character) => (isRefused(character) ? [] : character));
}
