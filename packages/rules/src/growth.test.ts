import { expect, test } from 'vitest';
import { grow, growthWarning } from './growth';
import { levelOf } from './stats';
import { diceless, sheetOf, twoDice } from './testing/games';

const sheet = sheetOf(diceless, { attributes: { strength: 999 }, skills: [{ name: 'Sneak', level: 9 }] });

test.each([
  [{ skill: 'sneak' }, undefined, 'Sneak', 10],
  [{ attribute: 'dexterity' }, undefined, 'Dexterity', 4],
  [{ skill: 'Weapons: Sling' }, undefined, 'Weapons: Sling', 1],
  [{ skill: 'Spoken Languages: Elvish' }, undefined, 'Spoken Languages: Elvish', 1],
  [{ skill: 'Juggling' }, 'agility', 'Juggling', 1],
])('one level of %j costs a flat 5', (stat, category, label, level) => {
  const grown = grow(diceless, sheet, stat, category);
  expect(grown).toMatchObject({ label, level, price: 5 });
  expect(levelOf(diceless, grown.sheet, stat)).toBe(level);
});

test.each([
  [{ attribute: 'luck' }, 'Luck cannot be bought in play.'],
  [{ attribute: 'strength' }, 'No score goes above 999.'],
  [{ attribute: 'charm' }, '“charm” is not an attribute of this game.'],
  [{ skill: 'luck' }, 'Luck is an attribute, not a skill.'],
  [{ skill: 'Lore:' }, 'Name the skill after “Lore:” before raising it.'],
])('%j cannot grow', (stat, message) => {
  expect(grow(diceless, sheet, stat).refusal.message).toBe(message);
});

test('growth is free in 2d6', () => {
  expect(grow(twoDice, sheetOf(twoDice), { attribute: 'body' })).toMatchObject({ level: 2, price: 0 });
});

test('growth past the top of the scale is warned of', () => {
  expect([6, 7].map((level) => growthWarning(twoDice, level))).toEqual([
    undefined,
    '+7 is above +6, the most that a new character may have.',
  ]);
});
