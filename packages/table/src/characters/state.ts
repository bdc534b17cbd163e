import { controls, type Character, type Id } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import type { Act } from '../kernel/act';
import { isGm, youOf } from '../kernel/audience';
import { lookUp } from '../kernel/by-id';

type Asker = Pick<Act, 'table' | 'seat'>;

/** What players call it. */
export const publicName = ({ shown, name, alias }: Pick<Character, 'shown' | 'name' | 'alias'>) =>
  shown ? name : (alias ?? 'A stranger');

/** Who is told of what happens to it, as a line's `for`. */
export const audienceOf = ({ shown }: Character): Id[] | undefined => (shown ? undefined : []);

/** A secret character and a missing one get the same refusal. */
export function findCharacter({ table, seat }: Asker, id: Id): Character | Refused {
  const character = lookUp(table.characters, id);
  return character && (character.shown || isGm(seat))
    ? character
    : refuse('not-found', 'This table has no such character.', 'no-such-character');
}

export function findOwn(asker: Asker, id: Id): Character | Refused {
  const character = findCharacter(asker, id);
  if (isRefused(character) || controls(youOf(asker.seat), character)) return character;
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
