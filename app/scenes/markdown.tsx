import { turnsAround } from '@/ui/names';
import { lexer, type MarkedToken, type Token } from 'marked';
import { Fragment, useMemo, type ReactNode } from 'react';

const isSafeLink = (href: string) => /^(?:https?:\/\/|mailto:)/i.test(href);

/** By its first letter. `dir="auto"` would skip the blocks within it, which have a direction of their own. */
const directionOf = (text: string) => (turnsAround(/\p{L}/u.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr');

const drawAll = (tokens: Token[] = []) =>
  tokens.map((token, index) => <Fragment key={index}>{draw(token as MarkedToken)}</Fragment>);

/** Tokens become elements and never a string of HTML. What has no case here, raw HTML included, shows as it was typed. */
function draw(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'space':
    case 'def':
      return null;
    case 'paragraph':
      return <p dir="auto">{drawAll(token.tokens)}</p>;
    case 'heading':
      return (
        <h3 dir="auto" className={token.depth === 1 ? 'text-xl' : 'text-lg'}>
          {drawAll(token.tokens)}
        </h3>
      );
    case 'blockquote':
      return (
        <blockquote dir={directionOf(token.text)} className="border-s-2 border-accent ps-3 font-serif">
          {drawAll(token.tokens)}
        </blockquote>
      );
    case 'list': {
      const items = token.items.map((item, index) => (
        <li key={index} dir={directionOf(item.text)} className="ms-6">
          {drawAll(item.tokens)}
        </li>
      ));
      return token.ordered ? (
        <ol start={Number(token.start)} className="list-decimal">
          {items}
        </ol>
      ) : (
        <ul className="list-disc">{items}</ul>
      );
    }
    case 'table':
      return (
        <table
          dir={directionOf(token.raw)}
          className="w-full table-fixed [&_th]:text-start [&_:is(th,td)]:border-b [&_:is(th,td)]:p-1"
        >
          <thead>
            <tr>
              {token.header.map((cell, index) => (
                <th key={index} dir="auto">
                  {drawAll(cell.tokens)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {token.rows.map((row, index) => (
              <tr key={index}>
                {row.map((cell, column) => (
                  <td key={column} dir="auto">
                    {drawAll(cell.tokens)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      );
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
    case 'codespan':
      return <code className="rounded bg-sunk px-1">{token.text}</code>;
    case 'link':
      if (!isSafeLink(token.href)) return token.raw;
      return (
        <a href={token.href} target="_blank" rel="noreferrer" className="text-accent underline">
          {drawAll(token.tokens)}
        </a>
      );
    case 'text':
      return token.tokens ? drawAll(token.tokens) : token.raw;
    case 'escape':
      return token.text;
    default:
      return token.raw;
  }
}

export default function Markdown({ text }: { text: string }) {
  const drawn = useMemo(() => drawAll(lexer(text, { gfm: true, breaks: true })), [text]);
  return <div className="space-y-2 leading-relaxed">{drawn}</div>;
}
