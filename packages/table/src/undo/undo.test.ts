import { limits } from '@plotpoint/rules';
import { expect, test } from 'vitest';
import { feedBefore } from '..';
import { lockpicking, partyAt } from '../testing/party';

test('an earlier check is undone once: its points go back, and its lines stay, struck out', () => {
  const { game, gm, ann, wren, call } = partyAt();
  const check = call([wren], 7);
  ann.answerCheck({ check, character: wren, action: 'spend', points: 3 });
  gm.awardPoints({ character: wren, points: 1, reason: 'Wit' });
  gm.undo({ target: check });
  expect(game.purse(wren)).toBe(8);
  expect(ann.result(check, wren).status).toBe('undone');
  expect(
    ann
      .view()
      .feed.filter(({ struck }) => struck)
      .map(({ kind }) => kind),
  ).toEqual(['call', 'result']);
  expect(gm.cannot.undo({ target: check }).message).toBe('That has been undone already.');
});

test('an undo that would overdraw a purse is refused, for the whole party', () => {
  const { game, gm, bo, wren, bran, call } = partyAt();
  const target = gm.awardParty({ points: 2, reason: 'Wit' });
  bo.answerCheck({ check: call([bran], 6), character: bran, action: 'spend', points: 4 });
  expect(gm.cannot.undo({ target }).message).toBe('Undoing that takes back 2, and Bran has only 1 plot point left.');
  expect(game.purse(wren)).toBe(9);
});

test('an advance is undone with its level and its price', () => {
  const { game, gm, wren } = partyAt();
  const before = game.table.characters[wren];
  gm.undo({ target: gm.advance({ character: wren, stat: lockpicking, reason: 'Practice' }) });
  expect(game.table.characters[wren]).toEqual(before);
});

test('a value that has changed since stays as it is, and the line says so', () => {
  const { game, gm, ann, wren } = partyAt();
  const edit = (attributes) =>
    gm.editCharacter({
      character: wren,
      build: { attributes, skills: [{ name: 'Lockpicking', category: 'agility', level: 4 }] },
    });
  const target = edit({ luck: 5, strength: 5 });
  edit({ luck: 6, strength: 5 });
  gm.undo({ target });
  expect(game.table.characters[wren].sheet.attributes).toMatchObject({ luck: 6, strength: 3 });
  expect(ann.reads().at(-1)).toBe('Gwen undoes a change to Wren, apart from what has changed since (Luck).');
});

test('undoing what players never saw tells them nothing', () => {
  const { gm, ann, wren, spy, call } = partyAt();
  const before = ann.view();
  gm.undo({ target: call([wren], 3, { secrecy: 'silent' }) });
  gm.undo({ target: gm.awardPoints({ character: spy, points: 1, reason: 'Spying' }) });
  expect(ann.view()).toEqual(before);
});

test('the last 200 changes can be undone, and no earlier one', () => {
  const { gm, wren } = partyAt();
  const [tooOld, oldest] = Array.from({ length: 201 }, () =>
    gm.awardPoints({ character: wren, points: 1, reason: 'Wit' }),
  );
  expect(gm.cannot.undo({ target: tooOld }).code).toBe('not-found');
  expect(gm.undo({ target: oldest })).toBeDefined();
});

test('a table holds only its latest marks, and history still has them all', async () => {
  const { game, gm, ann, wren } = partyAt();
  const award = gm.awardPoints({ character: wren, points: 1, reason: 'Wit' });
  gm.undo({ target: award });
  for (let count = 0; count < 2 * limits.marks; count++) gm.removeLine({ line: ann.say({ text: 'Rude' }) });
  expect(Object.keys(game.table.marks)).toHaveLength(1);
  const { lines } = await feedBefore(game.table, ann.seat, {}, game.read);
  expect(lines.filter(({ kind }) => kind === 'say' || kind === 'award')).toMatchObject([{ id: award, struck: true }]);
  expect(gm.cannot.undo({ target: award }).reason).toBe('already-undone');
});
