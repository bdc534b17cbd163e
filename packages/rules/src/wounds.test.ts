import { expect, test } from 'vitest';
import { blankSheet, blowsOf, byInitiative, fightingStat, healthOf, isGravelyHurt, quicknessStat, sheetFrom } from '.';
import { presetById } from './presets';

const [diceless, twoDice] = [presetById('diceless'), presetById('2d6')];
const healths = (ruleset, more = {}) =>
  [0, 1, 2, 3, 50].map((wounds) => healthOf(ruleset, { sheet: blankSheet(ruleset), wounds, ...more })).join(' ');
const built = (ruleset, build) => ({ sheet: sheetFrom(ruleset, build), wounds: 0 });

test('a character is down when its vital attribute is gone, or at a limit if that comes first', () => {
  expect(healths(diceless)).toBe('unhurt hurt hurt down down');
  expect(healths(diceless, { woundLimit: 1 })).toBe('unhurt down down down down');
  expect(healths(diceless, { woundLimit: 9 })).toBe('unhurt hurt hurt down down');
});

test('2d6 has no limit until the rules or the GM give one, and the GM’s stands', () => {
  expect(healths(twoDice)).toBe('unhurt hurt hurt hurt hurt');
  expect(healths({ ...twoDice, woundLimit: 2 })).toBe('unhurt hurt down down down');
  expect(healths({ ...twoDice, woundLimit: 2 }, { woundLimit: 3 })).toBe('unhurt hurt hurt down down');
});

test('hit points count among the blows that a character can take', () => {
  const rollUnder = presetById('roll-under');
  const { id, max } = rollUnder.tracks.find((track) => track.id === rollUnder.woundsTrack);
  const scratched = { ...built(rollUnder, { attributes: { [rollUnder.woundsReduce]: 9 } }), tracks: { [id]: 1 } };
  expect(blowsOf(rollUnder, scratched)).toEqual({ taken: 1, most: max + 9 });
  expect([healthOf(rollUnder, scratched), isGravelyHurt(rollUnder, scratched)]).toEqual(['hurt', false]);
});

test('the first wound is grave in Diceless, and none is in 2d6', () => {
  const isGrave = (ruleset, wounds) => isGravelyHurt(ruleset, { sheet: blankSheet(ruleset), wounds });
  expect([isGrave(diceless, 0), isGrave(diceless, 1), isGrave(twoDice, 5)]).toEqual([false, true, false]);
});

test('a character fights with what it used last, else its best combat skill, else the first attribute', () => {
  const wrestler = built(diceless, { skills: [{ name: 'Grapple', level: 3 }] });
  expect(fightingStat(diceless, wrestler)).toEqual({ skill: 'Grapple' });
  expect(fightingStat(diceless, wrestler, { skill: 'Dance' })).toEqual({ skill: 'Dance' });
  expect(fightingStat(twoDice, built(twoDice, {}), { attribute: 'luck' })).toEqual({ attribute: 'body' });
});

test('initiative goes to the higher total, and a tie keeps its order', () => {
  const fighters = [1, 3, 1].map((agility, index) => ({ index, ...built(twoDice, { attributes: { agility } }) }));
  const order = (rollDie?) =>
    byInitiative(twoDice, fighters, quicknessStat(twoDice), rollDie).map(({ index }) => index);
  const faces = [1, 1, 2, 2, 6, 6];
  expect(order()).toEqual([1, 0, 2]);
  expect(order(() => faces.shift())).toEqual([2, 1, 0]);
});
