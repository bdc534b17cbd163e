import { presetById, presets } from '@plotpoint/rules/presets';
import { rulesetSchema } from '@plotpoint/rules/schemas';
import { seeded, type Random } from './random';

const readings = [undefined, 'fudge', 'sum', 'highest', 'successes', 'under'];

function diceFrom({ pick, whole, chance }: Random, reading) {
  if (reading === undefined) return null;
  if (reading === 'fudge') return { count: whole(1, 4), sides: 3, fudge: true };
  const sides = pick([4, 6, 10]);
  if (reading === 'highest' || reading === 'successes') {
    return { count: whole(1, 2), sides, reading, successFrom: whole(2, sides) };
  }
  return { count: whole(1, 3), sides, reading, extremes: chance(0.5) };
}

/** Two to five grades, with or without a tie. */
function gradesFrom({ whole, chance }: Random) {
  const verdicts = ['failure', ...['failure', 'tie', 'success'].filter(() => chance(0.5)), 'success'];
  let from = whole(-2, 1);
  return verdicts.map((countsAs, index) => ({
    id: `grade-${index}`,
    name: `Grade ${index}`,
    from: index === 0 ? null : (from += 1),
    countsAs,
  }));
}

function buysFrom({ pick, whole, chance }: Random, dice) {
  const when = () => (dice ? pick(['before', 'after']) : 'after');
  return [
    chance(0.6) && { what: 'bonus', when: when(), cost: whole(1, 2), amount: whole(1, 3) },
    dice && dice.reading !== 'under' && chance(0.6) && { what: 'die', when: when(), cost: whole(1, 2) },
    dice && chance(0.6) && { what: 'reroll', cost: whole(1, 2) },
  ].filter(Boolean);
}

/** A game that nobody designed. `index` picks its way of reading dice. */
export function randomRuleset(random: Random, index = random.whole(0, readings.length - 1)) {
  const { pick, whole, chance } = random;
  const dice = diceFrom(random, readings[index % readings.length]);
  const hasDifficulty = chance(0.6);
  const grades = !hasDifficulty || chance(0.7) ? gradesFrom(random) : [];
  const results = (grades.length > 0 ? grades : [{ id: 'success' }]).map(({ id }) => ({ id, text: `It is ${id}.` }));
  const base = presetById('2d6');
  return rulesetSchema.parse({
    ...base,
    ...{ id: 'generated', name: 'Generated', dice, hasDifficulty, grades },
    tags: [{ id: 'omen', name: 'Omen', everyFace: 1 }],
    spendingCap: pick([0, 2, 4, 4]),
    buys: buysFrom(random, dice),
    untrainedFails: chance(0.3),
    defaultDifficulty: pick([null, 2]),
    lowestDifficulty: whole(-3, 0),
    lowestScore: whole(-3, 0),
    startingPoints: 4,
    topUp: pick([0, 3]),
    tracks: [
      { id: 'guard', name: 'Guard', max: whole(1, 4), countsDown: chance(0.5) },
      { id: 'fame', name: 'Fame', max: 5 },
    ],
    woundsTrack: pick([null, 'guard']),
    moves: [{ id: 'dare', name: 'Dare', stat: { attribute: 'body' }, results }],
  });
}

/** By name: the presets, and a generated game for each way of reading dice. */
export const everyKindOfGame = (seed: number) =>
  Object.fromEntries([
    ...presets.map((preset) => [preset.id, preset]),
    ...readings.map((reading = 'diceless', index) => [
      `a generated ${reading} game`,
      randomRuleset(seeded(seed + index), index),
    ]),
  ]);
