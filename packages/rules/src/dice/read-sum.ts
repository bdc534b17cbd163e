import { limits } from '../limits';
import { sumOf } from '../game-dice';
import { isRefused } from '../refusal';
import { averageThrows, type Dice } from './dice';
import { diceIn, negativeOf, operationOf, textOf, type Operator, type Term } from './formula';
import { combineRanges, rangeOf, type Range } from './range';
import { DIE_LETTERS, flawOfSelection, MODIFIER, readDice, readSelection } from './read-dice';
import { readStat, type Stats } from './read-stat';
import { excess, mistake, nextAt, nextSpan, peek, readerOf, rewritten, take, typedAt, wholeNumber } from './reader';
import type { Mistake, Reader, Span } from './reader';

/** A reader, and what the arithmetic read so far has left to remember. */
export interface SumReader extends Reader {
  throws: number;
  stats?: Stats;
  /** The stats that it names, as the sheet writes them. */
  named: string[];
  /** How many braces are open. Within them a comma parts two sums. */
  braces: number;
  /** Labels in square brackets that follow something other than dice. */
  notes: string[];
  /** The groups of dice that modifiers could follow, each with its place. */
  groups: (Span & { dice: Dice })[];
}

/** A reader that stands where the arithmetic should start. */
export function sumReaderOf(typed: string, stats?: Stats): SumReader {
  const reader = { ...readerOf(typed), throws: 0, stats, named: [], braces: 0, notes: [], groups: [] };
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

const TOO_LARGE = 'The total could be too large to count exactly.';
const isCountable = ({ min, max }: Range) => Number.isSafeInteger(min) && Number.isSafeInteger(max);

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
    if (!isCountable(range)) return excess({ at: start, end: reader.at }, TOO_LARGE);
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
  const part = peek(reader, /^\(/) ? readBracket(reader) : peek(reader, /^\{/) ? readSet(reader) : readValue(reader);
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
  return unclosed(reader, at, ')');
}

function unclosed(reader: Reader, at: number, closer: string): Mistake {
  if (reader.plain.includes(closer, reader.at)) {
    const span = nextSpan(reader);
    return mistake(span, `“${typedAt(reader, span)}” does not belong inside the brackets.`);
  }
  const closed = rewritten(reader, { at: reader.at, end: reader.at }, closer);
  return mistake({ at, end: at + 1 }, 'This bracket is never closed.', [closed]);
}

/** `{1d8!,1d6!}kh1` rolls each sum, and keeps the highest. */
function readSet(reader: SumReader): Part | Mistake {
  const at = nextAt(reader);
  reader.at = at + 1;
  reader.braces++;
  const parts: Part[] = [];
  do {
    const part = readSum(reader);
    if (isRefused(part)) return part;
    parts.push(part);
  } while (take(reader, /^[,;]/));
  reader.braces--;
  const inside = { at: at + 1, end: reader.at };
  if (!take(reader, /^\}/)) return unclosed(reader, at, '}');
  const braced = { at, end: reader.at };
  const name = peek(reader, /^[kd]/) && take(reader, MODIFIER);
  const select = name && readSelection(reader, name);
  if (isRefused(select)) return select;
  const span = { at, end: reader.at };
  // Some tools keep among the dice of a lone sum.
  if (parts.length < 2)
    return mistake(span, 'Braces need two or more sums, with commas between them.', [
      rewritten(reader, braced, typedAt(reader, inside)),
    ]);
  const flaw = flawOfSelection(select, parts.length);
  if (flaw) return mistake(span, flaw);
  const reach = sumOf(parts.map(({ range }) => Math.max(-range.min, range.max)));
  if (!isCountable({ min: -reach, max: reach })) return excess(span, TOO_LARGE);
  const term: Term = { kind: 'set', parts: parts.map((part) => part.term), ...(select && { select }) };
  return { term, range: rangeOf(term, limits.formulaDice) };
}

/** A stat's score. A minus and a bare word may be a dash and a label, so there it takes its `@`. */
export function readScore(
  reader: SumReader,
  mayBeBare = reader.plain[reader.at - 1] !== '-',
): number | Mistake | undefined {
  const stat = readStat(reader, reader.stats, mayBeBare);
  if (!stat || isRefused(stat)) return stat;
  reader.named.push(stat.name);
  return stat.value;
}

function readValue(reader: SumReader): Part | Mistake {
  const at = nextAt(reader);
  const term = readDigitDice(reader) ?? readDice(reader) ?? readNumber(reader);
  if (isRefused(term)) return term;
  const fraction = (reader.braces > 0 ? /^\.\d+/ : /^[.,]\d+/).exec(reader.plain.slice(reader.at));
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

function readNumber(reader: SumReader): Term | Mistake {
  const digits = take(reader, /^\d+/);
  const value = digits ? wholeNumber(digits.text, digits) : (readScore(reader) ?? missingValue(reader));
  if (isRefused(value)) return value;
  return value < 0 ? negativeOf({ kind: 'number', value: -value }) : { kind: 'number', value };
}

function missingValue(reader: Reader): Mistake {
  const found = nextSpan(reader);
  const sign = { at: reader.at - 1, end: reader.at };
  if (!/[-+*/({,]/.test(reader.plain.charAt(sign.at))) {
    return mistake(found, 'Start with the dice to roll, such as 2d6+1.');
  }
  const message = `“${typedAt(reader, sign)}” needs a number or dice after it.`;
  if (found.at === found.end) return mistake(sign, message, [rewritten(reader, sign, '')]);
  return mistake({ at: sign.at, end: found.end }, message);
}
