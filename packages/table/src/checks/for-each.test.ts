import { expect, test } from 'vitest';
import { lockpicking, partyAt } from '../testing/party';

function hardForEach(ruleset, more = {}) {
  const party = partyAt(ruleset);
  const { gm, wren, bran } = party;
  const check = gm.callCheck({ characters: [wren, bran], stat: lockpicking, wordForEach: 'hard', ...more });
  const numbers = (person, id = check) => [wren, bran].map((each) => person.result(id, each).difficulty);
  return { ...party, check, numbers };
}

test('a word for each gives everyone their own number and the same chance', () => {
  const { game, ann, bo, wren, bran, check, numbers } = hardForEach('2d6');
  expect(numbers(ann)).toEqual([13, 11]);
  expect([wren, bran].map((each) => ann.result(check, each).chance)).toEqual([10 / 36, 10 / 36]);
  game.dice(4, 4, 4, 5);
  ann.answerCheck({ check, character: wren, action: 'roll' });
  bo.answerCheck({ check, character: bran, action: 'roll' });
  expect(ann.reads().slice(-3)).toEqual([
    'Gwen calls a check of Lockpicking, Hard for each, on Wren and Bran.',
    'Wren, Lockpicking +4 against 13+: rolled 4 and 4, total 12. Failure.',
    'Bran, Lockpicking +2 against 11+: rolled 4 and 5, total 11. Success.',
  ]);
});

test('a bonus still helps, and points pay for what is missing from one’s own number', () => {
  const { game, ann, wren, check, numbers } = hardForEach('2d6-points', { bonus: 1 });
  game.dice(3, 3);
  ann.answerCheck({ check, character: wren, action: 'roll' });
  expect([numbers(ann), ann.view().prompts[0].cost]).toEqual([[13, 11], 2]);
});

test('a hidden call keeps the word and the numbers until it is revealed', () => {
  const [hard, easy] = ['Hard', 'Easy'].map((wordForEach) => hardForEach('2d6', { wordForEach, secrecy: 'hidden' }));
  for (const { game, gm, wren, bran, check } of [hard, easy]) {
    game.dice(6, 6, 6, 6);
    for (const character of [wren, bran]) gm.answerCheck({ check, character, action: 'roll' });
  }
  expect(hard.ann.view()).toEqual(easy.ann.view());
  easy.gm.revealCheck({ check: easy.check });
  expect(easy.numbers(easy.ann)).toEqual([9, 7]);
});

test('whoever has answered keeps their number when the call is changed', () => {
  const { game, gm, ann, wren, bran, check, call, numbers } = hardForEach('2d6');
  game.dice(6, 6);
  ann.answerCheck({ check, character: wren, action: 'roll' });
  const changed = call([bran], 5, { replaces: check });
  expect([numbers(ann, changed), gm.view().checks[changed].difficulty]).toEqual([[13, undefined], 5]);
});

test('a word is saved with a call, and one that the game lacks is refused at its field', () => {
  const { gm, wren } = partyAt('2d6');
  gm.saveCall({ difficulty: 9, wordForEach: 'hard' });
  expect(gm.view().savedCalls[0].wordForEach).toBe('Hard');
  expect(gm.cannot.callCheck({ characters: [wren], wordForEach: 'Tricky' }).path).toEqual(['wordForEach']);
});

test('no word takes a difficulty past the limit', () => {
  const { gm } = partyAt('2d6');
  const titan = gm.createCharacter({ name: 'Titan', attributes: { body: 999 } });
  const check = gm.callCheck({ characters: [titan], stat: { attribute: 'body' }, wordForEach: 'Hard' });
  expect(gm.result(check, titan).difficulty).toBe(999);
});
