import { expect, test } from 'vitest';
import { idFor } from './ids';
import { slugSchema } from './schemas';
import { freeSlotFor, nameSlot, sheetFrom } from './sheet';
import { skillNamed } from './stats';
import { diceless, houseRules, sheetOf, twoDice } from './testing/games';

test('a group’s skills take its free slots in order, and then become write-ins', () => {
  const names = ['martial arts:Judo', 'Martial Arts: Savate', 'Martial Arts: Sumo'];
  const { skills } = sheetOf(diceless, { skills: names.map((name) => ({ name, level: 2 })) });
  expect(skills.filter(({ name }) => name.startsWith('Martial'))).toEqual([
    { name: 'Martial Arts: Judo', category: 'combat', level: 2, slot: 'martial-arts.1' },
    { name: 'Martial Arts: Savate', category: 'combat', level: 2, slot: 'martial-arts.2' },
    { name: 'Martial Arts: Sumo', category: 'combat', level: 2 },
  ]);
});

test('a write-in needs no category in a game that has only one', () => {
  expect(sheetOf(twoDice, { skills: [{ name: 'Baking', level: 2 }] }).skills).toEqual([
    { name: 'Baking', category: 'skills', level: 2 },
  ]);
});

const skills = (...names) => ({ skills: names.map((name) => ({ name, level: 1 })) });

test.each([
  [{ attributes: { charm: 3 } }, '“charm” is not an attribute of this game'],
  [{ attributes: { dexterity: 3, DEX: 4 } }, 'Dexterity is given twice'],
  [{ people: 'Elf' }, '“Elf” is not a people of this game'],
  [skills('Juggling'), '“Juggling” is a write-in, so it needs a category'],
  [skills('Swim', 'SWIM'), '“SWIM” is given twice'],
  [skills('Art:', 'Art:', 'Art:', 'Art:'), 'Art has no free slot left'],
  [skills(...Array.from({ length: 250 }, (_, index) => `Art: ${index}`)), 'room for 300 skills'],
])('a build is refused with its cause (%#)', (build, cause) => {
  expect(sheetFrom(diceless, build).refusal.message).toContain(cause);
});

test('a free slot is named once, and keeps its level', () => {
  const named = nameSlot(diceless, sheetOf(diceless), 'spoken-languages.1', 'Welsh');
  expect(skillNamed(named, 'Spoken Languages: Welsh').level).toBe(3);
  expect(nameSlot(diceless, named, 'spoken-languages.1', 'Manx').refusal.code).toBe('conflict');
  expect(nameSlot(diceless, named, 'spoken-languages.2', 'WELSH').refusal.code).toBe('conflict');
  expect(nameSlot(diceless, named, 'swim', 'Crawl').refusal.code).toBe('not-found');
});

test('a skill that a free slot could give has that slot pointed out', () => {
  const slotFor = (name) => freeSlotFor(diceless, sheetOf(diceless), name)?.slot;
  expect(['spoken languages: Elvish', 'Weapons: Axe', 'Elvish'].map(slotFor)).toEqual([
    'spoken-languages.1',
    undefined,
    undefined,
  ]);
});

test.each([
  ['in 2d6', twoDice, true, {}],
  ['in rules that do not say', twoDice, undefined, { body: 4 }],
])('a first people is a choice beside ordinary folk %s', (_, game, ordinaryFolk, bases) => {
  const rules = houseRules({ ...game, ordinaryFolk }, ({ peoples }) =>
    peoples.push({ id: 'troll', name: 'Troll', bases }),
  );
  expect(sheetOf(rules)).toEqual(sheetOf(game));
  expect(sheetOf(rules, { people: 'Troll' }).people).toBe('troll');
});

test('different names get different ids, and the same name the same one', () => {
  const names = ['Воля', 'Магия', '意志', 'Воля 2', 'Магия 2', 'C', 'C++', 'C#', 'Rose', 'Rosé', 'constructor', '🎲'];
  const ids = names.map((name) => slugSchema.parse(idFor(name)));
  expect(new Set(ids).size).toBe(names.length);
  expect([idFor('ВОЛЯ'), idFor('First Aid')]).toEqual([ids[0], 'first-aid']);
});

test('a name means the attribute that has it now, and not the one whose id spells it', () => {
  const rules = houseRules(diceless, ({ attributes }) => {
    attributes[0].name = 'Might';
    attributes.push({ id: idFor('Strength', attributes), name: 'Strength', base: 3 });
  });
  const { attributes } = sheetOf(rules, { attributes: { Strength: 5, Might: 7 } });
  expect(attributes).toMatchObject({ strength: 7, 'strength-2': 5 });
});
