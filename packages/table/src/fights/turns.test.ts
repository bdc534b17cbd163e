import { expect, test } from 'vitest';
import { scriptedTable, seeded } from '../testing';

/** The GM's fighters are called by letters, and the helpers take and give them as a string of those. */
function fightOf(order, groups = [], ruleset = 'diceless') {
  const game = scriptedTable(ruleset);
  const { gm } = game;
  const id = Object.fromEntries([...'ABCDEF'].map((name) => [name, gm.createCharacter({ name })]));
  const ids = (letters) => [...letters].map((letter) => id[letter]);
  const letters = (list) => list.map((each) => game.table.characters[each].name).join('');
  const fight = () => gm.view().fight;
  const arrange = (next, shared?, more = {}) =>
    gm.setTurnOrder({ characters: ids(next), groups: shared?.map(ids), ...more });
  const now = () => `${letters(fight().acting)}${fight().round}`;
  const turns = (count, back = false) =>
    Array.from({ length: count }, () => (gm.passTurn({ from: fight().turn, back }), now())).join(' ');
  const wound = (who, wounds) => gm.dealWounds({ characters: ids(who), wounds });
  arrange(order, groups);
  return { game, gm, id, ids, letters, fight, arrange, now, turns, wound };
}

test('reversing the order on the second turn still gives everyone one turn', () => {
  const { arrange, now, turns } = fightOf('ABCD');
  turns(1);
  arrange('DCBA');
  expect([now(), turns(6)]).toEqual(['B1', 'D1 C1 D2 C2 B2 A2']);
});

test('a newcomer acts in this round wherever it is put, and one who comes back does not act twice', () => {
  const { arrange, turns } = fightOf('ABC');
  turns(1);
  arrange('EBC');
  arrange('EBCA');
  expect(turns(3)).toBe('E1 C1 E2');
});

test.each([1, 2, 3, 4, 5])(
  'however the order changes, whoever stays has exactly one turn a round (seed %i)',
  (seed) => {
    const random = seeded(seed);
    const { fight, arrange, turns, letters } = fightOf('ABCDEF');
    const rounds = ['', '', '', '', '', ''];
    while (fight().round < 6) {
      rounds[fight().round] += letters(fight().acting);
      turns(1);
      const [acting, shuffled] = [letters(fight().acting), []];
      for (const letter of 'ABCDEF') shuffled.splice(random.whole(0, shuffled.length), 0, letter);
      const others = shuffled.filter((letter) => !acting.includes(letter));
      if (random.chance(0.6)) arrange(shuffled.join(''), [acting, others.slice(0, random.whole(1, 3)).join('')]);
    }
    expect(rounds.slice(1).map((round) => [...round].sort().join(''))).toEqual(Array(5).fill('ABCDEF'));
  },
);

test('like foes share a turn, which goes on without those who fall or leave', () => {
  const { arrange, now, turns, wound } = fightOf('ABCDE', ['BCD']);
  expect(turns(4)).toBe('BCD1 E1 A2 BCD2');
  arrange('ACDE');
  expect(now()).toBe('CD2');
  wound('C', 3);
  expect(turns(3)).toBe('E2 A3 D3');
});

test('whoever is down is skipped both ways, and a turn that was missed is not made up for', () => {
  const { turns, wound } = fightOf('ABCD');
  wound('B', 3);
  expect([turns(4), turns(4, true)]).toEqual(['C1 D1 A2 C2', 'A2 D1 C1 A1']);
  turns(1);
  wound('B', -1);
  expect(turns(3)).toBe('D1 A2 B2');
});

test('going back retraces a round that was rearranged, and stops at the first turn', () => {
  const { gm, id, arrange, turns } = fightOf('ABCD', ['CD']);
  turns(1);
  arrange('CDBA');
  expect([turns(1), turns(2, true)]).toEqual(['CD1', 'B1 A1']);
  expect(gm.cannot.passTurn({ from: id.A, back: true }).reason).toBe('first-turn');
});

test('with everyone down, the turns still go round', () => {
  const { turns, wound } = fightOf('AB');
  wound('AB', 3);
  expect(turns(2)).toBe('B1 A2');
});

test('initiative is rolled once for those who share a turn, and is told', () => {
  const { game, gm, arrange, fight, letters } = fightOf('ABCD', [], '2d6');
  game.dice(1, 1, 6, 6, 3, 3);
  arrange('ABCD', ['BD'], { initiative: { stat: { attribute: 'agility' }, roll: true } });
  expect([letters(fight().order.map(({ id }) => id)), letters(fight().acting)]).toEqual(['BDCA', 'BD']);
  expect(gm.reads().at(-1)).toMatch(
    /^Initiative is rolled, and goes to Stranger 2, Stranger 4, Stranger 3 and A stranger/,
  );
});

test('an order is refused at the field that is wrong', () => {
  const { gm, ids } = fightOf('AB');
  const faultOf = (fields) => gm.cannot.setTurnOrder({ characters: ids('ABC'), ...fields }).path.join('.');
  expect(faultOf({ groups: [ids('AD')] })).toBe('groups');
  expect(faultOf({ groups: [ids('AB'), ids('BC')] })).toBe('groups');
  expect(faultOf({ initiative: { roll: true } })).toBe('initiative.roll');
  expect(faultOf({ initiative: { stat: { attribute: 'wit' } } })).toBe('initiative.stat');
});
