import { expect, test } from 'vitest';
import { nameSchema } from './schemas';
import { quoted, sameName } from './text';

test.each([
  ['Zoë', ' ZOE\u0308 ', true],
  ['Straße', 'STRASSE', true],
  ['Lore: St. Ives', 'lore:st.  ives', true],
  ['Zoë', 'Zoe', false],
])('%s and %s are the same name: %s', (a, b, same) => {
  expect(sameName(a, b)).toBe(same);
});

test('an emoji is one character of a name', () => {
  expect([80, 81].map((length) => nameSchema.safeParse('🎲'.repeat(length)).success)).toEqual([true, false]);
});

test('a long quotation is cut between characters', () => {
  expect(quoted(`x${'🎲'.repeat(500)}`)).toBe(`“x${'🎲'.repeat(39)}…”`);
});
