import { expect, test } from 'vitest';
import { scriptedTable } from '../../packages/table/src/testing';
import { callOf } from './draft';
import { readCall } from './typed-call';

function tableAt(preset) {
  const game = scriptedTable(preset);
  const [thief, other] = game.table.ruleset.readyMade;
  const wren = game.join('Ann').takeReadyMade({ readyMade: thief.id });
  const bran = game.join('Bo').takeReadyMade({ readyMade: other.id });
  const guard = game.gm.createCharacter({ name: 'Guard' });
  const second = game.gm.copyCharacter({ character: guard, copies: 1 });
  return { view: game.gm.view(), ids: { wren, bran, guard, second } };
}

const { view, ids } = tableAt('diceless');
const { wren, bran, guard, second } = ids;
const lockpicking = { skill: 'Lockpicking' };

test.each([
  ['thief lockpicking 7', { characters: [wren], stat: lockpicking, difficulty: 7 }],
  ['  WREN   lock vs 7+ ', { characters: [wren], stat: lockpicking, difficulty: 7 }],
  ['lockpicking ann 7', { characters: [wren], stat: lockpicking, difficulty: 7 }],
  [
    'ann, bran dex 4 hidden Mind the Gap',
    {
      characters: [wren, bran],
      stat: { attribute: 'dexterity' },
      difficulty: 4,
      secrecy: 'hidden',
      reason: 'Mind the Gap',
    },
  ],
  ['all first aid 3', { stat: { skill: 'First Aid' }, difficulty: 3 }],
  ['silent listen 3', { stat: { skill: 'Listen' }, difficulty: 3, secrecy: 'silent' }],
  ['wren dagger 2', { characters: [wren], stat: { skill: 'Weapons: Dagger' }, difficulty: 2 }],
  ['guard scan 2', { characters: [guard], stat: { skill: 'Scan' }, difficulty: 2 }],
  ['guard 2 scan 2', { characters: [second], stat: { skill: 'Scan' }, difficulty: 2 }],
  ['wren juggling 2', { mistake: 'No character, stat or difficulty is called “juggling”.' }],
  ['wren di 2', { mistake: '“di” could be Diplomacy or Disguise.' }],
])('%j is read as %j', (line, draft) => {
  expect(readCall(view, line)).toEqual(draft);
});

test('a word sets the difficulty for that character, and without one the default holds', () => {
  const dice = tableAt('2d6').view;
  const difficultyOf = (line) => callOf(dice, readCall(dice, line)).difficulty;
  expect(['wren agility very hard', 'wren lockpicking easy', 'wren stealth'].map(difficultyOf)).toEqual([13, 8, 8]);
});
