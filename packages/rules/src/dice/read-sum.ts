import { limits } from '../limits';
import { isRefused } from '../refusal';
import { averageThrows } from './dice';
import { negativeOf, operationOf, type Operator, type Term } from './formula';
import { combineRanges, rangeOf, type Range } from './range';
import { readDice } from './read-dice';
import { excess, mistake, nextAt, nextSpan, peek, rewritten, take, typedAt, wholeNumber } from './reader';
import type { Mistake, Reader, Span } from './reader';

/** A reader, and what the arithmetic read so far has left to remember. */
export interface SumReader extends Reader {
  throws: number;
  /** Labels in square brackets that follow something other than dice. */
  notes: string[];
  /** The latest group of dice. */
  lastDice?: Span & { count: number };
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
  const term = readDice(reader) ?? readNumber(reader);
  if (isRefused(term)) return term;
  const fraction = /^[.,]\d+/.exec(reader.plain.slice(reader.at));
  if (fraction) {
    const message = 'Use whole numbers, without a point or a comma. To halve something, divide it by 2.';
    return mistake({ at, end: reader.at + fraction[0].length }, message);
  }
  if (term.kind === 'dice') {
    reader.lastDice = { at, end: reader.at, count: term.count };
    reader.throws += averageThrows(term);
    if (reader.throws > limits.formulaDice + ROUNDING) return excess(reader.lastDice, TOO_MANY_DICE);
  }
  return { term, range: rangeOf(term, limits.formulaDice) };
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
