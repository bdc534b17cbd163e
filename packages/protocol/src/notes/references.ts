import { linesOf, matchFrom, type Span } from './lines';

/** A wiki-link, an embed, or a Markdown link or picture that leads to a file or to one of the table's pictures. */
export interface Reference {
  typed: string;
  /** Whether it starts with `!`, and so stands for the thing itself. */
  isEmbed: boolean;
  /** The folders and then the name, without `.md`. Empty where it leads to a heading of its own note. */
  path: string[];
  heading?: string;
  /** What it is shown as, in Markdown. */
  words: string;
  /** The id in `![words](picture:ID)`. */
  picture?: string;
}

// No part can run on past the start of another reference, so a failed match is never paid for twice.
const WIKI = /(!?)\[\[(?!\[)((?:(?!\[\[|\]\])[^\r\n])+)\]\]/;
const INLINE = /(!?)\[([^[\]\r\n]*)\]\(((?:[^()\r\n]|\([^()\r\n]*\))+)\)/;
const ANYWHERE = new RegExp(`${WIKI.source}|${INLINE.source}`, 'g');
const AT_START = new RegExp(ANYWHERE.source, 'y');

const unescaped = (text: string) => text.replace(/\\([^\p{L}\p{N}\s])/gu, '$1');

/** So that a name or some words can stand alone between `[[` and `]]`. */
export const escapedName = (name: string) =>
  name.replace(/\\.|[/#]|\.(?=md$)|^\[|\]$/gi, (mark) => (mark === ']' ? '] ' : mark.length > 1 ? mark : `\\${mark}`));

function wikiLink(typed: string, isEmbed: boolean, inner: string): Reference {
  // In a table the bar is written `\|`.
  const [target = '', ...aliases] = inner.split(/\\?\|/);
  const [file = '', ...headings] = target.split(/(?<!\\)#/);
  const steps = file.split(/(?<!\\)\//).map((step) => step.trim());
  const name = steps.pop()?.replace(/(?<!\\)\.md$/i, '') ?? '';
  const heading = headings.at(-1)?.trim();
  const words = aliases.at(-1)?.trim() ?? (name || (heading ?? ''));
  return { typed, isEmbed, path: name === '' ? [] : [...steps, name].map(unescaped), heading, words };
}

function percentDecoded(text: string) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function inlineLink(typed: string, isEmbed: boolean, words: string, destination: string): Reference | undefined {
  const address =
    /^<([^>]*)>/.exec(destination)?.[1] ??
    destination
      .split(/\s["']/, 1)
      .join('')
      .trim();
  const picture = isEmbed ? /^picture:([\w-]{1,64})$/.exec(address)?.[1] : undefined;
  if (picture !== undefined) return { typed, isEmbed, path: [], words, picture };
  if (/^(?!file:|obsidian:)[a-z][a-z\d+.-]+:/i.test(address)) return undefined;
  const [file = '', heading] = address.split('#').map(percentDecoded);
  return { typed, isEmbed, path: file === '' ? [] : file.replace(/\.md$/i, '').split(/[/\\]/), heading, words };
}

const referenceOf = ([typed, wikiBang, inner, bang, words = '', destination = '']: RegExpExecArray) =>
  inner === undefined
    ? inlineLink(typed, bang === '!', words.trim(), destination.trim())
    : wikiLink(typed, wikiBang === '!', inner);

/** The reference that a text starts with. */
export function referenceAt(text: string) {
  const found = matchFrom(AT_START, text, 0);
  return found ? referenceOf(found) : undefined;
}

/** Every reference that is not inside code, in order. */
export function referencesIn(text: string): (Reference & Span)[] {
  const references: (Reference & Span)[] = [];
  let found = matchFrom(ANYWHERE, text, 0);
  const code = found ? linesOf(text).flatMap((line) => line.code) : [];
  for (let index = 0; found;) {
    const start = found.index;
    while ((code[index]?.end ?? Infinity) <= start) index++;
    const isCode = (code[index]?.start ?? Infinity) <= start;
    const reference = isCode ? undefined : referenceOf(found);
    if (reference) references.push({ ...reference, start, end: start + reference.typed.length });
    found = matchFrom(ANYWHERE, text, start + (reference?.typed.length ?? 1));
  }
  return references;
}

export function withReferences(text: string, rewrite: (reference: Reference) => string) {
  let rewritten = '';
  let from = 0;
  for (const reference of referencesIn(text)) {
    rewritten += text.slice(from, reference.start) + rewrite(reference);
    from = reference.end;
  }
  return rewritten + text.slice(from);
}
