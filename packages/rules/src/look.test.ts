import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { colours, emblems, lookOf, numberIn } from './look';
import { presets } from './presets';

test('a choice stands, and the rest follows from the name', () => {
  const dealt = lookOf({ name: 'Odo' });
  expect(lookOf({ name: 'Odo', look: { emblem: 'lyre' } })).toEqual({ colour: dealt.colour, emblem: 'lyre' });
  expect(lookOf({ name: 'Grey wolf' }).emblem).toBe('wolf');
  expect(lookOf({ name: 'The king’s guard' }).emblem).toBe('helm');
});

test('like foes share a look, and their numbers tell them apart', () => {
  expect(lookOf({ name: 'Marsh thing 12' })).toEqual(lookOf({ name: 'marsh thing' }));
  expect(['Guard', 'Guard 2', 'R2', 'Class of 1999'].map(numberIn)).toEqual([undefined, '2', undefined, undefined]);
});

test('names are dealt every colour, and only emblems that exist', () => {
  const looks = Array.from({ length: 200 }, (_, index) => lookOf({ name: `N${index}é` }));
  expect(new Set(looks.map(({ colour }) => colour))).toEqual(new Set(colours));
  expect(emblems).toEqual(expect.arrayContaining(looks.map(({ emblem }) => emblem)));
});

test.each(presets)('the ready-mades of $id each have a colour and an emblem of their own', ({ readyMade }) => {
  for (const part of ['colour', 'emblem']) {
    expect(new Set(readyMade.flatMap(({ look }) => look?.[part] ?? [])).size).toBe(readyMade.length);
  }
});

test('the pages can draw every one', () => {
  const namesIn = (file, pattern) =>
    Array.from(readFileSync(file, 'utf8').matchAll(pattern), ([, name]) => name).sort();
  expect(namesIn('app/pictures/emblems.svg', /<symbol id="(\w+)"/g)).toEqual([...emblems, 'stranger'].sort());
  expect(namesIn('app/theme.css', /--look-(\w+):/g)).toEqual([...colours, 'stranger'].sort());
});
