import { usePicture } from '@/pictures/picture';
import { turnsAround } from '@/ui/names';
import { ZoomablePicture } from '@/ui/picture';
import type { Id } from '@plotpoint/protocol';
import { isOnlyAName, linkKey, type Links, type LinkTarget, type Reference } from '@plotpoint/protocol/notes';
import { EyeOff, Square, SquareCheck } from 'lucide-react';
import type { Token, Tokens } from 'marked';
import { createContext, Fragment, use, useMemo, type ReactNode } from 'react';
import { blocksOf, calloutOf, hasSecret, noteOf, wordsOf, type NoteToken, type Secret } from './markdown-tokens';

interface Linking {
  /** Where the wiki-links lead. One that leads nowhere is only its words. */
  links?: Links;
  onLink?: (target: LinkTarget) => void;
}

const LinkingContext = createContext<Linking>({});

const isSafeLink = (href: string) => /^(?:https?:\/\/|mailto:)/i.test(href) && !hasSecret(href);

/** By its first letter. `dir="auto"` would skip the blocks within it, which have a direction of their own. */
const directionOf = (text: string) => (turnsAround(/\p{L}/u.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr');

/** The browser knows every entity, and is handed nothing but the one. */
const withEntities = (text: string) =>
  text.replace(/&#?\w{1,32};/g, (innerHTML) => Object.assign(document.createElement('textarea'), { innerHTML }).value);

const alignments = { left: 'text-left', center: 'text-center', right: 'text-right' };

function WikiLink({ reference, children }: { reference: Reference; children: ReactNode }) {
  const { links, onLink } = use(LinkingContext);
  const target = links?.[linkKey(reference)];
  if (!target || !onLink) return children;
  return (
    <button type="button" className="text-start text-accent underline" onClick={() => onLink(target)}>
      {children}
    </button>
  );
}

function EmbeddedPicture({ id, alt }: { id: Id; alt: string }) {
  const address = usePicture(id);
  if (!address) return <span className="hint italic">{alt}</span>;
  return <ZoomablePicture src={address} alt={alt} className="max-h-[45dvh] max-w-full rounded-lg" />;
}

const GmWords = ({ children }: { children: ReactNode }) => (
  <span role="note" className="rounded border border-dashed border-edge bg-sunk box-decoration-clone px-1">
    <EyeOff className="me-1 inline align-[-0.2em] text-soft" />
    <span className="sr-only">Hidden from players: </span>
    {children}
  </span>
);

const GmBox = ({ dir, children }: { dir?: string; children: ReactNode }) => (
  <div role="note" dir={dir} className="space-y-1 rounded-lg border border-dashed border-edge bg-sunk px-3 py-2">
    <p className="eyebrow row gap-1.5">
      <EyeOff /> <bdi>Hidden from players</bdi>
    </p>
    {children}
  </div>
);

function drawSecret({ kind, body }: Secret) {
  if (kind === 'front-matter') {
    return (
      <GmBox>
        <p className="typed text-sm">{body}</p>
      </GmBox>
    );
  }
  if (kind === 'comment' && !/[\r\n]/.test(body)) return <GmWords>{drawAll(wordsOf(body))}</GmWords>;
  const callout = kind === 'callout' ? calloutOf(body) : undefined;
  return (
    <GmBox dir={directionOf(callout ? callout.title + callout.body : body)}>
      {callout?.title && <p className="font-semibold">{drawAll(wordsOf(callout.title))}</p>}
      {drawAll(blocksOf(callout?.body ?? body))}
    </GmBox>
  );
}

function drawReference(reference: Reference, words: Token[]) {
  if (reference.picture) return <EmbeddedPicture id={reference.picture} alt={reference.words || 'Picture'} />;
  if (!isOnlyAName(reference)) return <WikiLink reference={reference}>{drawAll(words)}</WikiLink>;
  return (
    <GmWords>
      <WikiLink reference={reference}>{reference.path.at(-1) ?? reference.heading}</WikiLink>
    </GmWords>
  );
}

function drawQuote({ text, tokens, callout }: Extract<NoteToken, { type: 'blockquote' }>) {
  if (!callout) {
    return (
      <blockquote dir={directionOf(text)} className="space-y-2 border-s-2 border-accent ps-3 font-serif">
        {drawAll(tokens)}
      </blockquote>
    );
  }
  return (
    <div
      role="note"
      dir={directionOf(callout.prose)}
      className="space-y-1 rounded-lg border-s-4 border-gold bg-glow/50 px-3 py-2"
    >
      <p className="font-serif font-semibold first-letter:uppercase">{drawAll(callout.title)}</p>
      {drawAll(tokens)}
    </div>
  );
}

function drawList({ items, ordered, start }: Tokens.List) {
  const drawn = items.map(({ text, task, tokens }, index) => (
    <li key={index} dir={directionOf(text)} className={task && !ordered ? 'ms-1 list-none' : 'ms-6'}>
      {drawAll(tokens)}
    </li>
  ));
  return ordered ? (
    <ol start={Number(start)} className="list-decimal">
      {drawn}
    </ol>
  ) : (
    <ul className="list-disc">{drawn}</ul>
  );
}

function drawTable({ raw, header, rows }: Tokens.Table) {
  const drawRow = (cells: Tokens.TableCell[], Cell: 'th' | 'td') =>
    cells.map(({ tokens, align }, column) => (
      <Cell
        key={column}
        dir="auto"
        className={`border-b px-2 py-1 align-top ${align ? alignments[align] : 'text-start'}`}
      >
        {drawAll(tokens)}
      </Cell>
    ));
  // A table of a few columns is sized by what it holds. One of many would then be wider than a phone.
  return (
    <table
      dir={directionOf(raw)}
      className={`w-full ${header.length > 2 ? 'table-fixed' : '[&_td:last-child]:wrap-anywhere'}`}
    >
      <thead>
        <tr>{drawRow(header, 'th')}</tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>{drawRow(row, 'td')}</tr>
        ))}
      </tbody>
    </table>
  );
}

const drawAll = (tokens: Token[] = []) =>
  tokens.map((token, index) => <Fragment key={index}>{draw(token as NoteToken)}</Fragment>);

/** Tokens become elements and never a string of HTML. What has no case here, raw HTML included, shows as it was typed. */
function draw(token: NoteToken): ReactNode {
  switch (token.type) {
    case 'space':
    case 'def':
      return null;
    case 'paragraph': {
      const Paragraph = hasSecret(token.raw) ? 'div' : 'p';
      return <Paragraph dir="auto">{drawAll(token.tokens)}</Paragraph>;
    }
    case 'heading':
      return (
        <h3 dir="auto" className={token.depth === 1 ? 'text-xl' : 'text-lg'}>
          {drawAll(token.tokens)}
        </h3>
      );
    case 'blockquote':
      return drawQuote(token);
    case 'list':
      return drawList(token);
    case 'checkbox': {
      const Box = token.checked ? SquareCheck : Square;
      return <Box role="img" aria-label={token.checked ? 'Done' : 'To do'} className="me-1.5 inline align-[-0.2em]" />;
    }
    case 'table':
      return drawTable(token);
    case 'code':
      return (
        <pre dir="auto" className="rounded-lg bg-sunk p-2 text-sm whitespace-pre-wrap">
          {token.text}
        </pre>
      );
    case 'hr':
      return <hr />;
    case 'br':
      return <br />;
    case 'strong':
    case 'em':
    case 'del':
      return <token.type>{drawAll(token.tokens)}</token.type>;
    case 'mark':
      return <mark className="rounded bg-gold/40 px-0.5 text-ink">{drawAll(token.tokens)}</mark>;
    case 'codespan':
      return <code className="rounded bg-sunk px-1">{token.text}</code>;
    case 'link':
      if (!isSafeLink(token.href)) return token.raw;
      return (
        <a href={withEntities(token.href)} target="_blank" rel="noreferrer" className="text-accent underline">
          {drawAll(token.tokens)}
        </a>
      );
    case 'reference':
      return drawReference(token.reference, token.tokens);
    case 'secret':
      return token.secret && drawSecret(token.secret);
    case 'text':
      return token.tokens ? drawAll(token.tokens) : withEntities(token.raw);
    case 'escape':
      return token.text;
    default:
      return token.raw;
  }
}

/** A note as its reader has it. The server has taken the GM's parts out of a player's, so whoever has one sees it marked. */
export default function Markdown({ text, links, onLink }: Linking & { text: string }) {
  const drawn = useMemo(() => drawAll(noteOf(text)), [text]);
  return (
    <LinkingContext value={{ links, onLink }}>
      <div className="space-y-2 leading-relaxed">{drawn}</div>
    </LinkingContext>
  );
}
