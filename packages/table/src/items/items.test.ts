import { characterFile, readCharacterFile } from '@plotpoint/rules/schemas';
import { expect, test } from 'vitest';
import { exportCharacter, importCharacter } from '..';
import { partyAt } from '../testing/party';

const listed = (items) => items.map(({ name, quantity }) => `${quantity} ${name}`);

test('items stack by name, are handed on with their note, and go back when that is undone', () => {
  const { gm, ann, bo, wren, bran } = partyAt();
  gm.giveItem({ to: wren, name: 'Coin', quantity: 2, note: 'Clipped' });
  gm.giveItem({ to: wren, name: 'COIN' });
  const target = ann.giveItem({ from: wren, to: bran, name: 'coin', quantity: 3 });
  expect(bo.view().characters[bran].items).toMatchObject([{ name: 'Coin', quantity: 3, note: 'Clipped' }]);
  gm.undo({ target });
  expect([wren, bran].map((id) => listed(bo.view().characters[id].items))).toEqual([['3 Coin'], []]);
  expect(bo.reads().slice(-4)).toEqual([
    'Gwen gives 2 × Coin to Wren.',
    'Gwen gives COIN to Wren.',
    'Ann moves 3 × Coin from Wren to Bran.',
    'Gwen undoes the move of 3 × Coin.',
  ]);
});

test('of two who reach for the last coin one gets it, and its gift can then no longer be undone', () => {
  const { gm, ann, bo, wren, bran } = partyAt();
  const target = gm.giveItem({ to: 'party', name: 'Coin' });
  ann.giveItem({ from: 'party', to: wren, name: 'Coin' });
  expect([
    bo.cannot.giveItem({ from: 'party', to: bran, name: 'Coin' }).reason,
    gm.cannot.undo({ target }).reason,
  ]).toEqual(['too-few-items', 'too-few-items']);
});

test('a player makes nothing, takes from nobody, and cannot find a secret character', () => {
  const { gm, ann, wren, bran, spy } = partyAt();
  for (const to of [wren, bran]) gm.giveItem({ to, name: 'Rope' });
  const item = ann.view().characters[wren].items[0].id;
  const refusals = [
    ann.cannot.giveItem({ to: wren, name: 'Crown' }),
    ann.cannot.giveItem({ from: bran, to: wren, name: 'Rope' }),
    ann.cannot.changeItem({ holder: wren, item, by: 1 }),
  ];
  expect(refusals.map(({ code }) => code)).toEqual(['forbidden', 'forbidden', 'forbidden']);
  const [secret, missing] = [spy, 'nobody'].map((to) => ann.cannot.giveItem({ from: wren, to, name: 'Rope' }));
  expect(secret).toEqual(missing);
});

test('what comes from a secret character comes from its public label', () => {
  const { gm, ann, wren, spy } = partyAt();
  gm.giveItem({ to: spy, name: 'Letter' });
  gm.giveItem({ from: spy, to: wren, name: 'Letter' });
  expect(ann.reads().filter((sentence) => sentence.includes('Letter'))).toEqual([
    'Gwen moves Letter from A stranger to Wren.',
  ]);
});

test('an item is renamed without a line, and used up with one', () => {
  const { gm, ann, wren } = partyAt();
  gm.giveItem({ to: wren, name: 'Vial', quantity: 2 });
  const of = { holder: wren, item: ann.view().characters[wren].items[0].id };
  ann.changeItem({ ...of, name: 'Poison', was: { name: 'Vial' } });
  expect(gm.cannot.changeItem({ ...of, name: 'Cure', was: { name: 'Vial' } }).path).toEqual(['name']);
  ann.changeItem({ ...of, by: -1 });
  expect([listed(ann.view().characters[wren].items), ann.reads().slice(-2)]).toEqual([
    ['1 Poison'],
    ['Gwen gives 2 × Vial to Wren.', 'Ann removes Poison from Wren.'],
  ]);
});

test('items travel in a character file', () => {
  const { game, gm, wren } = partyAt();
  gm.giveItem({ to: wren, name: 'Coin', quantity: 2, note: 'Clipped' });
  const { ruleset } = game.table;
  const bytes = Buffer.from(JSON.stringify(characterFile(ruleset, exportCharacter(game.table, gm.seat, wren))));
  const { created } = game.act((table, context) =>
    importCharacter(table, gm.seat, readCharacterFile(ruleset, bytes), context),
  );
  expect(gm.view().characters[created].items).toMatchObject([{ name: 'Coin', quantity: 2, note: 'Clipped' }]);
});
