import {
  isInParty,
  type Call,
  type Character,
  type CheckView,
  type Fields,
  type Id,
  type View,
} from '@plotpoint/protocol';
import { difficultyFromWord, ratingOf, termsFor } from '@plotpoint/rules';

/** A call while the GM is still composing it. */
export interface Draft extends Partial<Call> {
  /** Without these it goes to the whole party. */
  characters?: Id[];
  /** A difficulty word, which follows the stat and the character until a number is picked. */
  word?: string;
  replaces?: Id;
  proposal?: Id;
}

export type Cast = Pick<View, 'ruleset' | 'characters'>;

export const calledBy = ({ characters }: Cast, draft: Draft) =>
  draft.characters?.flatMap((id) => (characters[id]?.status === 'ready' ? [characters[id]] : [])) ??
  Object.values(characters).filter(isInParty);

export const insteadFor = ({ instead }: Draft, { id }: Character) =>
  instead?.find(({ character }) => character === id)?.stat;

export const termsIn = ({ ruleset }: Cast, draft: Draft, character: Character) =>
  termsFor(ruleset, character, insteadFor(draft, character) ?? draft.stat, draft.bonus);

/** A word is read for the first character, and the rest share the number that it gives. */
export function difficultyOf(cast: Cast, draft: Draft) {
  const word = cast.ruleset.difficultyWords.find(({ name }) => name === draft.word);
  const [first] = calledBy(cast, draft);
  if (word && first) return difficultyFromWord(word, ratingOf(termsIn(cast, draft, first)));
  return draft.difficulty ?? cast.ruleset.defaultDifficulty ?? undefined;
}

/** The call that a draft makes, or what it still lacks. */
export function callOf(cast: Cast, draft: Draft): Fields<'callCheck'> | { lacks: string } {
  const { stat, secrecy, bonus, replaces, proposal } = draft;
  const characters = calledBy(cast, draft).map(({ id }) => id);
  const difficulty = difficultyOf(cast, draft);
  if (characters.length === 0) return { lacks: 'Nobody to call yet' };
  if (!stat && !cast.ruleset.dice) return { lacks: 'Pick a stat' };
  if (difficulty === undefined) return { lacks: 'Pick a difficulty' };
  const filled = (text = '') => (text.trim() === '' ? undefined : text);
  return {
    ...{ characters, stat, difficulty, secrecy, bonus, replaces, proposal },
    reason: filled(draft.reason),
    clue: filled(draft.clue),
    goal: characters.length > 1 ? draft.goal : undefined,
    instead: draft.instead?.filter(({ character }) => characters.includes(character)),
  };
}

/** The draft that would make this check again. */
export function draftOf({ stat, difficulty, secrecy, reason, goal, clue, results }: CheckView): Draft {
  const attempts = Object.entries(results);
  return {
    ...{ stat, difficulty, secrecy, reason, goal, clue },
    characters: Object.keys(results),
    bonus: attempts[0]?.[1].terms?.bonus || undefined,
    instead: attempts.flatMap(([character, { stat }]) => (stat ? [{ character, stat }] : [])),
  };
}
