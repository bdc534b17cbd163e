import { limits } from '../limits';
import { isRefused } from '../refusal';
import { averageThrows, type Dice } from './dice';
import { diceIn, negativeOf, operationOf, textOf, type Operator, type Term } from './formula';
import { combineRanges, rangeOf, type Range } from './range';
import { DIE_LETTERS, MODIFIER, readDice } from './read-dice';
import { excess, mistake, nextAt, nextSpan, peek, readerOf, rewritten, take, typedAt, wholeNumber } from './reader';
import type { Mistake, Reader, Span } from './reader';

/** A reader, and what the arithmetic read so far has left to remember. */
export interface SumReader extends Reader {
  throws: number;
  /** Labels in square brackets that follow something other than dice. */
  notes: string[];
  /** The groups of dice that modifiers could follow, each with its place. */
  groups: (Span & { dice: Dice })[];
}

/** A reader that stands where the arithmetic should start. */
export function sumReaderOf(typed: string): SumReader {
  const reader = { ...readerOf(typed), throws: 0, notes: [], groups: [] };
  take(reader, /^\/r(?:oll)?(?![a-ce-z])/);
  return reader;
}

interface Part {
  term: Term;
  range: Range;
}

export const TOO_MANY_DICE = `A formula can roll at most ${limits.formulaDice} dice, counting rerolls and explosions.`;

// An average that is exactly the limit must not pass it by a rounding error.
const ROUNDING = 1e-6;

export const readSum = (reader: SumReader): Part | Mistake => readChain(reader, /^[+-]/, readProduct);

const readProduct = (reader: SumReader): Part | Mistake => readChain(reader, /^[*/]/, readSigned);

function readChain(reader: SumReader, signs: RegExp, readPart: typeof readSum): Part | Mistake {
  const start = nextAt(reader);
  let left = readPart(reader);
  while (!isRefused(left)) {
    const sign = take(reader, signs);
    if (!sign) break;
    const operator = sign.text as Operator;
    const rightAt = nextAt(reader);
    const right = readPart(reader);
    if (isRefused(right)) return right;
    if (operator === '/' && right.range.min <= 0 && right.range.max >= 0) {
      const message = 'A formula cannot divide by zero, or by something whose range includes zero.';
      return mistake({ at: rightAt, end: reader.at }, message);
    }
    const range = combineRanges(operator, left.range, right.range);
    if (!Number.isSafeInteger(range.min) || !Number.isSafeInteger(range.max)) {
      return excess({ at: start, end: reader.at }, 'The total could be too large to count exactly.');
    }
    left = { term: operationOf(operator, left.term, right.term), range };
  }
  return left;
}

function readSigned(reader: SumReader): Part | Mistake {
  const sign = take(reader, /^[+-]/);
  const part = sign ? readSigned(reader) : readLabelled(reader);
  if (isRefused(part) || sign?.text !== '-') return part;
  return { term: negativeOf(part.term), range: { min: -part.range.max, max: -part.range.min } };
}

function readLabelled(reader: SumReader): Part | Mistake {
  const part = peek(reader, /^\(/) ? readBracket(reader) : readValue(reader);
  if (isRefused(part)) return part;
  const tag = take(reader, /^\[[^\]]*(\])?/);
  if (!tag) return part;
  if (!tag.groups[0]) return mistake(tag, 'This square bracket is never closed.', [`${reader.typed.trimEnd()}]`]);
  const label = typedAt(reader, tag).slice(1, -1).trim();
  if (!label) return part;
  if (part.term.kind === 'dice' && !part.term.label) return { ...part, term: { ...part.term, label } };
  reader.notes.push(label);
  return part;
}

function readBracket(reader: SumReader): Part | Mistake {
  const at = nextAt(reader);
  reader.at = at + 1;
  const part = readSum(reader);
  if (isRefused(part) || take(reader, /^\)/)) return part;
  if (reader.plain.includes(')', reader.at)) {
    const span = nextSpan(reader);
    return mistake(span, `“${typedAt(reader, span)}” does not belong inside the brackets.`);
  }
  const closed = rewritten(reader, { at: reader.at, end: reader.at }, ')');
  return mistake({ at, end: at + 1 }, 'This bracket is never closed.', [closed]);
}

function readValue(reader: SumReader): Part | Mistake {
  const at = nextAt(reader);
  const term = readDigitDice(reader) ?? readDice(reader) ?? readNumber(reader);
  if (isRefused(term)) return term;
  const fraction = /^[.,]\d+/.exec(reader.plain.slice(reader.at));
  if (fraction) {
    const message = 'Use whole numbers, without a point or a comma. To halve something, divide it by 2.';
    return mistake({ at, end: reader.at + fraction[0].length }, message);
  }
  if (term.kind === 'dice') reader.groups.push({ at, end: reader.at, dice: term });
  for (const dice of diceIn(term)) reader.throws += averageThrows(dice);
  if (reader.throws > limits.formulaDice + ROUNDING) return excess({ at, end: reader.at }, TOO_MANY_DICE);
  return { term, range: rangeOf(term, limits.formulaDice) };
}

const DIGIT_DICE = new RegExp(`^[d${DIE_LETTERS}] *(666?|44|88)(?!\\d)`);

/** `d66` is a die for the tens and one for the units. With a count in front, as in `1d66`, it is one large die. */
function readDigitDice(reader: Reader): Term | Mistake | undefined {
  const token = take(reader, DIGIT_DICE);
  if (!token) return undefined;
  const [digits = ''] = token.groups;
  const sides = Number(digits[0]);
  const term = Array.from(digits, (_, index): Term => {
    const [die, value] = [{ kind: 'dice', count: 1, sides } as const, 10 ** (digits.length - index - 1)];
    return value === 1 ? die : operationOf('*', die, { kind: 'number', value });
  }).reduce((sum, place) => operationOf('+', sum, place));
  if (sides === 6 && !peek(reader, MODIFIER)) return term;
  const readings = [`(${textOf(term)})`, `1d${digits}`].map((reading) => rewritten(reader, token, reading));
  return mistake(
    token,
    `“${typedAt(reader, token)}” could be a die for each digit, or one of ${digits} sides.`,
    readings,
  );
}

function readNumber(reader: Reader): Term | Mistake {
  const digits = take(reader, /^\d+/);
  if (!digits) return missingValue(reader);
  const value = wholeNumber(digits.text, digits);
  return isRefused(value) ? value : { kind: 'number', value };
}

function missingValue(reader: Reader): Mistake {
  const found = nextSpan(reader);
  const sign = { at: reader.at - 1, end: reader.at };
  if (!/[-+*/(]/.test(reader.plain.charAt(sign.at))) {
    return mistake(found, 'Start with the dice to roll, such as 2d6+1.');
  }
  const message = `“${typedAt(reader, sign)}” needs a number or dice after it.`;
  if (found.at === found.end) return mistake(sign, message, [rewritten(reader, sign, '')]);
  return mistake({ at: sign.at, end: found.end }, message);
}
