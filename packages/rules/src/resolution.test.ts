import { describe, expect, test } from 'vitest';
import { difficultyFromWord, difficultyWord } from './check';
import { faceRangeOf } from './game-dice';
import { chancesOf, effortOf, gradeOf, handFor } from './grades';
import { tallyOf } from './odds';
import { presetById } from './presets';
import { chancesAgainst, standingOf, verdictAgainst } from './resolution';
import { cutTo, offersFor, purchaseFor, withPurchase } from './spending';
import { houseRules, twoDice } from './testing/games';

const [threeOutcomes, fudge, pool, rollUnder] = ['three-outcomes', 'fudge', 'pool', 'roll-under'].map(presetById);
const successes = houseRules(twoDice, (rules) => {
  rules.dice = { count: 1, sides: 10, reading: 'successes', successFrom: 8 };
});
const taskAt = (procedure, score, difficulty = 0) => ({
  procedure,
  terms: { score, modifier: 0, bonus: 0 },
  difficulty,
});

function everyRoll(task, effort?) {
  const { dice, count } = handFor(task, effort);
  const faces = Array.from({ length: dice.sides }, (_, index) => faceRangeOf(dice).min + index);
  let rolls = [[]];
  for (let die = 0; die < count; die++) rolls = rolls.flatMap((roll) => faces.map((face) => [...roll, face]));
  return rolls;
}

const shareOf = (rolls, holds) => rolls.filter(holds).length / rolls.length;

test.each([
  [threeOutcomes, -1, 0, { miss: 21, partial: 12, full: 3 }, 36],
  [threeOutcomes, 2, 0, { miss: 6, partial: 15, full: 15 }, 36],
  [fudge, 2, 2, { fail: 31, tie: 19, success: 26, style: 5 }, 81],
  [pool, 0, 0, { bad: 27, partial: 8, full: 1, critical: 0 }, 36],
  [pool, 2, 0, { bad: 9, partial: 16, full: 10, critical: 1 }, 36],
  [rollUnder, 12, 0, { fail: 8, pass: 12 }, 20],
  [rollUnder, 0, 0, { fail: 19, pass: 1 }, 20],
  [rollUnder, 25, 0, { fail: 1, pass: 19 }, 20],
])('known odds %#', (ruleset, score, difficulty, ways, all) => {
  const expected = Object.fromEntries(Object.entries(ways).map(([id, count]) => [id, count / all]));
  expect(chancesOf(taskAt(ruleset, score, difficulty)).chances).toEqual(expected);
});

const sum = (faces) => faces.reduce((total, face) => total + face);

/** Each game as its rule is told, with none of the code under test. */
const games = [
  [threeOutcomes, (faces, score) => (sum(faces) + score >= 10 ? 'full' : sum(faces) + score >= 7 ? 'partial' : 'miss')],
  [
    fudge,
    (faces, score, difficulty) => {
      const above = sum(faces) + score - difficulty;
      return above < 0 ? 'fail' : above === 0 ? 'tie' : above < 3 ? 'success' : 'style';
    },
  ],
  [
    pool,
    (faces, score) => {
      if (score > 0 && faces.filter((face) => face === 6).length > 1) return 'critical';
      const face = score > 0 ? Math.max(...faces) : Math.min(...faces);
      return face === 6 ? 'full' : face > 3 ? 'partial' : 'bad';
    },
  ],
  [rollUnder, ([face], score) => (face === 1 || (face < 20 && face <= score) ? 'pass' : 'fail')],
  [
    successes,
    (faces, score, difficulty) =>
      (score > 0 ? faces : [Math.min(...faces)]).filter((face) => face >= 8).length >= difficulty
        ? 'success'
        : 'failure',
  ],
];

describe.each(games.map(([ruleset, gradeFor]) => ({ ruleset, gradeFor })))('$ruleset.dice', ({ ruleset, gradeFor }) => {
  const scores = ruleset === rollUnder ? [0, 1, 9, 19, 20, 25] : [-2, 0, 1, 2, 3];

  test.each(scores)('at %i every roll has its grade, and the odds are those of all the rolls', (score) => {
    for (const difficulty of ruleset.hasDifficulty ? [-2, 0, 1, 2, 8] : [0]) {
      const task = taskAt(ruleset, score, difficulty);
      const rolls = everyRoll(task);
      const graded = rolls.map((dice) => gradeOf(task, { dice }));
      expect(graded.map(({ id }) => id)).toEqual(rolls.map((faces) => gradeFor(faces, score, difficulty)));
      const { chance, chances = {} } = chancesOf(task);
      expect(chance).toBe(shareOf(graded, ({ countsAs }) => countsAs === 'success'));
      for (const { id } of ruleset.grades) expect(chances[id]).toBe(shareOf(graded, (grade) => grade.id === id));
    }
  });

  test('a contest’s odds are those of every pair of rolls', () => {
    const [own, theirs] = [taskAt(ruleset, scores[3]), taskAt(ruleset, scores[1])];
    const verdicts = everyRoll(own).flatMap((dice) =>
      everyRoll(theirs).map((other) =>
        verdictAgainst(ruleset, { terms: own.terms, dice }, { terms: theirs.terms, dice: other }),
      ),
    );
    const [success, tie, failure] = ['success', 'tie', 'failure'].map((is) => shareOf(verdicts, (each) => each === is));
    expect(chancesAgainst(ruleset, own.terms, { terms: theirs.terms })).toEqual({ success, tie, failure });
  });
});

test('the largest pool has odds that add up', () => {
  const { chances } = chancesOf(taskAt(pool, 30));
  expect(chances.bad).toBeCloseTo(0.5 ** 30, 15);
  expect(chances.full).toBeCloseTo(5 * (5 / 6) ** 29, 12);
  expect(sum(Object.values(chances))).toBeCloseTo(1, 12);
});

test.each([
  ['the higher total', threeOutcomes, [0, [6, 5]], [0, [5, 5]]],
  ['a critical over a six', pool, [2, [6, 6]], [3, [6, 5, 5]]],
  ['the higher die within a grade', pool, [1, [5]], [3, [4, 4, 4]]],
  ['the wider margin under the score', rollUnder, [15, [9]], [8, [3]]],
  ['a pass over a 20, whatever the margins', rollUnder, [5, [5]], [25, [20]]],
])('a contest goes to %s', (_, ruleset, ...sides) => {
  const [winner, loser] = sides.map(([score, dice]) => ({ ...taskAt(ruleset, score), dice }));
  expect([verdictAgainst(ruleset, winner, loser), verdictAgainst(ruleset, loser, winner)]).toEqual([
    'success',
    'failure',
  ]);
});

describe('what points buy', () => {
  const after = (dice) =>
    offersFor(taskAt(fudge, 2, 2), { dice }, 'after').map(({ buy, cost, grade }) => [buy, cost, grade]);

  test('after Fudge dice, the least that reaches each better grade, and a reroll', () => {
    expect(after([-1, -1, 0, 0])).toEqual([
      ['bonus', 1, 'tie'],
      ['bonus', 2, 'success'],
      ['bonus', 3, 'style'],
      ['reroll', 1, undefined],
    ]);
    expect(after([1, 0, 0, 0])).toEqual([
      ['bonus', 1, 'style'],
      ['reroll', 1, undefined],
    ]);
    expect(after([1, 1, 1, 0])).toEqual([]);
  });

  test('an offer waits only for a purse that can take it', () => {
    const outcomes = [0, 1].map((purse) => standingOf(taskAt(fudge, 2, 2), { dice: [0, 0, 0, 0] }, purse).outcome);
    expect(outcomes).toEqual(['tie', 'offer']);
  });

  test('a pool buys one die, once, and an empty pool then rolls just that', () => {
    expect(offersFor(taskAt(pool, 1), {}, 'before')).toEqual([
      { buy: 'die', cost: 2, amount: 1, rolls: 2, ...chancesOf(taskAt(pool, 2)) },
    ]);
    expect(offersFor(taskAt(pool, 0), {}, 'before')).toMatchObject([{ rolls: 1, chance: 0.5 }]);
    expect([-1, 30].flatMap((score) => offersFor(taskAt(pool, score), {}, 'before'))).toEqual([]);
    expect([1, 4].map((points) => purchaseFor(taskAt(pool, 1), {}, 'before', points))).toEqual([undefined, undefined]);
  });

  test('a die that is bought after the roll joins it, at the odds of that one die', () => {
    const late = houseRules(pool, (rules) => (rules.buys[0].when = 'after'));
    const [offer] = offersFor(taskAt(late, 2), { dice: [6, 2] }, 'after');
    expect(offer.chances).toEqual({ bad: 0, partial: 0, full: 5 / 6, critical: 1 / 6 });
    expect(offer.betters).toBe(1 / 6);
    expect(gradeOf(taskAt(late, 2), withPurchase(late, { dice: [6, 2] }, offer, [6])).id).toBe('critical');
  });

  test('no points turn a 20 into a pass', () => {
    const paid = { ...rollUnder, spendingCap: 5 };
    expect([19, 20].map((face) => standingOf(taskAt(paid, 17), { dice: [face] }).outcome)).toEqual([
      'offer',
      'failure',
    ]);
    expect(effortOf(paid, taskAt(paid, 17).terms, { dice: [19], spent: 2 }).total).toBe(17);
  });

  test('a bid that is cut keeps only the bonus that it still pays for', () => {
    expect(cutTo(fudge, { spent: 3, bought: { bonus: 6 } }, 1)).toEqual({ spent: 1, bought: { bonus: 2 } });
  });
});

test('fixed words name the same difficulty for everyone', () => {
  const tough = fudge.difficultyWords.find(({ name }) => name === 'Tough');
  expect([0, 3].map((rating) => difficultyFromWord(fudge, tough, rating))).toEqual([3, 3]);
  expect([-2, 3, 8].map((difficulty) => difficultyWord(fudge, difficulty, 2))).toEqual(['Trifling', 'Tough', 'Mythic']);
});

test('a pool’s dice are tallied one by one', () => {
  const tally = tallyOf(pool.dice, [[6, 6, 1], [2], [3, 6]]);
  expect(tally.map(({ rolled }) => rolled)).toEqual([1, 1, 1, 0, 0, 3]);
  expect(tally.map(({ expected }) => expected)).toEqual([1, 1, 1, 1, 1, 1]);
});
