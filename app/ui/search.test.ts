import { expect, test } from 'vitest';
import { excerptOf, search } from './search';

const things = [
  { name: 'A letter', texts: ['# Dear Zoë\nI have gone, as I said I would, to the **ferry** at dawn.'] },
  { name: 'Underferry' },
  { name: 'The old ferry' },
  { name: 'Ferryman' },
  { name: 'Ferry' },
];
const found = (query, among = things) => search(among, query).map(({ item, match }) => `${item.name}: ${match}`);

test('a name comes before a text, and a closer name before a looser one', () => {
  expect(found('FERRY')).toEqual([
    'Ferry: name',
    'Ferryman: start',
    'The old ferry: words',
    'Underferry: piece',
    'A letter: text',
  ]);
});

test('every word must be there, in any order, with or without accents and punctuation', () => {
  expect(found('fer, old')).toEqual(['The old ferry: words']);
  expect(found('zoe letter')).toEqual(['A letter: text']);
  expect([...found('zoe ferryman'), ...found(' ? ')]).toEqual([]);
});

test('a text that has changed is searched as it now is', () => {
  const source = {};
  expect(found('dusk', [{ name: 'Note', texts: ['dawn'], source }])).toEqual([]);
  expect(found('dusk', [{ name: 'Note', texts: ['dusk'], source }])).toEqual(['Note: text']);
});

test('an excerpt begins just before the word that was found', () => {
  expect(excerptOf(things[0], 'letter ferry')).toBe('… would, to the ferry at dawn.');
});
