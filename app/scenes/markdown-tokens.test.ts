import { expect, test } from 'vitest';
import { noteOf } from './markdown-tokens';

/** Each token as its type, with its text or its children. */
function outline(token): string {
  if (token.type === 'secret') return `secret(${token.secret.body})`;
  const cells = token.type === 'table' && [token.header, ...token.rows].flat().flatMap((cell) => cell.tokens);
  const children = cells || token.items || token.tokens;
  if (!children) return token.type === 'text' ? token.raw : token.type === 'space' ? '' : token.type;
  const title = token.callout ? `[${token.callout.title.map(outline).join('')}]` : '';
  return `${token.type}${title}(${children.map(outline).join('')})`;
}

test.each([
  ['---\na: b\n---\nC', 'paragraph(secret(a: b))paragraph(C)'],
  ['**a %%b%%** `%%`', 'paragraph(strong(a secret(b)) codespan)'],
  ['- a\n  > [!gm] B\n  c', 'list(list_item(text(abrsecret([!gm] B\n  c))))'],
  ['> [!note]- The *mill*\n> a\n\n> [!tip]', 'blockquote[The em(mill)](paragraph(a))blockquote[tip]()'],
  ['a<br>b<BR />\n==c *d*== e == f', 'paragraph(abrbbrmark(c em(d)) e == f)'],
  ['<div>\n**a** <img src=x>\n</div>', 'paragraph(<div>brstrong(a) <img src=x>br</div>)'],
  ['| [[A/B\\|c]] |\n|-|\n| [d](E.md) | %%f%%', 'table(reference(c)reference(d))paragraph(secret(f))'],
  ['[[a\\/b#2]]', 'paragraph(reference(aescapeb))'],
  ['    %%a%%', 'codeparagraph(secret(a))'],
  [`${'>'.repeat(10_000)} %%a%%`, 'codeparagraph(secret(a))'],
])('a note is read as it was meant: %#', (note, expected) => {
  expect(noteOf(note).map(outline).join('')).toBe(expected);
});
