import { expect, test } from 'vitest';
import { partyAt } from '../testing/party';

const woundsOf = ({ table }, ...ids) => ids.map((id) => table.characters[id].wounds);

test('a wound reads like the game, and is still an edit to a program', () => {
  const { ann, wren } = partyAt();
  ann.changeHealth({ character: wren, wounds: 1, add: ['Dazed'] });
  expect(ann.view().feed.at(-1)).toMatchObject({ kind: 'edit', changes: ['wounds from 0 to 1', 'now Dazed'] });
  ann.changeHealth({ character: wren, wounds: 2 });
  ann.changeHealth({ character: wren, wounds: -1, remove: ['dazed'] });
  expect(ann.reads().slice(-3)).toEqual([
    'Wren takes a grave wound. Wren is now Dazed.',
    'Wren takes 2 grave wounds. Wren goes down.',
    'Wren recovers from a wound. Wren is up again. Wren is no longer Dazed.',
  ]);
});

test('one act wounds several, with one line and one undo, and players read only of those they can see', () => {
  const { game, gm, ann, wren, bran, spy } = partyAt('2d6');
  const lines = gm.view().feed.length;
  const target = gm.dealWounds({ characters: [wren, spy, bran], wounds: 1 });
  expect(gm.reads().slice(lines)).toEqual(['Wren, Spy and Bran each take a wound.']);
  expect(ann.reads().at(-1)).toBe('Wren and Bran each take a wound.');
  gm.undo({ target });
  expect(woundsOf(game, wren, spy, bran)).toEqual([0, 0, 0]);
  expect(ann.reads().at(-1)).toBe('Gwen undoes a change to Wren and Bran.');
});

test('healing tells only of those who were hurt', () => {
  const { gm, wren, bran } = partyAt();
  expect(gm.cannot.dealWounds({ characters: [wren, bran], wounds: -1 }).reason).toBe('no-change');
  gm.changeHealth({ character: wren, wounds: 2 });
  gm.dealWounds({ characters: [wren, bran], wounds: -9 });
  expect(gm.reads().at(-1)).toBe('Wren recovers from 2 wounds.');
});

test('a known character shows its name, its portrait and how it looks, and no more', async () => {
  const { game, gm, ann, spy } = partyAt();
  const portrait = game.upload(gm);
  gm.describeCharacter({ character: spy, portrait });
  gm.showCharacter({ character: spy, shown: true, sheet: false });
  const lines = ann.view().feed.length;
  const looks = [1, 1, 1, -3].map(
    (wounds) => (gm.changeHealth({ character: spy, wounds }), ann.view().known[spy].health),
  );
  expect(looks).toEqual(['hurt', 'hurt', 'down', 'unhurt']);
  expect(ann.reads().slice(lines)).toEqual(['Spy is hurt.', 'Spy goes down.', 'Spy is up again.']);
  expect(ann.view().known).toEqual({ [spy]: { id: spy, name: 'Spy', portrait, health: 'unhurt' } });
  expect(ann.view().characters[spy]).toBeUndefined();
  expect((await ann.ledger(spy)).refusal.code).toBe('not-found');
  expect((await ann.journal()).people).toMatchObject([{ name: 'Spy' }]);
});

test('a known character can be shown whole, or made secret again', () => {
  const { gm, ann, spy } = partyAt();
  const seenAfter = (fields) => {
    gm.showCharacter({ character: spy, ...fields });
    return [spy in ann.view().known, spy in ann.view().characters].join();
  };
  const known = { shown: true, sheet: false };
  expect([known, { shown: true }, known, { shown: false, sheet: false }].map(seenAfter)).toEqual([
    'true,false',
    'false,true',
    'true,false',
    'false,false',
  ]);
});

test('of a stranger in a fight players learn only that it goes down, at the limit that the GM gave it', () => {
  const { gm, ann, wren, spy } = partyAt('2d6');
  gm.setTurnOrder({ characters: [wren, spy] });
  const before = ann.view();
  gm.limitWounds({ characters: [spy], limit: 2 });
  gm.changeHealth({ character: spy, wounds: 1 });
  expect(ann.view()).toEqual(before);
  gm.changeHealth({ character: spy, wounds: 1 });
  expect([ann.reads().at(-1), ann.view().fight.order[1].health]).toEqual(['A stranger goes down.', 'down']);
  gm.limitWounds({ characters: [spy], limit: null });
  expect(ann.view().fight).toEqual(before.fight);
});
