import { depthOf, isBlank, linesOf, plainLineAt, prefixOf, widthOf, withinQuotes, type Line, type Span } from './lines';

export type SecretKind = 'front-matter' | 'comment' | 'callout';

/** `body` is what a secret says, without the marks that make it one. A callout's starts with its `[!secret]`. */
export type Part = { text: string; secret: false } | { text: string; secret: true; kind: SecretKind; body: string };

interface Secret extends Span {
  kind: SecretKind;
  body: string;
}

/** Front matter that is never closed hides the rest, as a comment does. A rule with prose under it is only a rule. */
function frontMatterOf(text: string): Secret | undefined {
  const first = plainLineAt(text, text.length - text.trimStart().length);
  const fence = text.slice(first.start, first.end).trimEnd();
  if (fence !== '---' && fence !== '+++') return undefined;
  const upTo = (bodyEnd: number, end: number): Secret => {
    return { kind: 'front-matter', start: 0, end, body: text.slice(first.next, bodyEnd).trimEnd() };
  };
  for (let line = first; line.next < text.length;) {
    line = plainLineAt(text, line.next);
    if (text.slice(line.start, line.end).trimEnd() === fence) return upTo(line.start, line.end);
  }
  return /^[\p{L}\p{N}_ -]+[:=]/u.test(text.slice(first.next)) ? upTo(text.length, text.length) : undefined;
}

/** One gap stands where a comment stood between two, and none before a stop or at the end. */
function withoutComments(text: string, { start, end, comments }: Line) {
  if (comments.length === 0) return text.slice(start, end);
  let joined = '';
  let gap = '';
  let from = start;
  for (const comment of [...comments, { start: end, end }]) {
    const piece = text.slice(from, comment.start);
    const words = piece.trim();
    const lead = words === '' ? piece : piece.slice(0, piece.indexOf(words));
    if (gap === '' && (joined !== '' || from === start)) gap = lead;
    if (words !== '') {
      joined += (from > start && /^[.,;:!?)]+(?:\s|$)/.test(words) ? '' : gap) + words;
      gap = piece.slice(lead.length + words.length);
    }
    from = comment.end;
  }
  return joined;
}

const isSecretHeader = (content: string) =>
  /(?<![a-z])(?:secrets?|[gd]m(?:s|only|notes?)?)(?![a-z])/i.test(/^\[!([^\]]*)/.exec(content)?.[1] ?? '');

/** A link's definition is never drawn. One that leads nowhere is a comment, and a file's name may be a secret. */
function isPrivateDefinition(content: string) {
  const [, inAngles, bare = ''] = /^\[[^\]]+\]:\s*(?:<([^>]*)>|(\S+))/.exec(content) ?? [];
  const address = inAngles ?? bare;
  return inAngles === '' || bare === '#' || /^(?!https?:)[^#]*\.(?:md|png|jpe?g|webp|gif|pdf)(?:#|$)/i.test(address);
}

/** The quote that a secret callout is: how deep, and the column of its last mark. */
interface Quote {
  depth: number;
  column: number;
}

const lastMarkOf = (line: string, depth: number) => Math.max(0, line.split('>', depth).join('>').length);

/** A line without the quote's marks still belongs to it if it can be read as more of the paragraph above. */
function continues({ depth, column }: Quote, line: string, above: string) {
  if (isBlank(line) && depthOf(line) < Math.max(1, depth)) return false;
  if (depth > 0 && withinQuotes(line, depth) !== undefined) return true;
  const indent = /^[\s>]*/.exec(line)?.[0] ?? '';
  // Outside a list, only a 1 starts a numbered one under a paragraph.
  const number = column > 0 ? /^\d{1,9}[.)]\s/ : /^1[.)]\s/;
  const rest = line.slice(indent.length);
  const startsBlock = /^(?:[-*+]\s|#{1,6}\s|```[^`]*$|~~~|(?:-{3,}|\*{3,}|_{3,})\s*$)/.test(rest) || number.test(rest);
  return !isBlank(above) && !(startsBlock && widthOf(indent) <= column);
}

interface Sorted {
  secrets: Secret[];
  /** Every line after the front matter, and what a player gets of it, if anything. */
  lines: { open: string | undefined; lineBreak: string }[];
}

function sorted(text: string): Sorted {
  const frontMatter = frontMatterOf(text);
  const secrets = frontMatter ? [frontMatter] : [];
  const lines: Sorted['lines'] = [];
  let callout: (Quote & { secret: Secret }) | undefined;
  let above = '';
  for (const line of linesOf(text, frontMatter ? plainLineAt(text, frontMatter.end).next : 0)) {
    const open = withoutComments(text, line);
    const prefix = prefixOf(open);
    const content = open.slice(prefix.length);
    const isEmptied = line.comments.length > 0 && /^(?:#*|\[.\])$/.test(content);
    if (callout && !isEmptied && !continues(callout, open, above)) callout = undefined;
    if (!isEmptied) above = open;

    const typed = text.slice(line.start, line.end);
    const isDefinedAway = !line.isFenced && isPrivateDefinition(content);
    if (callout) {
      callout.secret.end = line.end;
      callout.secret.body += `\n${withinQuotes(typed, callout.depth) ?? typed}`;
    } else if (!line.isFenced && isSecretHeader(content)) {
      const depth = depthOf(prefix);
      const mark = Math.min(lastMarkOf(open, depth), (line.comments[0]?.start ?? line.end) - line.start);
      const body = typed.slice(mark).replace(/^>?\s*/, '');
      const secret: Secret = { kind: 'callout', start: line.start + mark, end: line.end, body };
      callout = { depth, column: widthOf(open.slice(0, mark)), secret };
      secrets.push(secret);
    } else if (isDefinedAway) {
      const start = line.start + prefixOf(typed).length;
      secrets.push({ kind: 'comment', start, end: line.end, body: text.slice(start, line.end) });
    } else {
      for (const { start, end } of line.comments) {
        const body = text.slice(start, end).replace(text[start] === '%' ? /^%%|%%$/g : /^<!--|-->$/g, '');
        secrets.push({ kind: 'comment', start, end, body: body.trim() });
      }
    }
    const lineBreak = text.slice(line.end, line.next);
    lines.push({ open: callout || isEmptied || isDefinedAway ? undefined : open, lineBreak });
  }
  return { secrets, lines };
}

/** A text cut into what is the GM's and what is everyone's. Joined, the parts are the text again. */
export function partsOf(text: string): Part[] {
  const parts: Part[] = [];
  let from = 0;
  for (const { start, end, kind, body } of sorted(text).secrets) {
    if (start > from) parts.push({ text: text.slice(from, start), secret: false });
    parts.push({ text: text.slice(start, end), secret: true, kind, body });
    from = end;
  }
  return from < text.length ? [...parts, { text: text.slice(from), secret: false }] : parts;
}

/** Of the blank lines on both sides of a secret, one side stays: the one that ends the most quotes. */
const narrower = (before: string[], after: string[]) =>
  before[0] === undefined || (after[0] !== undefined && depthOf(after[0]) < depthOf(before[0])) ? after : before;

/** The text as if its secrets had never been written. One that has none stays as it is, byte for byte. */
export function withoutSecrets(text: string) {
  const { secrets, lines } = sorted(text);
  if (secrets.length === 0) return text;
  const kept: string[] = [];
  let blanks: string[] = [];
  let beforeSecret: string[] | undefined = secrets[0]?.kind === 'front-matter' ? [] : undefined;
  let lastBreak = '';
  for (const { open, lineBreak } of lines) {
    if (open === undefined) [beforeSecret, blanks] = [narrower(beforeSecret ?? [], blanks), []];
    else if (isBlank(open)) blanks.push(open + lineBreak);
    else {
      if (kept.length > 0 || !beforeSecret) kept.push(lastBreak, narrower(beforeSecret ?? [], blanks).join(''));
      kept.push(open);
      [beforeSecret, blanks, lastBreak] = [undefined, [], lineBreak];
    }
  }
  const endsInBreak = Boolean(lines.at(-1)?.lineBreak);
  return kept.join('') + (beforeSecret ? (endsInBreak ? lastBreak : '') : lastBreak + blanks.join(''));
}
