import { limits } from '@plotpoint/rules';
import { expect, test } from 'vitest';
import { decideAt } from '../assembly/decide';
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

test('time and evenings go on after a clock that was a year ahead, but not back for one that is a little behind', () => {
  const { game, ann } = partyAt();
  const start = game.now;
  const times = [start + 365 * 24 * 3600 * 1000, start, start - 5000, start + limits.eveningQuietMs];
  for (game.now of times) ann.say({ text: 'Tick' });
  expect(
    ann
      .view()
      .feed.slice(-4)
      .map(({ at }) => at),
  ).toEqual(times.with(2, start));
  expect(ann.view().evenings.map(({ startedAt }) => startedAt)).toEqual(times.toSpliced(2, 1));
});

test('ending one over many open checks on many characters writes a small entry', () => {
  const { game, gm, wren, spy, call } = partyAt();
  for (let count = 0; count < 3; count++) gm.copyCharacter({ character: spy, copies: 20 });
  for (let count = 0; count < 30; count++) call(Object.keys(game.table.characters).reverse(), 6);
  gm.endEvening({});
  expect(gm.view().prompts).toEqual([]);
  expect(game.log.at(-1).events).toHaveLength(31);
  expect(game.log.at(-1).lines.filter(({ line }) => line.character === wren)).toHaveLength(30);
  expect(game.log.at(-1).lines).toHaveLength(60 + limits.recentLines + 1);
});

test('a change that no backup could hold is refused', () => {
  const { game } = partyAt();
  const addressed = { line: { id: 'long', at: game.now, kind: 'notice', text: 'ß'.repeat(4000) } };
  const writing = (count) => decideAt(game.table, { now: game.now }, () => ({ lines: Array(count).fill(addressed) }));
  expect([writing(3000).refusal, writing(4000).refusal.code]).toEqual([undefined, 'too-large']);
});
