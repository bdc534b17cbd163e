import { partyAt } from '@plotpoint/table/testing';
import { expect, test } from 'vitest';
import { sentencesBetween } from './sentences';

function heardBy(person, action) {
  const before = person.view();
  action();
  return sentencesBetween(before, person.view()).map(({ sentence }) => sentence);
}

test('a call is told once, and nothing is told of a view that only came again', () => {
  const { ann, wren, call } = partyAt();
  expect(heardBy(ann, () => call([wren], 7))).toEqual([
    expect.stringMatching(/calls a check of Lockpicking against 7 on Wren\.$/),
  ]);
  expect(sentencesBetween(ann.view(), JSON.parse(JSON.stringify(ann.view())))).toEqual([]);
});

test('a roll that falls short is told to its player with its price, once', () => {
  const { game, gm, ann, wren, call } = partyAt('2d6-points');
  const check = call([wren], 9);
  game.dice(1, 2);
  expect(heardBy(ann, () => ann.answerCheck({ check, character: wren, action: 'roll' }))).toEqual([
    'Wren rolled 1 and 2. Success would take 2 plot points.',
  ]);
  expect(heardBy(ann, () => gm.awardParty({ points: 1, reason: 'Grit' }))).toHaveLength(1);
});

test('the GM is told of each request once', () => {
  const { gm, ann, wren } = partyAt();
  const asked = { character: wren, stat: { skill: 'Lockpicking' }, reason: 'Practice' };
  expect(heardBy(gm, () => ann.proposeCheck(asked))).toEqual(['Wren proposes a check of Lockpicking.']);
  expect(heardBy(gm, () => ann.advance(asked))).toEqual([expect.stringMatching(/^Wren asks to raise Lockpicking/)]);
});

test('turns and clocks are told, as far as they are no secret', () => {
  const { gm, ann, wren, spy } = partyAt();
  expect(heardBy(ann, () => gm.setTurnOrder({ characters: [wren, spy] }))).toEqual([
    'A fight begins.',
    'It is your turn, in round 1.',
  ]);
  expect(heardBy(ann, () => gm.passTurn({ from: wren }))).toEqual(['It is A stranger’s turn, in round 1.']);
  expect(heardBy(gm, () => ann.declareAttack({ character: wren, target: spy }))).toEqual([
    'Wren aims at Spy with Brawl.',
  ]);
  const clock = { name: 'Dawn', size: 4, filled: 1 };
  expect(heardBy(ann, () => gm.saveClock({ ...clock, secret: false }))).toEqual(['The clock “Dawn” is at 1 of 4.']);
  expect(heardBy(ann, () => gm.saveClock({ ...clock, secret: true }))).toEqual([]);
});
