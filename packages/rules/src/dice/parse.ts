import { limits } from '../limits';
import { isRefused, refuse, type Refused } from '../refusal';
import { diceIn, textOf, type Formula } from './formula';
import { criticalRange } from './misreadings';
import { readEnding } from './read-ending';
import type { Stats } from './read-stat';
import { readSum, sumReaderOf } from './read-sum';
import { excess, mistake, nextAt, rewritten, type Mistake } from './reader';

export interface FormulaRefused extends Refused {
  /** Where the mistake is in the typed text, as `slice` counts. The length is 0 where something is missing. */
  at: number;
  length: number;
  /** Whole formulas to offer instead. Each of them parses, and the message names them. */
  suggestions: string[];
}

export function parseFormula(typed: string, stats?: Stats): Formula | FormulaRefused {
  const result = readFormula(typed, stats);
  if (!isRefused(result)) return result;
  const { refusal, at, end, guesses } = result;
  const suggestions = guesses.map((guess) => guess.trim()).filter((guess) => !isRefused(readFormula(guess, stats)));
  const offer = suggestions.length > 0 ? ` Try ${suggestions.map((text) => `“${text}”`).join(' or ')}.` : '';
  return { ...refuse(refusal.code, refusal.message + offer, refusal.reason), at, length: end - at, suggestions };
}

const TOO_LONG = `A formula can be at most ${limits.formulaLength} characters long.`;

// Room for the longest emoji. Without it, one letter under a heap of accents could be of any size.
const UNITS_PER_CHARACTER = 16;

/** Where the text passes the limit on its length, if it does. */
function overflowAt(typed: string): number | undefined {
  if (typed.length <= limits.formulaLength) return undefined;
  const most = limits.formulaLength * UNITS_PER_CHARACTER;
  const characters = [...new Intl.Segmenter().segment(typed.slice(0, most))];
  return characters[limits.formulaLength]?.index ?? (typed.length > most ? most : undefined);
}

function readFormula(typed: string, stats: Stats | undefined): Formula | Mistake {
  const overflow = overflowAt(typed);
  if (overflow !== undefined) return excess({ at: overflow, end: typed.length }, TOO_LONG);

  const reader = sumReaderOf(typed, stats);
  const at = nextAt(reader);
  if (at === typed.length) return mistake({ at, end: at }, 'There is nothing to roll. Type dice, such as 2d6+1.');
  const sum = readSum(reader);
  if (isRefused(sum)) return sum;
  const span = { at, end: reader.at };
  const root = sum.term;
  const text = textOf(root);
  if (diceIn(root).length === 0) {
    const guesses = root.kind === 'number' ? [rewritten(reader, span, `1d${text}`)] : [];
    return mistake(span, 'There are no dice to roll.', guesses);
  }
  if (text.length > limits.formulaLength) return excess(span, `${TOO_LONG} Written in full, this one is longer.`);

  const ending = criticalRange(reader, root) ?? readEnding(reader, span);
  if (isRefused(ending)) return ending;
  const { label: words, ...target } = ending;
  const label = [...reader.notes, words].filter(Boolean).join(', ');
  const named = [...new Set(reader.named)];
  return { text, ...(label && { label }), ...target, ...(named.length > 0 && { stats: named }), root };
}
