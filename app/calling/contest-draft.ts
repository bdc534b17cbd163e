import { isInParty, type Character, type Fields, type SavedContest } from '@plotpoint/protocol';
import { chanceText, chancesAgainst, ratingOf, signed, statLabel, termsFor } from '@plotpoint/rules';
import type { Cast, Lacking } from './draft';
import type { Prospect } from './forecast';

export type Side = SavedContest['sides'][number];
export type ContestDraft = Pick<SavedContest, 'sides' | 'reason'>;

/** A side whose character has left play is open again. */
export function characterOn({ characters }: Cast, { character = '' }: Side) {
  return characters[character]?.status === 'ready' ? characters[character] : undefined;
}

export function termsOn(cast: Cast, side: Side) {
  const character = characterOn(cast, side);
  return character && termsFor(cast.ruleset, character, side.stat, side.bonus);
}

/** The contest that a draft makes, or what it still lacks. */
export function contestOf(cast: Cast, { sides, reason }: ContestDraft): Fields<'callContest'> | Lacking {
  const [one, other] = sides.map((side) => characterOn(cast, side)?.id);
  if (one === undefined || other === undefined) return { lacks: 'Pick both sides' };
  if (one === other) return { lacks: 'Pick two different characters' };
  if (!cast.ruleset.dice && sides.some(({ stat }) => !stat)) return { lacks: 'Pick a stat for each side' };
  return {
    sides: [
      { ...sides[0], character: one },
      { ...sides[1], character: other },
    ],
    reason: reason?.trim() || undefined,
    automatic: true,
  };
}

/** `Sneak against Guard’s Listen` */
export function contestTitle(cast: Cast, { sides }: ContestDraft, isolate = (name: string) => name) {
  const [one, other] = sides.map((side) => {
    const [name, stat] = [characterOn(cast, side)?.name, side.stat && statLabel(cast.ruleset, side.stat)];
    return [name, stat].flatMap((part) => (part ? isolate(part) : [])).join('’s ') || 'anyone';
  });
  return `Contest: ${one ?? ''} against ${other ?? ''}`;
}

/** How the first side stands against the second, or each of the party would on a side that is open. */
export function contestProspects(cast: Cast, { sides }: ContestDraft): (Prospect & { character: Character })[] {
  const [near, far] = characterOn(cast, sides[1]) ? sides : [sides[1], sides[0]];
  const [rival, theirs] = [characterOn(cast, far), termsOn(cast, far)];
  if (!theirs) return [];
  const only = characterOn(cast, near);
  const entrants = only ? [only] : Object.values(cast.characters).filter((each) => isInParty(each) && each !== rival);
  return entrants.map((character) => {
    const terms = termsFor(cast.ruleset, character, near.stat, near.bonus);
    if (cast.ruleset.dice)
      return { character, text: chanceText(chancesAgainst(cast.ruleset, terms, { terms: theirs }).success) };
    const lead = ratingOf(terms) - ratingOf(theirs);
    return {
      character,
      text: lead === 0 ? 'level' : signed(lead),
      colour: ['text-bad', '', 'text-good'][Math.sign(lead) + 1],
    };
  });
}
