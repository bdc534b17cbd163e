import { isRefused } from '../refusal';
import type { Target } from '../targets';
import { highestFace } from './dice';
import { notationInLabel } from './misreadings';
import { COMPARISON, comparisonOf, MODIFIER } from './read-dice';
import { readScore, type SumReader } from './read-sum';
import { mistake, nextAt, nextSpan, peek, restAsLabel, rewritten, take, typedAt, wholeNumber } from './reader';
import type { Mistake, Span, Token } from './reader';

interface Ending extends Target {
  label?: string;
}

const VERSUS = 'v(?:s\\.?|ersus) *(-? *\\d+)(?: ?\\+(?! *[\\d(]))?';
const OR_LESS = 'or +(?:less|lower|under|below)\\b';
const TARGET = new RegExp(`^${VERSUS}`);
const TARGET_AFTER_LABEL = new RegExp(` ${VERSUS}( +${OR_LESS})? *$`);

const targetOf = (total: number | Mistake, isUnder: boolean): Target | Mistake =>
  isRefused(total) ? total : isUnder ? { atMost: total } : { target: total };

/** Reads what follows the arithmetic: a target and a label, either of which may be missing. */
export function readEnding(reader: SumReader, sum: Span): Ending | Mistake {
  const target = readTarget(reader);
  if (isRefused(target)) return target;
  if (take(reader, /^(?:#|$)/)) return { ...target, label: reader.typed.slice(reader.at).trim() };

  const words = reader.plain.slice(reader.at).replace(TARGET_AFTER_LABEL, '');
  const misread = foreignNotation(reader) ?? strayNotation(reader) ?? notationInLabel(reader, sum, words);
  if (misread) return misread;
  const late = target === undefined ? TARGET_AFTER_LABEL.exec(reader.plain) : null;
  const label = reader.typed.slice(nextAt(reader), late?.index).trim();
  const lateTarget = late
    ? targetOf(wholeNumber(late[1] ?? '', { at: late.index, end: reader.plain.length }), late[2] !== undefined)
    : target;
  return isRefused(lateTarget) ? lateTarget : { ...lateTarget, label };
}

const followsDice = (reader: SumReader) => reader.groups.at(-1)?.end === reader.at;

const takesOrLess = (reader: SumReader) => take(reader, new RegExp(`^${OR_LESS}`)) !== undefined;

/** `<=@str`. After `vs`, a bare word is a label. */
function readStatTarget(reader: SumReader): Target | Mistake | undefined {
  const start = reader.at;
  const sign = take(reader, /^(?:v(?:s\.?|ersus)|[<>] *=|[≤≥])/);
  const isVersus = sign?.text.startsWith('v');
  const score = sign && readScore(reader, !isVersus);
  if (sign && score !== undefined)
    return targetOf(score, isVersus ? takesOrLess(reader) : comparisonOf(sign.text) === '<=');
  reader.at = start;
  return undefined;
}

function readTarget(reader: SumReader): Target | Mistake | undefined {
  const versus = take(reader, TARGET);
  if (versus) return targetOf(wholeNumber(versus.groups[0] ?? '', versus), takesOrLess(reader));

  const comparison = peek(reader, COMPARISON);
  if (!comparison) return readStatTarget(reader);
  const is = comparisonOf(comparison.groups[0]);
  const value = wholeNumber(comparison.groups[1] ?? '', comparison);
  if (isRefused(value)) return value;
  const dice = followsDice(reader) ? reader.groups.at(-1)?.dice : undefined;
  // Nobody counts the dice that are at or under more than their highest face.
  const couldCount = dice && dice.count > 1 && (is !== '<=' || value < highestFace(dice));
  if ((is === '>=' || is === '<=') && !couldCount) {
    reader.at = comparison.end;
    return targetOf(value, is === '<=');
  }

  // Some tools read > as "at least" and < as "at most", so both readings are offered.
  const totals = { '>': [value, value + 1], '>=': [value], '=': [value], '<': [value, value - 1], '<=': [value] }[is];
  const counts = is === '>' ? totals.map((face) => `cs>=${face}`) : [`cs${is}${value}`];
  const targets = totals.map((total) => ` vs ${total}${is.startsWith('<') ? ' or less' : ''}`);
  const readings = [...(dice ? counts : []), ...targets];
  const message = `Dice tools disagree on “${typedAt(reader, comparison)}”. Here cs counts dice, and vs names a target.`;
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
  if (peek(reader, /^[)}]/)) return mistake(span, 'This bracket was never opened.', [rewritten(reader, span, '')]);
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
