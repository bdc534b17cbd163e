import { refuse, type Refused } from '../refusal';

/** A place in what was typed. `plain` is as long as `typed`, so a position means the same in both. */
export interface Reader {
  readonly typed: string;
  readonly plain: string;
  at: number;
}

/** The stretch from `at` up to `end`. */
export interface Span {
  at: number;
  end: number;
}

/** A refusal with its place, and whole formulas that might have been meant, which have yet to be tried. */
export interface Mistake extends Refused, Span {
  guesses: string[];
}

const FULL_WIDTH_OFFSET = 0xfee0;

/** Undoes what keyboards, word processors and rule books do to a formula, one character for one. */
const plainly = (typed: string): string =>
  typed
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[A-ZКД]/g, (capital) => capital.toLowerCase())
    .replace(/[\u2010-\u2015\u2212\u2796\ufe58\ufe63]/g, '-')
    .replace(/[\u2795\ufe62]/g, '+')
    .replace(/[×·∗⋅✕✖]/g, '*')
    .replace(/[÷⁄∕➗]/g, '/')
    .replace(/[\s\u200b\u200e\u200f\u2060]|\ufe0f/g, ' ');

export const readerOf = (typed: string): Reader => ({ typed, plain: plainly(typed), at: 0 });

/** Where the next thing that is not a space starts. */
export const nextAt = ({ plain, at }: Reader): number => plain.length - plain.slice(at).trimStart().length;

export interface Token extends Span {
  text: string;
  groups: (string | undefined)[];
}

/** What comes next, if the pattern, which starts with ^, matches there. */
export function peek(reader: Reader, pattern: RegExp): Token | undefined {
  const at = nextAt(reader);
  const match = pattern.exec(reader.plain.slice(at));
  return match ? { at, end: at + match[0].length, text: match[0], groups: match.slice(1) } : undefined;
}

export function take(reader: Reader, pattern: RegExp): Token | undefined {
  const token = peek(reader, pattern);
  if (token) reader.at = token.end;
  return token;
}

/** The next word or sign, or the empty stretch at the end: what to point at when it is not what was wanted. */
export function nextSpan(reader: Reader): Span {
  return peek(reader, /^(?:[\p{L}\p{M}\p{N}]+|.)/u) ?? { at: reader.plain.length, end: reader.plain.length };
}

export const typedAt = ({ typed }: Reader, { at, end }: Span): string => typed.slice(at, end);

/** The whole text with one stretch replaced. */
export const rewritten = ({ typed }: Reader, { at, end }: Span, replacement: string): string =>
  typed.slice(0, at) + replacement + typed.slice(end);

/** The whole text, with everything that is still unread marked as a label. */
export const restAsLabel = (reader: Reader): string => rewritten(reader, { at: reader.at, end: nextAt(reader) }, ' # ');

export const mistake = ({ at, end }: Span, message: string, guesses: string[] = []): Mistake => ({
  ...refuse('invalid', message, 'bad-formula'),
  at,
  end,
  guesses,
});

export const excess = ({ at, end }: Span, message: string): Mistake => ({
  ...refuse('too-large', message, 'formula-too-large'),
  at,
  end,
  guesses: [],
});

export function wholeNumber(digits: string, span: Span): number | Mistake {
  const value = Number(digits.replaceAll(' ', '')) + 0;
  return Number.isSafeInteger(value) ? value : excess(span, 'That number is too large.');
}
