import {
  isInParty,
  type Call,
  type Character,
  type CheckView,
  type Fields,
  type Id,
  type Order,
  type SavedCall,
  type View,
} from '@plotpoint/protocol';
import {
  difficultyForEach,
  difficultyFromWord,
  difficultyWordNamed,
  ratingOf,
  standsAlone,
  termsFor,
  type Stat,
} from '@plotpoint/rules';

/** A call while the GM is still composing it. */
export interface Draft extends Partial<Call> {
  /** Without these it goes to the whole party. */
  characters?: Id[];
  /** A difficulty word, which follows the stat and the character until a number is picked. */
  word?: string;
  replaces?: Id;
  proposal?: Id;
  /** The prepared call that it began as, which it marks as used. */
  prepared?: Id;
}

export const isBegun = (draft: Draft) => Object.values(draft).some((value) => value !== undefined && value !== '');

const originOf = ({ replaces, proposal, prepared }: Draft) => replaces ?? proposal ?? prepared;

/** No draft is lost to another. One that comes from the same call or proposal is taken up as it was left. */
export function withOnTop(drafts: Draft[], next: Draft) {
  const origin = originOf(next);
  const top = drafts.find((draft) => origin !== undefined && originOf(draft) === origin) ?? next;
  return [top, ...drafts.filter((draft) => draft !== top)];
}

export type Cast = Pick<View, 'ruleset' | 'characters'>;

export const calledBy = ({ characters }: Cast, draft: Draft) =>
  draft.characters?.flatMap((id) => (characters[id]?.status === 'ready' ? [characters[id]] : [])) ??
  Object.values(characters).filter(isInParty);

export const insteadFor = ({ instead }: Draft, { id }: Character) =>
  instead?.find(({ character }) => character === id)?.stat;

/** With one character called, the stat that is shown is the one that it will use. */
export function statShown(cast: Cast, draft: Draft) {
  const [only, other] = calledBy(cast, draft);
  return (only && !other ? insteadFor(draft, only) : undefined) ?? draft.stat;
}

export const withStat = (cast: Cast, draft: Draft, stat: Stat | undefined): Draft =>
  calledBy(cast, draft).length > 1 ? { stat } : { stat, instead: undefined };

export const termsIn = ({ ruleset }: Cast, draft: Draft, character: Character) =>
  termsFor(ruleset, character, insteadFor(draft, character) ?? draft.stat, draft.bonus);

/** A word is read for the first character, and the rest share the number that it gives. */
export function difficultyOf(cast: Cast, draft: Draft) {
  if (!cast.ruleset.hasDifficulty) return 0;
  const word = difficultyWordNamed(cast.ruleset, draft.wordForEach ?? draft.word);
  const [first] = calledBy(cast, draft);
  if (word) return difficultyFromWord(cast.ruleset, word, first ? ratingOf(termsIn(cast, draft, first)) : 0);
  return draft.difficulty ?? cast.ruleset.defaultDifficulty ?? undefined;
}

/** What one character is up against, which is its own number if a word is called for each. */
export function difficultyFor(cast: Cast, draft: Draft, character: Character) {
  const word = difficultyWordNamed(cast.ruleset, draft.wordForEach);
  return word ? difficultyForEach(cast.ruleset, word, termsIn(cast, draft, character)) : difficultyOf(cast, draft);
}

/** A changed call also counts those who have answered, and a saved one for the party whoever is in it by then. */
export const isForGroup = (cast: Cast, draft: Draft) =>
  !draft.characters || calledBy(cast, draft).length > 1 || (draft.goal !== undefined && draft.replaces !== undefined);

export interface Lacking {
  lacks: string;
}

/** A draft as it is saved, for which the party need not have arrived yet. */
export function savedOf(cast: Cast, draft: Draft): Omit<SavedCall, 'id'> | Lacking {
  const { stat, move, secrecy, bonus } = draft;
  const called = calledBy(cast, draft).map(({ id }) => id);
  const difficulty = difficultyOf(cast, draft);
  if (draft.characters && called.length === 0) return { lacks: 'Pick who' };
  if (!stat && !standsAlone(cast.ruleset.dice)) return { lacks: 'Pick a stat' };
  if (difficulty === undefined) return { lacks: 'Pick a difficulty' };
  const filled = (text = '') => (text.trim() === '' ? undefined : text);
  return {
    ...{ stat, move, secrecy, bonus },
    difficulty: cast.ruleset.hasDifficulty ? difficulty : undefined,
    wordForEach: difficultyWordNamed(cast.ruleset, draft.wordForEach)?.name,
    characters: draft.characters && called,
    reason: filled(draft.reason),
    clue: filled(draft.clue),
    goal: isForGroup(cast, draft) ? draft.goal : undefined,
    instead: draft.instead?.filter(({ character }) => called.includes(character)),
  };
}

/** The call that a draft makes, or what it still lacks. */
export function callOf(cast: Cast, draft: Draft): Fields<'callCheck'> | Lacking {
  const characters = calledBy(cast, draft).map(({ id }) => id);
  if (characters.length === 0 && !draft.characters) return { lacks: 'Nobody to call yet' };
  const call = savedOf(cast, draft);
  if ('lacks' in call) return call;
  const { replaces, proposal, prepared } = draft;
  return { ...call, characters, automatic: true, replaces, proposal, ...(prepared && { prepared, again: true }) };
}

/** A prepared call in the composer, to be sent with changes that are for this once. */
export function draftFrom({ id, ...saved }: SavedCall): Draft {
  const { characters, stat, move, difficulty, secrecy, reason, bonus, goal, clue, instead } = saved;
  return { characters, stat, move, difficulty, secrecy, reason, bonus, goal, clue, instead, prepared: id };
}

/** The draft that would make this check again, as secret as it was called. */
function draftOf(check: CheckView): Draft {
  const { stat, move, difficulty, wordForEach, secrecy, calledAs, reason, goal, clue, results } = check;
  const attempts = Object.entries(results).filter(([, { carried }]) => !carried);
  return {
    ...{ stat, difficulty, wordForEach, reason, goal, clue },
    move: move?.id,
    secrecy: calledAs ?? secrecy,
    characters: Object.keys(results),
    bonus: attempts[0]?.[1].terms?.bonus || undefined,
    instead: attempts.flatMap(([character, { stat }]) => (stat ? [{ character, stat }] : [])),
  };
}

/** The draft that changes an open check for those who have yet to answer. */
export const changeOf = (check: CheckView): Draft => ({
  ...draftOf(check),
  characters: Object.keys(check.results).filter((character) => check.results[character]?.status === 'pending'),
  replaces: check.id,
});

export function repeatOf(cast: Cast, check: CheckView): Order | undefined {
  const [one, other] = Object.entries(check.results).map(([character, { stat, terms }]) => ({
    character,
    stat,
    bonus: terms?.bonus,
  }));
  if (check.contest)
    return one && other && { type: 'callContest', sides: [one, other], reason: check.reason, automatic: true };
  const call = callOf(cast, draftOf(check));
  return 'lacks' in call ? undefined : { type: 'callCheck', ...call };
}
