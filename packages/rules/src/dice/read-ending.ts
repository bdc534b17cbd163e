import { isRefused } from '../refusal';
import { notationInLabel } from './misreadings';
import { COMPARISON, comparisonOf, MODIFIER } from './read-dice';
import type { SumReader } from './read-sum';
import { mistake, nextAt, nextSpan, peek, restAsLabel, rewritten, take, typedAt, wholeNumber } from './reader';
import type { Mistake, Span, Token } from './reader';

interface Ending {
  target?: number;
  label?: string;
}

const VERSUS = 'v(?:s\\.?|ersus) *(-? *\\d+)(?: ?\\+(?! *[\\d(]))?';
const TARGET = new RegExp(`^${VERSUS}`);
const TARGET_AFTER_LABEL = new RegExp(` ${VERSUS} *$`);

/** Reads what follows the arithmetic: a target and a label, either of which may be missing. */
export function readEnding(reader: SumReader, sum: Span): Ending | Mistake {
  const target = readTarget(reader);
  if (isRefused(target)) return target;
  if (take(reader, /^(?:#|$)/)) return { target, label: reader.typed.slice(reader.at).trim() };

  const under = target === undefined ? undefined : peek(reader, /^or +(?:less|lower|under|below)\b/);
  if (under) return mistake(under, 'A target is a total to reach or beat, and cannot be one to stay under.');
  const words = reader.plain.slice(reader.at).replace(TARGET_AFTER_LABEL, '');
  const misread = foreignNotation(reader) ?? strayNotation(reader) ?? notationInLabel(reader, sum, words);
  if (misread) return misread;
  const late = target === undefined ? TARGET_AFTER_LABEL.exec(reader.plain) : null;
  const label = reader.typed.slice(nextAt(reader), late?.index).trim();
  const lateTarget = late ? wholeNumber(late[1] ?? '', { at: late.index, end: reader.plain.length }) : target;
  return isRefused(lateTarget) ? lateTarget : { target: lateTarget, label };
}

const followsDice = (reader: SumReader) => reader.groups.at(-1)?.end === reader.at;

function readTarget(reader: SumReader): number | Mistake | undefined {
  const versus = take(reader, TARGET);
  if (versus) return wholeNumber(versus.groups[0] ?? '', versus);

  const comparison = peek(reader, COMPARISON);
  if (!comparison) return undefined;
  const is = comparisonOf(comparison.groups[0]);
  const value = wholeNumber(comparison.groups[1] ?? '', comparison);
  if (isRefused(value)) return value;
  const couldCount = followsDice(reader) && reader.groups.at(-1)?.dice.count !== 1;
  if (is === '>=' && !couldCount) {
    reader.at = comparison.end;
    return value;
  }

  // Some tools read > as "at least", so both readings are offered.
  const atLeast = { '>': [value, value + 1], '>=': [value], '=': [value], '<': [], '<=': [] }[is];
  const counts = is === '>' ? atLeast.map((face) => `cs>=${face}`) : [`cs${is}${value}`];
  const readings = [...(followsDice(reader) ? counts : []), ...atLeast.map((total) => ` vs ${total}`)];
  const message = `Dice tools disagree on “${typedAt(reader, comparison)}”. Here cs counts dice, and vs names a total to reach or beat.`;
  return mistake(comparison, message, inPlaceOf(reader, comparison, readings));
}

const inPlaceOf = (reader: SumReader, { end }: Span, readings: string[]) =>
  readings.map((reading) => rewritten(reader, { at: reader.at, end }, reading));

/** Notation that means different things in different tools. Guessing would roll the wrong thing for someone. */
function foreignNotation(reader: SumReader): Mistake | undefined {
  const disagree = (token: Token, meanings: string, readings: string[]) =>
    mistake(token, `“${typedAt(reader, token)}” ${meanings}.`, inPlaceOf(reader, token, readings));

  const cross = peek(reader, /^x(?: *(\d+)|(?= *(?:$|[+*/<>=(]|- *d?\d)))/);
  if (cross) {
    const readings = [...(followsDice(reader) ? ['!'] : []), `*${cross.groups[0] ?? ''}`];
    return disagree(cross, 'explodes dice in some tools and multiplies in others', readings);
  }
  if (!followsDice(reader)) return undefined;
  const reroll = peek(reader, /^r(?: *([<>=]* *\d+)|(?= *$|[-+*/]))/);
  if (reroll) {
    const readings = ['ro', 'rr'].map((name) => name + (reroll.groups[0] ?? ''));
    return disagree(reroll, 'rerolls once in some tools (ro here) and until clear in others (rr here)', readings);
  }
  const drop = peek(reader, /^d(\d+)/);
  return drop && disagree(drop, 'could drop dice or add one', [`dl${drop.groups[0] ?? ''}`, `+${drop.text}`]);
}

/** What cannot start a label without a #, since it is more likely a slip in the formula. */
function strayNotation(reader: SumReader): Mistake | undefined {
  const span = nextSpan(reader);
  const quoted = `“${typedAt(reader, span)}”`;
  const gap = { at: reader.at, end: span.at };
  if (peek(reader, /^\)/)) return mistake(span, 'This bracket was never opened.', [rewritten(reader, span, '')]);
  if (peek(reader, /^(?:\d|\([-+ (]*d?\d)/)) {
    const guesses = [rewritten(reader, gap, '+'), rewritten(reader, gap, '*'), restAsLabel(reader)];
    return mistake(span, `A sign is missing before ${quoted}.`, guesses);
  }
  if (peek(reader, /^(?:vs\.?|[<>=≤≥]+) *$/)) return mistake(span, `${quoted} needs a number after it.`);
  if (peek(reader, MODIFIER)) {
    return mistake(span, `${quoted} must come straight after its dice.`, [restAsLabel(reader)]);
  }
  // Stuck to the dice, `6d10t7` gets the readings that `6d10 t7` gets.
  const isStuck = gap.at === gap.end && !peek(reader, /^(?:t|i?e|cf)[<>=]*\d+(?![\p{L}\d'’])/u);
  if (isStuck || peek(reader, /^[-+*/^%<>=≤≥\]]/)) {
    return mistake(span, `${quoted} is not something that a formula can have here.`, [restAsLabel(reader)]);
  }
  return undefined;
}
