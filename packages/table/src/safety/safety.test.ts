import { expect, test } from 'vitest';
import { partyAt } from '../testing/party';

test('the log is the very same whoever pauses or adds a veil', () => {
  const [first, second] = [partyAt(), partyAt()];
  for (const person of [first.ann, second.gm]) {
    person.pause();
    person.addBoundary({ kind: 'veil', text: 'Spiders' });
  }
  expect(first.game.log).toEqual(second.game.log);
  expect(first.gm.reads().at(-1)).toBe('Someone has added a veil: Spiders');
});

test('a pause stops calls, answers and dice, but not talk, until the GM resumes', () => {
  const { gm, ann, wren, call } = partyAt();
  const answer = { check: call([wren], 7), character: wren, action: 'decline' };
  ann.pause();
  expect([
    ann.cannot.answerCheck(answer).code,
    ann.cannot.roll({ formula: 'd6' }).code,
    ann.cannot.resume().code,
  ]).toEqual(['conflict', 'conflict', 'forbidden']);
  ann.say({ text: 'One moment' });
  gm.resume();
  ann.answerCheck(answer);
  expect(ann.view().prompts).toEqual([]);
});
