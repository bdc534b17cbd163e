import { limits } from '@plotpoint/rules';
import { expect, test } from 'vitest';
import { scriptedTable } from '../../packages/table/src/testing';
import { messagesOf, resultsOf } from './unseen';

function party() {
  const game = scriptedTable('diceless');
  const [ann, bo] = [game.join('Ann'), game.join('Bo')];
  const [wren, bran] = [ann, bo].map((seat, at) =>
    seat.takeReadyMade({ readyMade: game.table.ruleset.readyMade[at].id }),
  );
  return { gm: game.gm, ann, bo, wren, bran };
}

const stat = { skill: 'Sneak' };

test('an unread clue outlasts the feed, but not an undo', () => {
  const { gm, ann, wren } = party();
  const check = gm.callCheck({ characters: [wren], stat, difficulty: 1, clue: 'Oiled today.' });
  const unread = messagesOf(ann.view(), []);
  gm.undo({ target: check });
  expect(messagesOf(ann.view(), unread)).toEqual([]);

  gm.callCheck({ characters: [wren], stat, difficulty: 1, clue: 'Still warm.' });
  const second = messagesOf(ann.view(), []);
  for (let line = 0; line < limits.recentLines; line++) gm.say({ text: 'Time passes.' });
  expect(messagesOf(ann.view(), second)).toMatchObject([{ text: 'Still warm.' }]);
});

test('a clue that is shared is news only to those who had not won it', () => {
  const { gm, ann, bo, wren } = party();
  gm.callCheck({ characters: [wren], stat, difficulty: 1, clue: 'Oiled today.' });
  const won = messagesOf(ann.view(), []);
  ann.shareClue({ clue: won[0].id });
  expect([messagesOf(ann.view(), won), messagesOf(bo.view(), [])]).toMatchObject([won, [{ shares: won[0].id }]]);
});

test('a result is news once when its call is changed, and again when the group is judged', () => {
  const { gm, ann, bo, wren, bran } = party();
  const call = { stat, difficulty: 3, goal: 'all' };
  const first = gm.callCheck({ ...call, characters: [wren, bran] });
  const keys = (seat) => resultsOf(seat.view()).map(({ key }) => key);
  const before = keys(ann);
  const second = gm.callCheck({ ...call, characters: [bran], difficulty: 4, replaces: first });
  expect([before.length, keys(ann), keys(bo)]).toEqual([1, before, []]);

  bo.answerCheck({ check: second, character: bran, action: 'decline' });
  expect(resultsOf(ann.view()).at(-1).check.summary).toEqual({ passed: 1, of: 2, met: false });
});

test('a bid that was cut is a message for its player alone', () => {
  const { gm, ann, bo, wren, bran } = party();
  const check = gm.callContest({ sides: [wren, bran].map((character) => ({ character, stat })) });
  ann.answerCheck({ check, character: wren, action: 'spend', points: 3 });
  gm.editCharacter({ character: wren, points: 1 });
  bo.answerCheck({ check, character: bran, action: 'spend', points: 0 });
  expect(messagesOf(ann.view(), [])).toMatchObject([{ text: expect.stringContaining('cut to 1') }]);
  expect(messagesOf(bo.view(), [])).toEqual([]);
});
