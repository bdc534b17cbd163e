import { attemptText, type CheckView, type Id, type Secrecy } from '@plotpoint/protocol';
import { difficultyText, statLabel, type Ruleset } from '@plotpoint/rules';

export const secrecyWords: Record<Secrecy, { name: string; means: string }> = {
  open: { name: 'Open', means: 'Everyone sees everything.' },
  hidden: { name: 'Hidden', means: 'Players see the outcome, but not the difficulty.' },
  blind: { name: 'Blind', means: 'Players answer, but see neither the difficulty nor the outcome.' },
  silent: { name: 'Silent', means: 'It resolves at once, and players never learn of it.' },
};

const againstOf = ({ difficulty, dice }: CheckView) =>
  difficulty === undefined ? undefined : difficultyText(dice !== null, difficulty);

/** `Lockpicking against 7` */
export function checkTitle(ruleset: Ruleset, check: CheckView) {
  if (check.contest) return 'Contest';
  const against = againstOf(check);
  return `${check.stat ? statLabel(ruleset, check.stat) : 'A plain roll'}${against ? ` against ${against}` : ''}`;
}

/** `Lockpicking 4 against 7` */
export function attemptTitle(ruleset: Ruleset, check: CheckView, character: Id) {
  const rival = check.contest && Object.entries(check.results).find(([id]) => id !== character)?.[1].name;
  const terms = check.results[character]?.terms;
  const attempt = attemptText(ruleset, terms, rival ?? againstOf(check));
  return terms?.label === undefined ? `A plain roll ${attempt}`.trim() : attempt;
}
