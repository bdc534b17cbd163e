import { limits } from '@plotpoint/rules';
import { expect, test } from 'vitest';
import { partyAt } from '../testing/party';

test('an evening starts by itself after a long quiet, but not with the GM’s preparing', () => {
  const { game, gm, ann, wren, call } = partyAt();
  call([wren], 3);
  const lastPlay = game.now;
  game.now += limits.eveningQuietMs;
  call([wren], 3, { secrecy: 'silent' });
  expect(gm.view().evenings).toHaveLength(1);
  ann.say({ text: 'Hello again' });
  expect(ann.view().evenings).toMatchObject([{ endedAt: lastPlay }, { startedAt: game.now }]);
});

test('ending one withdraws the calls and awards the party, and each recap has what its seat may see', async () => {
  const { game, gm, ann, wren, bran, call } = partyAt('2d6-points');
  game.dice(1, 1, 6, 6);
  const check = call([wren], 8);
  ann.answerCheck({ check, character: wren, action: 'roll' });
  ann.answerCheck({ check, character: wren, action: 'spend', points: 2 });
  call([wren], 8, { secrecy: 'silent' });
  const waiting = call([bran], 8);
  gm.endEvening({ award: { points: 1, reason: 'Good night' } });
  expect(ann.result(waiting, bran).status).toBe('withdrawn');

  const [theirs, own] = [await ann.recap(), await gm.recap()];
  const rolled = ({ dice }) => dice.filter((bar) => bar.rolled > 0).map(({ sum }) => sum);
  expect(theirs.highlights).toMatchObject([{ spent: 2, tags: ['botch'] }, { kind: 'award' }]);
  expect([theirs.checks, rolled(theirs), theirs.calls]).toEqual([
    { succeeded: 1, failed: 0, spent: 2 },
    [2],
    undefined,
  ]);
  expect(rolled(own)).toEqual([2, 12]);
  expect(own.dice.find(({ sum }) => sum === 7).expected).toBeCloseTo(2 / 6);
  expect(own.calls).toMatchObject([
    { name: 'Wren', count: 2 },
    { name: 'Bran', count: 0 },
  ]);
});
