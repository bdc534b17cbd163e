import { partsOf, referenceAt, type Part, type Reference } from '@plotpoint/protocol/notes';
import { Lexer, Marked, type MarkedToken, type Token, type TokenizerExtension, type Tokens } from 'marked';

export type Secret = Extract<Part, { secret: true }>;

export type NoteToken =
  | Exclude<MarkedToken, Tokens.Blockquote>
  | (Tokens.Blockquote & { callout?: { title: Token[]; prose: string } })
  | { type: 'mark'; raw: string; tokens: Token[] }
  | { type: 'reference'; raw: string; tokens: Token[]; reference: Reference }
  | { type: 'secret'; raw: string; secret?: Secret };

// What is secret is decided by the server's own reader, and never by Markdown's. While the text around a secret is read,
// its number stands in for it between two noncharacters.
const STAND_IN = /\ufdd0(\d+)\ufdd1/g;

export const hasSecret = (text: string) => text.includes('\ufdd0');

const inlineSyntax: TokenizerExtension = {
  name: 'note',
  level: 'inline',
  start: (source) => /\ufdd0|!?\[|==|<br/i.exec(source)?.index,
  tokenizer(source) {
    const reference = referenceAt(source);
    if (reference) {
      return { type: 'reference', raw: reference.typed, reference, tokens: this.lexer.inlineTokens(reference.words) };
    }
    const [raw, marked] = /^(?:\ufdd0\d+\ufdd1|<br\s*\/?>\n?|==(?![\s=])(.+?)==)/i.exec(source) ?? [];
    if (raw === undefined) return undefined;
    if (marked !== undefined) return { type: 'mark', raw, tokens: this.lexer.inlineTokens(marked) };
    return { type: raw.startsWith('<') ? 'br' : 'secret', raw };
  },
};

/** With HTML switched off a tag is text, and the Markdown around it is still read. */
const markdown = new Marked({
  gfm: true,
  breaks: true,
  extensions: [inlineSyntax],
  tokenizer: { html: () => undefined, tag: () => undefined },
});

export const wordsOf = (text: string) => Lexer.lexInline(text, markdown.defaults);

export function calloutOf(quote: string) {
  const [head, kind = '', title = ''] = /^\s*\[!([^\]|]*)[^\]]*\][+-]?(.*)/.exec(quote) ?? [];
  return head === undefined ? undefined : { kind, title: title.trim(), body: quote.slice(head.length) };
}

function childrenOf(token: NoteToken): Token[] {
  if (token.type === 'list') return token.items;
  if (token.type === 'table') return [token.header, ...token.rows].flat().flatMap((cell) => cell.tokens);
  const title = token.type === 'blockquote' ? (token.callout?.title ?? []) : [];
  return [...title, ...(('tokens' in token && token.tokens) || [])];
}

/** A token's children are listed after it has been visited. */
function visitAll(tokens: Token[], visit: (token: NoteToken) => void) {
  for (const token of tokens as NoteToken[]) {
    visit(token);
    visitAll(childrenOf(token), visit);
  }
}

/** Quotes or lists nested past all reason are shown as they were typed. */
export function blocksOf(text: string): Token[] {
  if (/^(?:[ \t]*(?:>|[-*+] |\d+[.)] )){20}/m.test(text)) return [{ type: 'code', raw: text, text }];
  const tokens = markdown.lexer(text);
  visitAll(tokens, (token) => {
    if (token.type !== 'blockquote') return;
    const callout = calloutOf(token.text);
    if (!callout) return;
    token.callout = { title: wordsOf(callout.title || callout.kind), prose: callout.title + callout.body };
    token.tokens = markdown.lexer(callout.body);
  });
  return tokens;
}

/** A secret whose place Markdown drops or shows as typed, such as a cell too many, comes at the end. */
export function noteOf(text: string): Token[] {
  const unplaced = new Map<string, Secret>();
  const pieces = partsOf(text.replace(/[\ufdd0\ufdd1]/g, '')).map((part, index) => {
    if (!part.secret) return part.text;
    const standIn = `\ufdd0${index}\ufdd1`;
    unplaced.set(standIn, part);
    return part.kind === 'front-matter' ? `${standIn}\n` : standIn;
  });
  const tokens = blocksOf(pieces.join(''));
  visitAll(tokens, (token) => {
    if (token.type === 'code' || token.type === 'codespan') token.text = token.text.replace(STAND_IN, '');
    if (token.type === 'link' || token.type === 'image') token.raw = token.raw.replace(STAND_IN, '');
    if (token.type === 'image' || (token.type === 'link' && hasSecret(token.href))) token.tokens = [];
    if (token.type !== 'secret') return;
    token.secret = unplaced.get(token.raw);
    unplaced.delete(token.raw);
  });
  const last = [...unplaced].map(([raw, secret]) => ({
    type: 'paragraph',
    raw,
    tokens: [{ type: 'secret', raw, secret }],
  }));
  return [...tokens, ...last];
}
