import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { withEmphasis } from './emphasis';

const drawn = (text) => renderToStaticMarkup(withEmphasis(text));

test.each([
  ['**Run**, *now*! _Please._', '<strong>Run</strong>, <em>now</em>! <em>Please.</em>'],
  ['***both***', '<strong><em>both</em></strong>'],
  ['**a *b* c** *a **b** c*', '<strong>a <em>b</em> c</strong> <em>a <strong>b</strong> c</em>'],
  ['これは**重要**です', 'これは<strong>重要</strong>です'],
  ['*<b>*', '<em>&lt;b&gt;</em>'],
])('%s is drawn', (text, html) => {
  expect(drawn(text)).toBe(html);
});

test.each(['2*3*4', '2 * 3 * 4', 'snake_case_name', '__proto__', '*half', '****', '*two\nlines*', '¯\\_(ツ)_/¯'])(
  '%s stays as it was typed',
  (text) => {
    expect(drawn(text)).toBe(text);
  },
);
