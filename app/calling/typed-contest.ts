import type { ContestDraft } from './contest-draft';
import { LONGEST_LINE, readCall } from './typed-call';
import type { Scope } from './typed-parts';
import { wordsOf } from './typed-words';

// The grammar is stated under "Contests" in docs/running.md.

export type TypedContest = { draft: ContestDraft } | { mistake: string };

const VERSUS = new Set(['v', 'vs', 'versus']);

/** A line with one character on each side of "vs". Anything else, such as `wren sneak vs 7`, is not a contest. */
export function readContest(scope: Scope, text: string): TypedContest | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  const word = wordsOf(text).find(
    ({ key, quotation }, index) => index > 0 && quotation === undefined && (VERSUS.has(key) || key === 'against'),
  );
  const one = word && readCall(scope, text.slice(0, word.at));
  if (!one || 'mistake' in one || one.draft.characters?.length !== 1) return undefined;
  if (one.draft.difficulty !== undefined || one.draft.word !== undefined) return undefined;
  const other = readCall(scope, text.slice(word.end));
  const isPlain = VERSUS.has(word.key);
  if ('mistake' in other) return isPlain ? other : undefined;
  if (other.draft.characters?.length !== 1) return undefined;
  // `wren sneak against the guard` may as well be a check with a reason.
  if (!isPlain && !other.draft.stat) return undefined;

  const [near, far] = [one.draft, other.draft];
  if (far.difficulty !== undefined || far.word !== undefined) {
    return { mistake: 'A contest has no difficulty. A bonus has a sign, as in +2.' };
  }
  if ([one, other].some(({ draft: { secrecy = 'open' }, doubt }) => secrecy !== 'open' || doubt !== undefined)) {
    return { mistake: 'Everyone sees a contest, so it cannot be secret. Put a reason in quotation marks.' };
  }
  return {
    draft: {
      sides: [
        { character: near.characters?.[0], stat: near.stat ?? far.stat, bonus: near.bonus },
        { character: far.characters?.[0], stat: far.stat ?? near.stat, bonus: far.bonus },
      ],
      reason: [near.reason, far.reason].filter(Boolean).join(', '),
    },
  };
}
