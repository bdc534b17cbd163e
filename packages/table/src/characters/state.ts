import { controls, type Character, type Id } from '@plotpoint/protocol';
import { healthOf, isRefused, refuse, type Refused, type Ruleset } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import type { Act } from '../kernel/act';
import { isGm, youOf } from '../kernel/audience';
import { lookUp } from '../kernel/by-id';

type Asker = Pick<Act, 'table' | 'seat'>;

export const isNamedInPublic = ({ shown, known }: Pick<Character, 'shown' | 'known'>) => shown || known === true;

/** Players have it in `known`. */
export const isKnown = ({ shown, known, status }: Pick<Character, 'shown' | 'known' | 'status'>) =>
  known === true && !shown && status === 'ready';

/** How hurt it looks to someone who has it before them. A stranger that is down misses its turns, so that shows. */
export function visibleHealth(ruleset: Ruleset, character: Character) {
  const health = healthOf(ruleset, character);
  return isNamedInPublic(character) || health === 'down' ? health : undefined;
}

/** As much as players now know of its health. */
export const publicHealth = ({ ruleset, fight }: Table, character: Character) =>
  character.shown || isKnown(character) || fight?.order.includes(character.id)
    ? visibleHealth(ruleset, character)
    : undefined;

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
