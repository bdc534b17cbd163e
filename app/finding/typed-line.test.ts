import { describe, expect, test } from 'vitest';
import { scriptedTable } from '../../packages/table/src/testing';
import { search } from '../ui/search';
import { findablesIn } from './findables';
import { flawOf, ordersOf } from './typed-award';
import { readLine } from './typed-line';

function campaign(preset) {
  const game = scriptedTable(preset);
  const [thief, other] = game.table.ruleset.readyMade;
  const wren = game.join('Ann').takeReadyMade({ readyMade: thief.id });
  game.join('Bo').takeReadyMade({ readyMade: other.id });
  const { gm } = game;
  const guard = gm.createCharacter({ name: 'Guard', alias: 'A yawning man' });
  const scene = gm.saveHandout({
    kind: 'scene',
    title: 'The hard road',
    text: 'Mud.',
    gmText: 'An ambush at the ford.',
  });
  for (const title of ['The lock keeper', 'The 7 sisters', 'Stealth at the docks'])
    gm.saveHandout({ kind: 'handout', title, text: 'Wren finds that stealth fails on the ledge, 8 times in 10.' });
  gm.saveCall({ scene, stat: { skill: 'Stealth' }, difficulty: 8, reason: 'The gate', clue: 'It was oiled.' });
  gm.saveContest({ scene, sides: [{}, { character: guard }], reason: 'Arm wrestling' });
  gm.prepareScene({ scene, items: [{ name: 'Brass key' }] });
  gm.giveItem({ to: wren, name: 'Rope', note: 'Elven' });
  gm.giveItem({ to: 'party', name: 'Lantern' });
  gm.saveNote({ note: 'gm', text: 'The abbot lies.', revision: 0 });
  gm.saveNote({ note: guard, text: 'Takes bribes.', revision: 0 });
  return gm.view();
}

const view = campaign('2d6-points');
const found = (line) => search(findablesIn(view), line);
const read = (line) => readLine(view, line, found(line)[0]?.match);

test.each([
  ['hard road', 'scene', 'The hard road'],
  ['ambush', 'scene', 'The hard road'],
  ['keeper', 'handout', 'The lock keeper'],
  ['yawning', 'character', 'Guard'],
  ['bribes', 'character', 'Guard'],
  ['thief', 'character', 'Wren'],
  ['oiled', 'call', 'Stealth against 8+: The gate'],
  ['wrestling', 'call', 'Contest: anyone against Guard: Arm wrestling'],
  ['brass', 'loot', 'Brass key'],
  ['elven', 'item', 'Rope'],
  ['lantern', 'item', 'Lantern'],
  ['abbot', 'note', 'Your own notes'],
])('%j finds the %s %s', (line, kind, name) => {
  expect(found(line)[0].item).toMatchObject({ kind, name });
  expect(read(line).kind).toBe('search');
});

describe.each([
  ['call', ['wren stealth 8', 'stealth', 'stealth 8', 'wren lock', 'stealth the ledge', 'wren 8', 'wren hard']],
  ['call', ['wren +2 stealth', 'wren stealth +2 the ledge', 'wren +2 stealth 8 the ledge', 'wren +2 hidden']],
  ['call', ['wren stealth 8 guards x3', 'wren 8+ 2 guards']],
  ['search', ['wren', 'guard', 'lock', 'the hard road', 'the 7 sisters', 'stealth docks']],
  ['award', ['wren +2 clever plan', 'wren+1, the plan', 'party +1 for a good evening', 'ann and bo +1 teamwork']],
  ['award', ['award wren +2 stealth', 'wren +2 "hard bargain"']],
  ['extras', ['Guard x3 body 2 brawl 3', '2x wolf', 'Guard x3 body 2 brawl']],
  [undefined, ['wren +2 hard bargain', 'wren +2 stelth', 'wren +2 juggling 8', 'wren +2', 'guard body 2 x3']],
])('taken as %s', (kind, lines) => {
  test.each(lines)('%j', (line) => {
    expect(read(line).kind).toBe(kind);
    if (kind === undefined) expect(read(line).choices).toHaveLength(2);
  });
});

test('an award for something that is also a stat can be had where it is no whole call', () => {
  const diceless = scriptedTable('diceless');
  diceless.join('Ann').takeReadyMade({ readyMade: diceless.table.ruleset.readyMade[0].id });
  expect(readLine(diceless.gm.view(), 'wren +2 acting', undefined).choices).toEqual(['call', 'award']);
});

test('an award goes to those who are named, for the reason as it was typed', () => {
  const orders = (line) =>
    ordersOf(read(line).award).map(({ character, points, reason }) => [
      view.characters[character]?.name,
      points,
      reason,
    ]);
  expect(orders('thief +2 for a Clever plan!')).toEqual([['Wren', 2, 'a Clever plan!']]);
  expect(orders('ann, bo +1: "the song"')).toEqual([
    ['Wren', 1, 'the song'],
    ['Brannoch', 1, 'the song'],
  ]);
  expect(ordersOf(read('all +3 the end').award)).toEqual([{ type: 'awardParty', points: 3, reason: 'the end' }]);
  expect(['wren +0 nothing', 'award wren +2'].map((line) => flawOf(read(line).award))).toEqual([
    'An award is from 1 to 1,000,000.',
    'Add what the award is for.',
  ]);
});
