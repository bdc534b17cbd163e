import { faceRangeOf, isPool } from '../game-dice';
import { gradesOf } from '../grades';
import { limits } from '../limits';
import type { FieldPath } from '../refusal';
import { numberText } from '../text';
import type { Ruleset } from './ruleset';

/** `message` follows the path in a sentence about a file, and `atField` stands by itself in a form. */
export type Fault = [path: FieldPath, reason: string, message: string, atField: string];

function* faultsOfDice({ dice, tags }: Ruleset): Generator<Fault> {
  const { min, max } = dice ? faceRangeOf(dice) : { min: 1, max: Infinity };
  for (const [index, { everyFace }] of tags.entries()) {
    if (everyFace >= min && everyFace <= max) continue;
    const die = dice?.fudge ? 'A Fudge die' : dice ? `A die of ${dice.sides} sides` : 'A die';
    const atField = `${die} never shows ${numberText(everyFace)}.`;
    yield [['tags', index, 'everyFace'], 'no-such-face', 'is not a face of the dice', atField];
  }
  if (!dice) return;
  const { sides, reading = 'sum', successFrom, fudge, extremes } = dice;
  if (fudge && sides !== 3) {
    yield [['dice', 'sides'], 'fudge-dice', 'must be 3 for Fudge dice', 'A Fudge die has three sides.'];
  }
  if (fudge && reading !== 'sum') {
    yield [['dice', 'reading'], 'fudge-dice', 'must be sum for Fudge dice', 'Fudge dice are added to the score.'];
  }
  if (reading === 'successes' && (successFrom ?? Infinity) > sides) {
    const atField = `Give a face from 2 to ${sides}.`;
    yield [['dice', 'successFrom'], 'no-such-face', 'is not a face of the dice', atField];
  }
  if (extremes && isPool(dice)) {
    yield [['dice', 'extremes'], 'not-for-a-pool', 'does not apply to a pool', 'This does not apply to a pool.'];
  }
}

/** Every score that the rules themselves give, or allow a new character. */
function* scoresIn({ attributes, peoples, categories, newScores }: Ruleset): Generator<[FieldPath, number]> {
  for (const [index, { base, minimum }] of attributes.entries()) {
    yield [['attributes', index, 'base'], base];
    yield [['attributes', index, 'minimum'], minimum];
  }
  for (const [index, { bases }] of peoples.entries()) {
    for (const [id, base] of Object.entries(bases)) yield [['peoples', index, 'bases', id], base];
  }
  for (const [index, { skills, groups }] of categories.entries()) {
    for (const [at, { base }] of skills.entries()) yield [['categories', index, 'skills', at, 'base'], base];
    for (const [at, { bases }] of groups.entries()) {
      yield [['categories', index, 'groups', at, 'bases'], Math.max(...bases)];
    }
  }
  for (const [key, score] of Object.entries(newScores ?? {})) yield [['newScores', key], score];
}

function* faultsOfScores(ruleset: Ruleset): Generator<Fault> {
  const { dice, lowestScore } = ruleset;
  const lowest = numberText(lowestScore);
  for (const [path, score] of scoresIn(ruleset)) {
    if (score < lowestScore) {
      yield [path, 'too-small', `is below the lowest score, which is ${lowest}`, `No score goes below ${lowest}.`];
    }
    if (dice && isPool(dice) && score * dice.count > limits.checkDice) {
      const pool = `a pool of ${score * dice.count} dice, over the limit of ${limits.checkDice}`;
      const at = score > limits.checkDice ? path : ['dice', 'count'];
      yield [at, 'too-many-dice', `makes ${pool}`, `A score of ${score} would make ${pool}.`];
    }
  }
}

function* faultsOfDifficulty(ruleset: Ruleset): Generator<Fault> {
  const { dice, grades, hasDifficulty, defaultDifficulty, lowestDifficulty } = ruleset;
  if (hasDifficulty && defaultDifficulty !== null && defaultDifficulty < lowestDifficulty) {
    const lowest = numberText(lowestDifficulty);
    const message = `is below the lowest difficulty, which is ${lowest}`;
    yield [['defaultDifficulty'], 'too-small', message, `No difficulty goes below ${lowest}.`];
  }
  if (!hasDifficulty && grades.length === 0 && dice?.reading !== 'under') {
    const atField = 'With no difficulty, it takes grades to say which results succeed.';
    yield [['grades'], 'needs-grades', 'must not be empty in a game with no difficulty', atField];
  }
}

const RANKS = { failure: 0, tie: 1, success: 2 };

function* faultsOfGrades({ grades, dice, hasDifficulty, spendingCap, buys }: Ruleset): Generator<Fault> {
  const sellsBonus = spendingCap > 0 && (buys.length === 0 || buys.some(({ what }) => what === 'bonus'));
  const highest = dice?.reading === 'highest' ? dice.sides + 1 : isPool(dice) ? limits.checkDice : Infinity;
  for (const [index, { name, from, countsAs }] of grades.entries()) {
    const at = (field: string) => ['grades', index, field];
    const worse = grades[index - 1];
    if (!worse && from !== null) {
      const gap = `leaves a gap: nothing below ${numberText(from)} has a grade`;
      yield [at('from'), 'grade-gap', gap, `This ${gap}.`];
    }
    if (!worse && countsAs !== 'failure') {
      yield [at('countsAs'), 'grade-order', 'must be failure for the worst grade', 'The worst grade is a failure.'];
    }
    if (!worse) continue;
    if (from === null) {
      yield [at('from'), 'grade-gap', 'must say where the grade starts', `Say where ${name} starts.`];
    } else if (worse.from !== null && from <= worse.from) {
      const start = `above ${numberText(worse.from)}, where ${worse.name} starts`;
      yield [at('from'), 'grade-order', `must be ${start}`, `${name} must start ${start}.`];
    } else if (from > highest && !hasDifficulty && !sellsBonus) {
      const atField = `These dice never come to more than ${highest}.`;
      yield [at('from'), 'out-of-reach', `is more than the dice can come to, which is ${highest}`, atField];
    }
    if (RANKS[countsAs] < RANKS[worse.countsAs]) {
      const less = `cannot count as less than ${worse.name}, which is a worse grade`;
      yield [at('countsAs'), 'grade-order', less, `${name} ${less}.`];
    }
  }
  if (grades.length > 0 && !grades.some(({ countsAs }) => countsAs === 'success')) {
    yield [['grades'], 'no-success', 'has no grade that is a success', 'One grade at least must be a success.'];
  }
}

function* faultsOfBuys({ buys, dice, spendingCap }: Ruleset): Generator<Fault> {
  for (const [index, { what, when, cost }] of buys.entries()) {
    const at = (field: string) => ['buys', index, field];
    if (buys.findIndex((other) => other.what === what) < index) {
      yield [at('what'), 'given-twice', `repeats “${what}”`, `Points buy a ${what} already.`];
    }
    if (what !== 'bonus' && !dice) {
      yield [at('what'), 'needs-dice', 'must be bonus in a game without dice', `A ${what} takes a game with dice.`];
    }
    if (what === 'die' && dice?.reading === 'under') {
      const atField = 'One more die is no help in rolling under a score.';
      yield [at('what'), 'no-help', 'is no help in rolling under a score', atField];
    }
    if (when === 'before' && (what === 'reroll' || !dice)) {
      const atField = dice ? 'A reroll comes after the roll.' : 'There is no roll for this to come before.';
      yield [at('when'), 'wrong-moment', 'must be after', atField];
    }
    if (spendingCap > 0 && cost > spendingCap) {
      const over = `is more than one check may cost, which is ${spendingCap}`;
      yield [at('cost'), 'over-cap', over, `This ${over}.`];
    }
  }
}

function* faultsOfSheet(ruleset: Ruleset): Generator<Fault> {
  const { moves, tracks, woundsTrack, attributes } = ruleset;
  if (woundsTrack !== null && !tracks.some(({ id }) => id === woundsTrack)) {
    const message = `names “${woundsTrack}”, which is not one of the tracks`;
    yield [['woundsTrack'], 'no-such-track', message, 'The track that this names has been removed.'];
  }
  for (const [index, { stat, results }] of moves.entries()) {
    if (stat && 'attribute' in stat && !attributes.some(({ id }) => id === stat.attribute)) {
      const message = `names “${stat.attribute}”, which is not the id of an attribute`;
      yield [['moves', index, 'stat'], 'no-such-attribute', message, 'The attribute that this names has been removed.'];
    }
    for (const [at, { id }] of results.entries()) {
      const path = ['moves', index, 'results', at, 'id'];
      if (!gradesOf(ruleset).some((grade) => grade.id === id)) {
        yield [path, 'no-such-grade', `names “${id}”, which is not a grade`, 'This grade has been removed.'];
      } else if (results.findIndex((other) => other.id === id) < at) {
        yield [path, 'id-taken', `repeats the id “${id}”`, 'This grade has a text already.'];
      }
    }
  }
}

/** What would keep a check from making sense. */
export const faultsOfPlay = (ruleset: Ruleset) =>
  [faultsOfDice, faultsOfScores, faultsOfDifficulty, faultsOfGrades, faultsOfBuys, faultsOfSheet].flatMap((find) => [
    ...find(ruleset),
  ]);
