import { sentenceOf } from '@plotpoint/protocol';
import { expect, test } from 'vitest';
import { feedBefore } from '..';
import { partyAt } from '../testing/party';
import { asJson } from '../testing/scripted-table';

function longEvening() {
  const party = partyAt();
  for (let count = 0; count < 450; count++) {
    // Many lines share a time, so pages begin and end among them.
    if (count % 70 === 0) party.game.now += 1000;
    // For one line in each hundred, the clock is a year ahead.
    const ahead = count % 100 === 2 ? 365 * 24 * 3600 * 1000 : 0;
    party.game.now += ahead;
    party.gm.say({ text: `Line ${count}.`, to: count % 3 === 0 ? [party.bo.seat] : undefined });
    party.game.now -= ahead;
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

test.each(['cafe', "don't", 'копье', 'ZOE', 'ann', 'smorrebrod'])(
  'a search for %s finds a character’s words',
  async (search) => {
    const party = partyAt();
    const line = party.ann.say({ text: 'Don’t leave the копьё or the smørrebrød in Zoë’s café', as: party.wren });
    const { lines } = await feedBefore(party.game.table, party.bo.seat, { search, topic: 'talk' }, party.game.read);
    expect(lines).toMatchObject([{ id: line }]);
  },
);

test('every name and typed value of a sentence can be isolated', () => {
  const party = partyAt();
  party.call([party.wren], 3, { reason: 'باب' });
  const sentences = party.ann
    .view()
    .feed.slice(-2)
    .map((line) => sentenceOf(party.game.table.ruleset, line, (typed) => `<${typed}>`));
  expect(sentences).toEqual([
    '<Gwen> calls a check of <Lockpicking> against 3 on <Wren> (<باب>).',
    '<Wren>, <Lockpicking> 4 against 3 (<باب>). Success.',
  ]);
});

test('a page can start from any line, whatever the clock did', async () => {
  const history = ann.history();
  for (const [index, { id, at }] of history.entries()) {
    expect((await feedBefore(game.table, ann.seat, { before: id, at }, game.read)).lines.at(-1)?.id).toBe(
      history[index - 1]?.id,
    );
  }
});
