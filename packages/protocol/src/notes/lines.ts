// Reads as much Markdown as it takes to tell code from comments, in one pass. Code is where a secret's marks mean
// nothing, so only what is code beyond doubt counts as code.

export interface Span {
  start: number;
  end: number;
}

/** It ends before its line break. A comment that runs over several lines makes them one. */
export interface Line extends Span {
  /** Where the next line starts. */
  next: number;
  /** Whether it is part of a fenced block of code, fences included. */
  isFenced: boolean;
  comments: Span[];
  code: Span[];
}

/** The indentation, quote marks and list markers that a line starts with. */
export const prefixOf = (line: string) => /^(?:[\s>]|(?:[-*+]|\d{1,9}[.)])(?=\s|$))*/.exec(line)?.[0] ?? '';

export const depthOf = (prefix: string) => prefix.split('>').length - 1;

export const widthOf = (prefix: string) => prefix.replaceAll('\t', '    ').length;

export const isBlank = (line: string) => /^[\s>]*$/.test(line);

export function matchFrom(pattern: RegExp, text: string, from: number) {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

const BREAK = /\r\n?|\n/g;

export function plainLineAt(text: string, start: number) {
  const found = matchFrom(BREAK, text, start);
  const end = found?.index ?? text.length;
  return { start, end, next: end + (found?.[0].length ?? 0) };
}

const QUOTE_MARK = /\s*> ?/y;

/** What is left of a line inside `depth` quotes, if it is inside them. */
export function withinQuotes(line: string, depth: number) {
  let at = 0;
  for (let left = depth; left > 0; left--) {
    const mark = matchFrom(QUOTE_MARK, line, at);
    if (!mark) return undefined;
    at += mark[0].length;
  }
  return line.slice(at);
}

/** Where the fenced block ends that starts here. A fence in doubt spoils all later ones, to the end of its quote. */
function fenceAt(text: string, start: number): { end: number; isSure: boolean } | undefined {
  const first = plainLineAt(text, start);
  const opening = text.slice(start, first.end);
  const prefix = prefixOf(opening);
  const fence = /^`{3,}(?=[^`]*$)|^~{3,}/.exec(opening.slice(prefix.length))?.[0];
  if (fence === undefined) return undefined;

  const depth = depthOf(prefix);
  const column = widthOf(depth > 0 ? prefix.slice(prefix.lastIndexOf('>')).replace(/^> ?/, '') : prefix);
  let isSure = !/%%|<!--/.test(opening);
  for (let line = first; line.next < text.length;) {
    line = plainLineAt(text, line.next);
    const inner = withinQuotes(text.slice(line.start, line.end), depth);
    if (inner === undefined) return { end: line.start, isSure: false };
    const content = inner.trim();
    const indent = widthOf(inner.slice(0, inner.indexOf(content))) - column;
    const closes = indent < 4 && content.startsWith(fence) && /^(?:`+|~+)$/.test(content);
    if ((content !== '' && indent < 0) || (closes && indent > 0 && column > 0)) isSure = false;
    if (closes && isSure) return { end: line.next, isSure };
  }
  return { end: text.length, isSure: false };
}

/** What is known of the paragraph that is being read. */
interface Paragraph {
  isTable?: boolean;
  /** After a backtick without a partner, there is no telling how the others pair up. */
  hasStrayTick?: boolean;
}

const IN_A_LINE = /`+|[\r\n]/g;
const IN_A_CELL = /`+|[\r\n]|(?<!\\)\|/g;

/** A span that goes on into another line or another cell of a table may not be one. */
function codeEnd(text: string, from: number, ticks: string, { isTable }: Paragraph) {
  const stops = isTable ? IN_A_CELL : IN_A_LINE;
  let found = matchFrom(stops, text, from);
  while (found?.[0].startsWith('`') && found[0] !== ticks) found = stops.exec(text);
  return found?.[0] === ticks ? found.index + ticks.length : undefined;
}

const MARKS = /\\[\\`]|`+|%%|<!--|\r\n?|\n/g;
const ROW = /[ \t>]*\||[^\r\n]*(?:\r\n?|\n)[ \t>|:]*-+[ \t:]*\|/y;

function proseAt(text: string, start: number, paragraph: Paragraph): Line {
  paragraph.isTable ||= matchFrom(ROW, text, start) !== null;
  const comments: Span[] = [];
  const code: Span[] = [];
  let at = start;
  for (let found; (found = matchFrom(MARKS, text, at));) {
    const [mark] = found;
    at = found.index + mark.length;
    if (/^[\r\n]/.test(mark)) return { start, end: found.index, next: at, isFenced: false, comments, code };
    if (mark === '%%' || mark === '<!--') {
      const closer = mark === '%%' ? mark : '-->';
      const closed = text.indexOf(closer, at);
      at = closed < 0 ? text.length : closed + closer.length;
      comments.push({ start: found.index, end: at });
    } else if (mark.startsWith('`') && !paragraph.hasStrayTick) {
      const end = codeEnd(text, at, mark, paragraph);
      if (end === undefined) paragraph.hasStrayTick = true;
      else code.push({ start: found.index, end: (at = end) });
    }
  }
  return { start, end: text.length, next: text.length, isFenced: false, comments, code };
}

function fencedAt(text: string, start: number): Line {
  const { end, next } = plainLineAt(text, start);
  return { start, end, next, isFenced: true, comments: [], code: [{ start, end }] };
}

export function linesOf(text: string, from = 0): Line[] {
  const lines: Line[] = [];
  let paragraph: Paragraph = {};
  let fence: ReturnType<typeof fenceAt>;
  for (let at = from; at < text.length;) {
    if (!fence || at >= fence.end) fence = fenceAt(text, at);
    const line = fence?.isSure ? fencedAt(text, at) : proseAt(text, at, paragraph);
    if (line.isFenced || isBlank(text.slice(line.start, line.end))) paragraph = {};
    lines.push(line);
    at = line.next;
  }
  return lines;
}
