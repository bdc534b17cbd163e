import { expect, test } from 'vitest';
import { presetById } from '../presets';
import { parse } from './parse';
import { rulesetSchema } from './ruleset';

test.each([
  ['three-outcomes', (rules) => (rules.grades[0].from = 2), 'grades.0.from', /gap: nothing below 2/],
  ['three-outcomes', (rules) => (rules.grades[1].from = null), 'grades.1.from', /where Partial success starts/],
  ['three-outcomes', (rules) => (rules.grades[2].from = 7), 'grades.2.from', /above 7/],
  ['three-outcomes', (rules) => (rules.grades[2].countsAs = 'tie'), 'grades.2.countsAs', /less than Partial/],
  ['three-outcomes', (rules) => (rules.grades[0].countsAs = 'success'), 'grades.0.countsAs', /worst grade/],
  ['three-outcomes', (rules) => (rules.grades.length = 1), 'grades', /must be a success/],
  ['three-outcomes', (rules) => (rules.grades = []), 'grades', /no difficulty/],
  ['three-outcomes', (rules) => (rules.lowestScore = 0), 'attributes.0.minimum', /below 0/],
  ['three-outcomes', (rules) => rules.tracks.shift(), 'woundsTrack', /removed/],
  ['three-outcomes', (rules) => rules.attributes.shift(), 'moves.1.stat', /removed/],
  ['three-outcomes', (rules) => rules.grades.pop(), 'moves.0.results.2.id', /removed/],
  ['fudge', (rules) => (rules.dice.sides = 6), 'dice.sides', /three sides/],
  ['fudge', (rules) => (rules.dice.reading = 'under'), 'dice.reading', /added to the score/],
  ['fudge', (rules) => (rules.dice = null), 'buys.1.what', /with dice/],
  ['fudge', (rules) => (rules.buys[1].when = 'before'), 'buys.1.when', /after the roll/],
  ['fudge', (rules) => (rules.buys[1].what = 'bonus'), 'buys.1.what', /already/],
  ['fudge', (rules) => (rules.defaultDifficulty = -3), 'defaultDifficulty', /below −2/],
  ['fudge', (rules) => rules.tags.push({ id: 'a', name: 'A', everyFace: 2 }), 'tags.0.everyFace', /never shows 2/],
  ['pool', (rules) => (rules.dice.count = 8), 'dice.count', /pool of 32 dice/],
  ['pool', (rules) => (rules.newScores.highest = 31), 'newScores.highest', /pool of 31 dice/],
  ['pool', (rules) => (rules.grades[3].from = 8), 'grades.3.from', /more than 7/],
  ['pool', (rules) => (rules.dice.reading = 'successes'), 'dice.successFrom', /is needed/],
  ['pool', (rules) => (rules.dice.extremes = true), 'dice.extremes', /pool/],
  ['pool', (rules) => (rules.spendingCap = 1), 'buys.0.cost', /more than one check may cost/],
  ['roll-under', (rules) => rules.buys.push({ what: 'die' }), 'buys.0.what', /no help/],
])('%s is refused at the field when it makes no sense: %#', (preset, edit, path, words) => {
  const rules = structuredClone(presetById(preset));
  edit(rules);
  const { refusal } = parse(rulesetSchema, rules, 'rules');
  expect([refusal.path.join('.'), refusal.atField]).toEqual([path, expect.stringMatching(words)]);
});
