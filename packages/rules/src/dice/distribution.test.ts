import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefused } from '../refusal';
import cases from './fixtures/dice.json';
import { chanceOfAtLeast, chanceOfMeeting, distributionOf, parseFormula, rollFormula } from './index';
import { formula, smallFormulas, smallGroups } from './testing/formulas';

const oddsOf = (typed) => distributionOf(formula(typed));

test.each([
  ...cases.exact,
  { formula: '1d6!kh1', min: 1, max: 6, mean: '7/2' },
  { formula: '1d6!cs6', min: 0, max: null, mean: '1/5' },
  { formula: '1d6!*0', min: 0, max: 0, mean: '0' },
  { formula: '2d6!kh400', min: 2, max: 2400, mean: '42/5' },
  { formula: '500d6', min: 500, max: 3000, mean: '1750' },
])('$formula runs from $min to $max, with a mean of $mean', ({ formula: typed, min, max, mean }) => {
  const [numerator, denominator = 1] = mean.split('/').map(Number);
  const odds = oddsOf(typed);
  expect([odds.min, odds.max]).toEqual([min, max]);
  expect(odds.mean).toBeCloseTo(numerator / denominator, 8);
});

/** Rolls every sequence of faces down to a chance of `floor`. What is rarer is added up as `unseen`. */
function enumerate(parsed, floor) {
  const chances = new Map();
  let unseen = 0;
  const explore = (thrown, chance) => {
    let asked = 0;
    let nextSides = 0;
    const roll = rollFormula(parsed, (sides) => {
      if (asked === thrown.length) nextSides = sides;
      return thrown[asked++] ?? (asked % sides) + 1;
    });
    if (!nextSides) chances.set(roll.total, (chances.get(roll.total) ?? 0) + chance);
    else if (chance < floor) unseen += chance;
    else for (let face = 1; face <= nextSides; face++) explore([...thrown, face], chance / nextSides);
  };
  explore([], 1);
  return { chances, unseen };
}

test('the odds are those of rolling every sequence of faces', () => {
  let complete = 0;
  fc.assert(
    fc.property(fc.oneof(smallGroups, smallFormulas), (typed) => {
      const parsed = parseFormula(typed);
      const odds = isRefused(parsed) ? undefined : distributionOf(parsed);
      fc.pre(odds !== undefined);
      const { chances, unseen } = enumerate(parsed, 1e-3);
      const listed = new Map(odds.outcomes.map(({ total, chance }) => [total, chance]));
      const totals = [...listed.keys()];
      expect(totals).toEqual(totals.toSorted((a, b) => a - b));
      expect([...listed.values()].reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
      // Both sides add up to 1, so no total can be too likely by more than what went unseen.
      expect([...chances].filter(([total, chance]) => !(listed.get(total) > chance - 1e-9))).toEqual([]);
      expect(totals[0]).toBeGreaterThanOrEqual(odds.min);
      expect(totals.at(-1)).toBeLessThanOrEqual(odds.max ?? Infinity);
      if (unseen > 0) return;
      complete++;
      expect([odds.min, odds.max]).toEqual([Math.min(...chances.keys()), Math.max(...chances.keys())]);
    }),
    { seed: 6, numRuns: 300 },
  );
  expect(complete).toBeGreaterThan(50);
});

test('the chance of a target counts totals that reach it', () => {
  expect(chanceOfAtLeast(oddsOf('2d6+1'), 8)).toBeCloseTo(21 / 36, 12);
  expect(chanceOfAtLeast(oddsOf('1d6!'), 13)).toBeCloseTo(1 / 36, 12);
  expect(chanceOfAtLeast(oddsOf('2d6!kh2'), 12)).toBeCloseTo(1 - (25 / 36) * (1 + 2 / 6), 12);
  expect([3, 19].map((target) => chanceOfAtLeast(oddsOf('3d6'), target))).toEqual([1, 0]);
});

test.each([
  ['1d20<=12', 12 / 20],
  ['3d6<=10', 1 / 2],
  ['1d6! vs 6 or less', 5 / 6],
  ['{1d8!,1d6!}kh1 vs 4', 1 - (3 / 8) * (3 / 6)],
  ['{1d8!,1d6!}kh1 vs 8', 1 - (7 / 8) * (1 - (1 / 6) * (5 / 6))],
  ['2d6!!kh1 vs 13', 1 - (35 / 36) ** 2],
  ['5d10!!kh3 vs 3', 1],
])('%s has its exact chance', (typed, chance) => {
  expect(chanceOfMeeting(oddsOf(typed), formula(typed))).toBeCloseTo(chance, 11);
});

test('subtracted explosions leave no lowest total', () => {
  expect(oddsOf('10-1d6!')).toMatchObject({ max: 9, openBelow: true });
});

test.each(['500d1000', '200d100kh100', '1d1000*1d1000', '1d100!>1'])('%s is too much work', (typed) => {
  expect(oddsOf(typed)).toBeUndefined();
});
