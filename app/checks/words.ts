import { attemptText, type CheckView, type Id, type Secrecy } from '@plotpoint/protocol';
import { difficultyText, statLabel, type Ruleset, type Terms } from '@plotpoint/rules';

export const secrecyWords: Record<Secrecy, { name: string; means: string }> = {
  open: { name: 'Open', means: 'Everyone sees everything.' },
  hidden: { name: 'Hidden', means: 'Players see the outcome, but not the difficulty.' },
  blind: { name: 'Blind', means: 'Players answer, but see neither the difficulty nor the outcome.' },
  silent: { name: 'Silent', means: 'It resolves at once, and players never learn of it.' },
};

type Isolate = (name: string) => string;
const asItIs: Isolate = (name) => name;

export type Called = Partial<Pick<CheckView, 'stat' | 'difficulty' | 'wordForEach' | 'dice'>> & {
  /** A call that has not been made names its move by id. */
  move?: CheckView['move'] | string;
};

function withMove({ moves }: Ruleset, move: Called['move'], title: string, isolate: Isolate) {
  const name = (typeof move === 'string' ? moves.find(({ id }) => id === move) : move)?.name;
  return name === undefined ? title : `${isolate(name)}: ${title}`;
}

/** `pool` is how many dice, where that depends on who rolls. */
export function rollText(pool: { count: number; takesLower: boolean } | null | undefined) {
  if (!pool) return 'Roll';
  return `Roll ${pool.count} ${pool.count === 1 ? 'die' : 'dice'}${pool.takesLower ? ', keep the lower' : ''}`;
}

const againstOf = ({ difficulty, dice }: Called) =>
  difficulty === undefined ? undefined : difficultyText(dice, difficulty);

/** `Lockpicking against 7`. A check brings the dice of the rules that it was called under. */
export function callTitle(ruleset: Ruleset, call: Called, isolate = asItIs) {
  const { stat, move, difficulty, dice = ruleset.dice } = call;
  // A call that was prepared under other rules may have a difficulty that these would drop.
  const against = (call.dice !== undefined || ruleset.hasDifficulty) && againstOf({ difficulty, dice });
  const terms = call.wordForEach ? `, ${isolate(call.wordForEach)} for each` : against ? ` against ${against}` : '';
  const title = `${stat ? isolate(statLabel(ruleset, stat)) : 'A plain roll'}${terms}`;
  return withMove(ruleset, move, title, isolate);
}

export const checkTitle = (ruleset: Ruleset, check: CheckView) =>
  check.contest ? 'Contest' : callTitle(ruleset, check);

export function summaryText({ passed, of, met }: NonNullable<CheckView['summary']>) {
  return `${passed} of ${of} passed${met === undefined ? '' : met ? ': the group succeeds' : ': the group fails'}`;
}

export const termsTitle = (ruleset: Ruleset, terms: Terms | undefined, against: string | undefined, isolate: Isolate) =>
  attemptText(ruleset, terms && { ...terms, label: terms.label && isolate(terms.label) }, against);

/** `Lockpicking 4 against 7` */
export function attemptTitle(ruleset: Ruleset, check: CheckView, character: Id, isolate = asItIs) {
  const rival = check.contest && Object.entries(check.results).find(([id]) => id !== character)?.[1].name;
  const { terms, carried, difficulty = check.difficulty } = check.results[character] ?? {};
  // What was answered before the call was changed stood against another difficulty.
  const attempt = termsTitle(
    ruleset,
    terms,
    rival ? isolate(rival) : carried ? undefined : againstOf({ ...check, difficulty }),
    isolate,
  );
  return withMove(
    ruleset,
    check.move,
    terms?.label === undefined ? `A plain roll ${attempt}`.trim() : attempt,
    isolate,
  );
}
