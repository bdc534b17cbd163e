import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { appraise, attributeCost, costOf, skillCost } from './creation';
import cases from './fixtures/rules.json';
import { blankSheet, withAttribute, withSkill } from './sheet';
import { builds, diceless, houseRules, sheetOf, twoDice } from './testing/games';

const judged = (ruleset, build) => appraise(ruleset, sheetOf(ruleset, build));

describe('prices', () => {
  test.each(cases.diceless.attributeCosts)('an attribute $fromBase from its base', ({ fromBase, asTotal, perStep }) => {
    expect(attributeCost(diceless.prices, fromBase)).toBe(asTotal);
    expect(attributeCost({ ...diceless.prices, attributeChart: 'step' }, fromBase)).toBe(perStep);
  });

  test.each(cases.diceless.skillCosts)('a skill from $base to $level costs $cost', ({ base, level, cost }) => {
    expect(skillCost(diceless.prices, base, level)).toBe(cost);
  });

  test.each(cases.diceless.builds)('the $name costs $cost', (build) => {
    expect(judged(diceless, build)).toEqual({ cost: build.cost, purse: 30 - build.cost, faults: [], warnings: [] });
  });

  test('a people pays from its own bases', () => {
    const rules = houseRules(diceless, ({ peoples }) =>
      peoples.push({ id: 'ogre', name: 'Ogre', bases: { strength: 6 } }),
    );
    expect(judged(rules, { people: 'Ogre' }).cost).toBe(0);
    expect(judged(rules, { people: 'Ogre', attributes: { strength: 7 } }).cost).toBe(1);
    expect(judged(rules, { people: 'Human', attributes: { strength: 7 } }).cost).toBe(8);
  });

  test('the order of edits never changes the price', () => {
    const orders = builds(diceless).chain((build) => {
      const { attributes, skills } = sheetOf(diceless, build);
      const edits = [
        ...Object.entries(attributes).map(
          ([id, score]) =>
            (sheet) =>
              withAttribute(sheet, id, score),
        ),
        ...skills.map((skill, index) => (sheet) => withSkill(sheet, skill.slot ? index : sheet.skills.length, skill)),
      ];
      return fc.tuple(fc.constant(build), fc.shuffledSubarray(edits, { minLength: edits.length }));
    });
    fc.assert(
      fc.property(orders, ([build, edits]) => {
        const edited = edits.reduce((sheet, edit) => edit(sheet), blankSheet(diceless));
        expect(costOf(diceless, edited)).toBe(judged(diceless, build).cost);
      }),
      { seed: 1 },
    );
  });

  test('lowering a skill refunds what raising it cost, by whatever steps', () => {
    const level = fc.integer({ min: 0, max: 10 });
    fc.assert(
      fc.property(level, fc.array(level), (start, stops) => {
        const path = [start, ...stops, start];
        const paid = path.slice(1).map((to, index) => skillCost(diceless.prices, path[index], to));
        expect(paid.reduce((sum, cost) => sum + cost)).toBe(0);
      }),
      { seed: 2 },
    );
  });
});

describe('a new diceless character', () => {
  const costing = (cost) =>
    judged(diceless, {
      attributes: { strength: 7, dexterity: 7, perception: 7, luck: 6 },
      skills: ['Climb', 'Ride', 'Swim'].slice(0, cost - 28).map((name) => ({ name, level: 2 })),
    });

  test('may spend the whole purse, with a warning, and no more', () => {
    expect(costing(29)).toMatchObject({ cost: 29, purse: 1, faults: [] });
    expect(costing(30)).toEqual({
      cost: 30,
      purse: 0,
      faults: [],
      warnings: ['That leaves 0 plot points for play, and one check can cost 5.'],
    });
    expect(costing(31).faults).toEqual(['This build costs 31, and there are only 30 plot points to spend.']);
  });

  test.each([
    [{ attributes: { strength: 9 } }, 'Strength must be from 0 to 8, not 9'],
    [{ attributes: { constitution: 0 } }, 'Constitution must be from 1 to 8, not 0'],
    [{ skills: [{ name: 'Swim', level: 11 }] }, 'Swim must be from 0 to 10, not 11'],
  ])('stays within the charts: %j', (build, fault) => {
    expect(judged(diceless, build).faults).toEqual([`A new character’s ${fault}.`]);
  });

  test.each([
    [8, 'Strength is 5 above its base'],
    [0, 'Strength is at 0'],
  ])('is warned of an attribute at %i', (strength, warning) => {
    expect(judged(diceless, { attributes: { strength } })).toMatchObject({
      faults: [],
      warnings: [expect.stringContaining(warning)],
    });
  });
});

test('a new 2d6 character costs nothing, is warned outside +1 to +3, and stops at +6', () => {
  expect(judged(twoDice, { attributes: { body: 3 } })).toEqual({ cost: 0, purse: 0, faults: [], warnings: [] });
  expect(judged(twoDice, { attributes: { body: 0 }, skills: [{ name: 'Baking', level: 6 }] })).toMatchObject({
    faults: [],
    warnings: [expect.stringContaining('Body +0 is outside'), expect.stringContaining('Baking +6 is outside')],
  });
  expect(judged(twoDice, { attributes: { body: 7 } }).faults).toEqual([expect.stringContaining('+0 to +6, not +7')]);
});
