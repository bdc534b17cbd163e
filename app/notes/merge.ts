import { diff3Merge, diffIndices } from 'node-diff3';

/** A space goes with its word, or spaces would match each other all over the text and make the comparison slow. */
const wordsOf = (text: string) => text.match(/\S+ ?|\s/g) ?? [];

/** One stretch of a text, and what takes its place. */
interface Change {
  start: number;
  end: number;
  text: string;
}

function changeBetween(before: string, after: string): Change {
  const [old, now] = [Array.from(before), Array.from(after)];
  const shorter = Math.min(old.length, now.length);
  let head = 0;
  while (head < shorter && old[head] === now[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const start = old.slice(0, head).join('').length;
  const kept = old.slice(old.length - tail).join('').length;
  return { start, end: before.length - kept, text: after.slice(start, after.length - kept) };
}

/** What parts two words. In a script that is written without spaces, any letter does. */
const WORD_BREAK = /[^\p{L}\p{N}\p{M}]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** Two people have typed at the very same spot. Whole lines keep out of each other's way; words in one line do not. */
function bothTyped(mine: string, theirs: string, bullet: string | undefined) {
  const [shorter, longer] = mine.length < theirs.length ? [mine, theirs] : [theirs, mine];
  // One person's typing, as two of their tabs had it.
  if (shorter.trim().length > 1 && longer.startsWith(shorter)) return longer;
  if (mine.startsWith('\n')) return theirs + mine;
  if (theirs.startsWith('\n')) return mine + theirs;
  if (theirs.endsWith('\n')) return theirs + mine;
  if (mine.endsWith('\n')) return mine + theirs;
  return bullet === undefined ? undefined : `${theirs}\n${bullet}${mine}`;
}

/** The library calls changes that merely touch a conflict. This settles those that leave each other's words alone. */
function sideBySide(base: string, mine: string, theirs: string, bulletAt: (at: number) => string | undefined) {
  const [my, their] = [changeBetween(base, mine), changeBetween(base, theirs)];
  const [first, second] = my.start + my.end <= their.start + their.end ? [my, their] : [their, my];
  if (first.end > second.start) return undefined;
  const between = base.slice(first.end, second.start);
  let middle: string | undefined = first.text + between + second.text;
  if (first.start === second.end) middle = bothTyped(my.text, their.text, bulletAt(first.start));
  else {
    const facing = [
      (first.text || base.slice(first.start, first.end)).slice(-1),
      (second.text || base.slice(second.start, second.end)).slice(0, 1),
    ];
    if (!WORD_BREAK.test(facing.join(between))) return undefined;
  }
  return middle === undefined ? undefined : base.slice(0, first.start) + middle + base.slice(second.end);
}

/** The same words, changed in two ways. */
export interface TextClash {
  mine: string;
  theirs: string;
}

export type Keeping = 'mine' | 'theirs' | 'both';

/** Two people's changes to `base` as one text. Where they clash, it has what `keeping` says. */
export function mergeText(base: string, mine: string, theirs: string, keeping: Keeping = 'both') {
  const clashes: TextClash[] = [];
  if (mine === base || mine === theirs) return { text: theirs, clashes };
  if (theirs === base) return { text: mine, clashes };
  const baseWords = wordsOf(base);
  const parts = diff3Merge(wordsOf(mine), baseWords, wordsOf(theirs)).map(({ ok = [], conflict }) => {
    if (!conflict) return ok.join('');
    const clash = { mine: conflict.a.join(''), theirs: conflict.b.join('') };
    const offset = baseWords.slice(0, conflict.oIndex).join('').length;
    const settled = sideBySide(conflict.o.join(''), clash.mine, clash.theirs, (at) => bulletBefore(base, offset + at));
    if (settled !== undefined) return settled;
    clashes.push(clash);
    if (keeping !== 'both') return clash[keeping];
    return /\S$/.test(clash.theirs) && /^\S/.test(clash.mine)
      ? `${clash.theirs} ${clash.mine}`
      : clash.theirs + clash.mine;
  });
  return { text: parts.join(''), clashes };
}

const isEdge = (character: string | undefined) => character === undefined || character === '\n';

/** What a line that has no words yet begins with, if this spot is at the end of one: nothing, or a list's marker. */
function bulletBefore(text: string, at: number) {
  const before = text.slice(0, at).split('\n').at(-1) ?? '';
  return isEdge(text[at]) && /^\s*(?:(?:[-*+•>]|\d+[.)]) ?(?:\[ \] ?)?)?$/.test(before) ? before : undefined;
}

/** Where a caret in `before` belongs in `after`: by the same words, and in front of what is added right behind it. */
export function movedCaret(before: string, after: string, caret: number) {
  const words = wordsOf(before);
  let moved = caret;
  for (const { buffer1, buffer1Content, buffer2Content } of diffIndices(words, wordsOf(after))) {
    const offset = words.slice(0, buffer1[0]).join('').length;
    if (offset > caret) break;
    const [old, now] = [buffer1Content.join(''), buffer2Content.join('')];
    const { start, end, text } = changeBetween(old, now);
    const at = caret - offset;
    const isLineAbove = at === end && text.endsWith('\n') && isEdge(before[caret - 1]) && !text.startsWith('\n');
    if ((at >= end && at > start) || isLineAbove) moved += now.length - old.length;
    else if (at > start) moved += start + text.length - at;
  }
  return moved;
}
