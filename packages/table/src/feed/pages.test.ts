import { expect, test } from 'vitest';
import { feedBefore } from '..';
import { partyAt } from '../testing/party';
import { asJson } from '../testing/scripted-table';

function longEvening() {
  const party = partyAt();
  for (let count = 0; count < 450; count++) {
    // Many lines share a time, so pages begin and end among them.
    if (count % 70 === 0) party.game.now += 1000;
    party.gm.say({ text: `Line ${count}.`, to: count % 3 === 0 ? [party.bo.seat] : undefined });
  }
  return party;
}
const { game, gm, ann } = longEvening();
const pageOf = async (query) => asJson(await feedBefore(game.table, ann.seat, query, game.read));

test.each([true, false])(
  'paging back gives all of a seat’s history and nothing else (with times: %s)',
  async (withTimes) => {
    let page = { lines: ann.view().feed, more: true };
    const lines = [...page.lines];
    while (page.more) {
      page = await pageOf({ before: lines[0].id, at: withTimes ? lines[0].at : undefined });
      lines.unshift(...page.lines);
    }
    expect(lines).toEqual(ann.history());
  },
);

test('a search finds what the seat may see, whatever the letter case', async () => {
  expect((await pageOf({ search: 'LINE 7.', topic: 'talk' })).lines).toMatchObject([{ text: 'Line 7.' }]);
  expect(await pageOf({ search: 'line 6.' })).toEqual({ lines: [], more: false });
});

test('a secret line is no better a place to start from than a missing one', async () => {
  const { id, at } = gm.history().find(({ text }) => text === 'Line 300.');
  expect(await pageOf({ before: id, at })).toEqual(await pageOf({ before: 'nothing', at }));
});
