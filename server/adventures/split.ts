import { linesOf, partsOf, referencesIn, type Span } from '@plotpoint/protocol/notes';
import { lengthOf } from '@plotpoint/rules';

/** A stretch of a note. One that could not keep its secrets by itself is the GM's as a whole. */
export interface Piece {
  text: string;
  isSecret?: true;
}

function secretsIn(text: string): Span[] {
  let end = 0;
  return partsOf(text).flatMap((part) => {
    end += part.text.length;
    return part.secret ? { start: end - part.text.length, end } : [];
  });
}

/** A flag for each place in a text. */
function flagging(length: number, spans: Span[]) {
  const flags = new Uint8Array(length + 1);
  for (const { start, end } of spans) flags.fill(1, start, end);
  return flags;
}

const inside = ({ start, end }: Span) => ({ start: start + 1, end });

/** Each fenced block, and each span of code. */
function codeIn(text: string) {
  const spans: Span[] = [];
  let block: Span | undefined;
  for (const { start, next, isFenced, code } of linesOf(text)) {
    if (isFenced && block) block.end = next;
    else if (isFenced) spans.push((block = { start, end: next }));
    else {
      block = undefined;
      spans.push(...code);
    }
  }
  return spans;
}

/** Where a piece may end, best first. A piece that began with a rule would be read as front matter. */
const cuts = [/\n(?=#{1,6} )/g, /\n\n(?=[^\s>])(?!---|\+\+\+)/g, /\n(?!\s{0,9}(?:---|\+\+\+))/g, / /g, /[^]/gu];

/** The last best place in the window, unless that would leave a scrap. */
function cutIn(window: string, isFree: (at: number) => boolean) {
  for (const least of [window.length / 20, 1]) {
    for (const pattern of cuts) {
      const places = Array.from(window.matchAll(pattern), (found) => found.index + found[0].length);
      const place = places.findLast((at) => at >= least && at < window.length && isFree(at));
      if (place !== undefined) return place;
    }
  }
  return undefined;
}

function chunksOf(text: string, most: number) {
  const chunks: string[] = [];
  for (let from = 0; from < text.length;) {
    const length = text.length - from > most ? (cutIn(text.slice(from, from + most), () => true) ?? most) : most;
    chunks.push(text.slice(from, (from += length)));
  }
  return chunks;
}

/** Code that is too long becomes several blocks, each with its fences. Anything else that cannot be cut is kept back. */
function brokenUp(text: string, most: number, hasSecret: boolean): Piece[] {
  const [opening = '', fence] = /^(`{3,9}|~{3,9})[^\n]{0,20}\n/.exec(text) ?? [];
  if (hasSecret || fence === undefined || !text.trimEnd().endsWith(fence)) {
    return chunksOf(text, most).map((chunk) => ({ text: chunk, isSecret: true }));
  }
  const code = text.slice(opening.length, text.lastIndexOf(fence));
  return chunksOf(code, most - 2 * opening.length).map((chunk) => ({ text: `${opening}${chunk.trimEnd()}\n${fence}` }));
}

/** Cuts a note whose lines end in `\n` into pieces of at most `most` characters, at its headings where it can. */
export function split(note: string, most: number): Piece[] {
  if (lengthOf(note) <= most) return [{ text: note }];
  const [secrets, references] = [secretsIn(note), referencesIn(note)];
  const isSecret = flagging(note.length, secrets);
  const isReference = flagging(note.length, references);
  const isWhole = flagging(note.length, [...secrets, ...references, ...codeIn(note)].map(inside));

  /** What is code can depend on what went before, so a piece is read again by itself. */
  function pieceOf(from: number, to: number): Piece {
    const text = note.slice(from, to);
    const isStillSecret = flagging(text.length, secretsIn(text));
    const isStillReference = flagging(text.length, referencesIn(text));
    const slips = (_: number, at: number) =>
      !isStillSecret[at] && (isSecret[from + at] === 1 || (isReference[from + at] === 1 && !isStillReference[at]));
    return isStillSecret.subarray(0, -1).some(slips) ? { text, isSecret: true } : { text };
  }

  const pieces: Piece[] = [];
  for (let from = 0, to; from < note.length; from = to) {
    const start = from;
    const left = note.length - from;
    const length = left <= most ? left : cutIn(note.slice(from, from + most), (at) => !isWhole[start + at]);
    to = length === undefined ? isWhole.indexOf(0, from + 1) : from + length;
    if (to - from <= most) pieces.push(pieceOf(from, to));
    else pieces.push(...brokenUp(note.slice(from, to), most, isSecret.subarray(from, to).includes(1)));
  }
  return pieces.filter(({ text }) => text.trim() !== '');
}
