import { describe, expect, test } from 'vitest';
import { difficultyFromWord, difficultyWord, tagsOf, termsFor } from './check';
import cases from './fixtures/rules.json';
import { chancesOf, effortOf } from './grades';
import { throwsOf } from './odds';
import { chancesAgainst, forecastOf, standingOf as standingOfTask, verdictAgainst } from './resolution';
import { modifierOf } from './stats';
import { contender, diceless, twoDice, twoDiceWithPoints } from './testing/games';
import { chanceText } from './words';

const rated = (score) => ({ score, modifier: 0, bonus: 0 });

/** These games name no grades, so the outcome says all. */
const standingOf = (procedure, terms, difficulty, dice?) => ({
  ...standingOfTask({ procedure, terms, difficulty }, { dice }),
  grade: undefined,
});

describe('diceless', () => {
  const standing = (build, stat, difficulty, { wounds = 0, bonus = 0 } = {}) =>
    standingOf(diceless, termsFor(diceless, contender(diceless, build, wounds), stat, bonus), difficulty);

  test.each(cases.diceless.modifiers)('a score of $score gives a modifier of $modifier', ({ score, modifier }) => {
    expect(modifierOf(diceless, score)).toBe(modifier);
  });

  test.each(cases.diceless.checks)('$skill $level with $attributes against $difficulty, holding $points', (row) => {
    const build = {
      attributes: row.attributes,
      skills: [{ name: row.skill, category: row.category, level: row.level }],
    };
    const found = standing(build, { skill: row.skill }, row.difficulty);
    expect(found.outcome === 'offer' ? { ...found, affordable: found.cost <= row.points } : found).toEqual(row.expect);
  });

  test('a skill that is not on the sheet fails, whatever the bonus', () => {
    expect(standing({}, { skill: 'Juggling' }, 1, { bonus: 9 })).toEqual({ outcome: 'failure', because: 'untrained' });
  });

  test('a skill is found whatever its case, spacing or normal form', () => {
    const build = { skills: [{ name: 'Lore: Zoë', level: 4 }] };
    const terms = termsFor(diceless, contender(diceless, build), { skill: ' LORE:zoe\u0308 ' });
    expect(terms).toEqual({ label: 'Lore: Zoë', ...rated(4) });
  });

  test('an attribute check uses the bare score, and can be paid for', () => {
    const build = { attributes: { dexterity: 7 } };
    expect(standing(build, { attribute: 'dexterity' }, 9)).toEqual({ outcome: 'offer', cost: 2 });
  });

  test('Luck and an attribute at 0 cannot be paid for', () => {
    const barred = { outcome: 'failure', because: 'unspendable' };
    expect(standing({}, { attribute: 'luck' }, 3)).toEqual({ outcome: 'success' });
    expect(standing({}, { attribute: 'luck' }, 4)).toEqual(barred);
    expect(standing({ attributes: { strength: 0 } }, { attribute: 'strength' }, 1)).toEqual(barred);
  });

  test('wounds come off Constitution alone', () => {
    expect(standing({}, { attribute: 'constitution' }, 3, { wounds: 2 })).toEqual({ outcome: 'offer', cost: 2 });
    expect(standing({}, { attribute: 'strength' }, 3, { wounds: 2 })).toEqual({ outcome: 'success' });
  });

  test('a penalty adds to the price', () => {
    expect(standing({}, { skill: 'Scan' }, 2, { bonus: -2 })).toEqual({ outcome: 'offer', cost: 2 });
  });
});

describe('2d6', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const everyRoll = faces.flatMap((first) => faces.map((second) => [first, second]));
  const succeeds = (rating, difficulty, dice) =>
    standingOf(twoDice, rated(rating), difficulty, dice).outcome === 'success';

  test.each(cases['2d6'].rolls)('$dice at +$rating against $difficulty', ({ dice, rating, difficulty, ...row }) => {
    expect({
      total: effortOf(twoDice, rated(rating), { dice }).total,
      success: succeeds(rating, difficulty, dice),
      botch: tagsOf(twoDice, dice).some(({ id }) => id === 'botch'),
    }).toEqual(row.expect);
  });

  test.each(cases['2d6'].waysOf36)('+$rating meets $difficulty in $ways of the 36 rolls', (row) => {
    expect(everyRoll.filter((dice) => succeeds(row.rating, row.difficulty, dice))).toHaveLength(row.ways);
    expect(standingOf(twoDice, rated(row.rating), row.difficulty)).toEqual({ outcome: 'roll', chance: row.ways / 36 });
  });

  test('of the 36 rolls, only two 1s carry a tag', () => {
    expect(everyRoll.filter((dice) => tagsOf(twoDice, dice).length > 0)).toEqual([[1, 1]]);
  });

  test.each(cases['2d6'].contestsOf1296)('a lead of $lead wins $win contests in 1296', ({ lead, win, tie, lose }) => {
    const [success, failure] = [win / 1296, lose / 1296];
    expect(chancesAgainst(twoDice, rated(lead), { terms: rated(0) })).toEqual({ success, tie: tie / 1296, failure });
    expect(chancesAgainst(twoDice, rated(0), { terms: rated(lead) })).toEqual({
      success: failure,
      tie: tie / 1296,
      failure: success,
    });
  });

  test('a skill that is not on the sheet is rolled at +0', () => {
    const terms = termsFor(twoDice, contender(twoDice), { skill: 'Baking' });
    expect(standingOf(twoDice, terms, 8)).toEqual({ outcome: 'roll', chance: 15 / 36 });
  });

  test('the word for a difficulty depends on who tries it', () => {
    expect([0, 2, 4].map((rating) => difficultyWord(twoDice, 8, rating))).toEqual(['Complicated', 'Easy', 'Very easy']);
    expect([7, 9, 10, 12, 13].map((target) => difficultyWord(twoDice, target, 0))).toEqual([
      'Moderate',
      'Hard',
      'Very hard',
      'Very hard',
      'Impossible',
    ]);
  });

  test('a word gives the target for a rating', () => {
    expect(twoDice.difficultyWords.map((word) => difficultyFromWord(twoDice, word, 3))).toEqual([
      6, 8, 10, 11, 12, 14, 16,
    ]);
  });
});

test('with dice and points, the roll comes first and then the offer', () => {
  const after = (dice) => standingOf(twoDiceWithPoints, rated(1), 9, dice);
  expect(after(undefined)).toEqual({ outcome: 'roll', chance: 15 / 36 });
  expect(after([4, 4])).toEqual({ outcome: 'success' });
  expect(after([1, 2])).toEqual({ outcome: 'offer', cost: 5 });
  expect(after([1, 1])).toEqual({ outcome: 'failure', because: 'over-cap' });
});

test('other dice have their own odds', () => {
  expect(
    throwsOf({ dice: { count: 3, sides: 6 }, count: 3 })
      .slice(0, 8)
      .map(({ ways }) => ways),
  ).toEqual([1, 3, 6, 10, 15, 21, 25, 27]);
  expect(
    chancesOf({ procedure: { ...twoDice, dice: { count: 1, sides: 20 } }, terms: rated(0), difficulty: 15 }).chance,
  ).toBe(0.3);
});

test('only a certain thing is shown as 0% or 100%', () => {
  expect([0, 1e-9, 15 / 36, 1 - 1e-9, 1].map(chanceText)).toEqual(['0%', '<0.1%', '41.7%', '>99.9%', '100%']);
});

test('against a roll that has been made, the chance is that of beating its total', () => {
  expect(chancesAgainst(twoDice, rated(1), { terms: rated(2), dice: [3, 4] })).toEqual({
    success: 10 / 36,
    tie: 5 / 36,
    failure: 21 / 36,
  });
});

test('the untrained lose every contest, also to each other', () => {
  const untrained = { terms: { ...rated(0), bonus: 9, bar: 'untrained' } };
  const novice = { terms: rated(0) };
  expect([
    verdictAgainst(diceless, untrained, novice),
    verdictAgainst(diceless, novice, untrained),
    verdictAgainst(diceless, untrained, untrained),
  ]).toEqual(['failure', 'success', 'failure']);
});

test('nothing is offered to someone who is not asked', () => {
  const task = { procedure: diceless, terms: rated(4), difficulty: 6 };
  expect([forecastOf(task, true), forecastOf(task, false)]).toMatchObject([
    { outcome: 'offer', cost: 2 },
    { outcome: 'unasked' },
  ]);
});
