import { presetById } from '@plotpoint/rules/presets';
import { expect, test } from 'vitest';
import { partyAt } from '../../packages/table/src/testing/party';
import { attacksOf, yetToAttack } from './attacks';
import { sortedBy, withFighter } from './lineup';
import { packText, turnText } from './turn-text';

test('like foes share a turn and are sorted as one, and a player’s character never joins them', () => {
  const { gm, ann } = partyAt();
  const make = (name, dexterity, seat?) => gm.createCharacter({ name, seat, attributes: { dexterity } });
  const ids = [make('Guard', 2), make('Ogre', 3), make('guard 2', 9), make('Guard 3', 4, ann.seat)];
  const { characters } = gm.view();
  const lineup = ids.reduce((turns, id) => withFighter(characters, turns, id), []);
  const sorted = sortedBy(presetById('diceless'), characters, lineup, { attribute: 'dexterity' });
  expect(sorted.map((turn) => turn.map((id) => characters[id].name))).toEqual([
    ['Guard 3'],
    ['Ogre'],
    ['Guard', 'guard 2'],
  ]);
});

test('a shared turn goes from one attacker to the next, and one whose attack is undone goes again', () => {
  const { game, gm, wren, bran, spy } = partyAt('2d6');
  const thug = gm.createCharacter({ name: 'Thug' });
  gm.setTurnOrder({ characters: [spy, wren, bran, thug], groups: [[spy, wren, bran]] });
  expect(turnText(gm.view().fight)).toBe('the turn of Spy and 2 others');
  function standing() {
    const { fight, checks } = gm.view();
    const attacks = attacksOf(fight, checks);
    return [attacks.map(({ outcome, loser }) => [outcome, loser]), yetToAttack(fight, attacks)];
  }
  game.dice(1, 2, 6, 6);
  const check = gm.attack({ character: spy, target: thug });
  expect(standing()).toEqual([[['lost', spy]], [wren, bran]]);
  gm.undo({ target: check });
  expect(standing()).toEqual([[['void', undefined]], [spy, wren, bran]]);
});

test.each([
  [['Wren'], 'Wren'],
  [['Goblin', 'Goblin 2', 'Goblin 3'], 'Goblin ×3'],
  [['A stranger'], 'A stranger'],
  [['A stranger', 'Stranger 2'], 'Stranger ×2'],
  [['Ogre', 'Goblin', 'Goblin 2'], 'Ogre and 2 others'],
])('those who share a turn are named in little room: %j', (names, text) => {
  expect(packText(names).replaceAll(/\p{Cf}/gu, '')).toBe(text);
});
