import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { appraise } from './creation';
import { presets } from './presets';
import { refit, refitDraft } from './refit';
import { sheetSchema } from './schemas';
import { buildOf } from './sheet';
import { skillNamed } from './stats';
import { builds, diceless, houseRules, sheetOf } from './testing/games';
import { nameKey } from './text';

const sheet = sheetOf(diceless, {
  attributes: { dexterity: 5 },
  skills: [
    { name: 'Climb', level: 4 },
    { name: 'Weapons: Dagger', level: 3 },
    { name: 'Lockpicking', category: 'agility', level: 6 },
  ],
});
const under = (edit) => refit(diceless, houseRules(diceless, edit), sheet);

test('the same rules leave a sheet as it is', () => {
  fc.assert(
    fc.property(builds(diceless), (build) => {
      expect(refit(diceless, diceless, sheetOf(diceless, build))).toEqual(sheetOf(diceless, build));
    }),
    { seed: 3, numRuns: 30 },
  );
});

test('a change to any other game, and back, keeps every value and repeats no name', () => {
  const game = fc.constantFrom(...presets);
  const changes = game.chain((before) => fc.tuple(fc.constant(before), game, builds(before)));
  fc.assert(
    fc.property(changes, ([before, after, build]) => {
      const start = sheetOf(before, build);
      const there = refit(before, after, start);
      for (const now of [there, refit(after, before, there)]) {
        expect(sheetSchema.parse(now).attributes).toMatchObject(start.attributes);
        const named = start.skills.filter(({ name }) => name !== '');
        expect(named.map(({ name }) => skillNamed(now, name)?.level)).toEqual(named.map(({ level }) => level));
        const keys = now.skills.map(({ name }) => nameKey(name)).filter(Boolean);
        expect(new Set(keys).size).toBe(keys.length);
      }
    }),
    { seed: 4, numRuns: 40 },
  );
});

test('a skill and a group follow their ids to new names', () => {
  const renamed = under(({ categories: [agility, combat] }) => {
    agility.skills[0].name = 'Scramble';
    combat.groups[1].name = 'Arms';
  });
  expect(['Scramble', 'Arms: Dagger', 'Climb'].map((name) => skillNamed(renamed, name)?.level)).toEqual([
    4,
    3,
    undefined,
  ]);
});

test('a dropped skill stays as a write-in, and a write-in that is now listed takes its slot', () => {
  const changed = under(({ categories: [agility] }) => {
    agility.skills[0] = { id: 'locks', name: 'Lockpicking', base: 1 };
  });
  expect(skillNamed(changed, 'Climb')).toEqual({ name: 'Climb', category: 'agility', level: 4 });
  expect(skillNamed(changed, 'Lockpicking')).toMatchObject({ level: 6, slot: 'locks' });
});

test('a new base changes nobody, and a new attribute starts at its base', () => {
  const { attributes } = under((rules) => {
    rules.attributes[0].base = 5;
    rules.attributes.push({ id: 'magic', name: 'Magic', base: 2 });
  });
  expect(attributes).toMatchObject({ strength: 3, dexterity: 5, magic: 2 });
});

test('a skill follows its id when a new skill takes its old name', () => {
  const changed = under(({ categories: [agility] }) => {
    agility.skills[0].name = 'Scramble';
    agility.skills.push({ id: 'climb-2', name: 'Climb', base: 1 });
  });
  expect(['Scramble', 'Climb'].map((name) => skillNamed(changed, name).level)).toEqual([4, 1]);
});

test('the unnamed slots of a dropped group go, unless a level was bought in one', () => {
  const rules = houseRules(diceless, ({ categories }) => categories[3].groups.pop());
  const lore = (...skills) =>
    refit(diceless, rules, sheetOf(diceless, { skills }))
      .skills.filter(({ name }) => name.startsWith('Lore'))
      .map(({ name, level }) => `${name} ${level}`);
  expect(lore({ name: 'Lore: Herbs', level: 1 })).toEqual(['Lore: Herbs 1']);
  expect(lore({ name: 'Lore:', level: 3 })).toEqual(['Lore 3']);
});

describe('a draft', () => {
  const draft = sheetOf(diceless, {
    attributes: { dexterity: 5 },
    skills: [
      { name: 'Climb', level: 3 },
      { name: 'Lore: Herbs', level: 1 },
    ],
  });

  test.each([
    ['an attribute’s base is lowered', ({ attributes }) => (attributes[4].base = 1)],
    ['an attribute’s base is raised', ({ attributes }) => (attributes[0].base = 9)],
    ['a skill’s base is lowered', ({ categories }) => (categories[0].skills[1].base = 0)],
    ['a skill is removed', ({ categories }) => categories[0].skills.pop()],
    ['a category is removed', ({ categories }) => categories.splice(3, 1)],
    ['its people is replaced', (rules) => (rules.peoples = [{ id: 'elf', name: 'Elf', bases: { luck: 5 } }])],
  ])('costs the same after %s', (_, edit) => {
    const rules = houseRules(diceless, edit);
    expect(appraise(rules, refitDraft(diceless, rules, draft, true))).toMatchObject({ cost: 4, faults: [] });
  });

  test('can be brought into any other game', () => {
    const game = fc.constantFrom(...presets);
    const changes = game.chain((before) => fc.tuple(fc.constant(before), game, builds(before)));
    fc.assert(
      fc.property(changes, ([before, after, build]) => {
        const refitted = refitDraft(before, after, sheetOf(before, build), true);
        const { faults } = appraise(after, sheetOf(after, buildOf(after, refitted)));
        expect(faults.filter((fault) => !fault.startsWith('This build costs'))).toEqual([]);
      }),
      { seed: 6, numRuns: 30 },
    );
  });
});
