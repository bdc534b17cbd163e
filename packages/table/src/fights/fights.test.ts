import { expect, test } from 'vitest';
import { partyAt } from '../testing/party';

test('turns go round, a double tap skips nobody, and whoever retires passes the turn on', () => {
  const { gm, ann, wren, bran, spy } = partyAt();
  gm.setTurnOrder({ characters: [spy, wren, bran] });
  for (const from of [spy, wren, bran, spy]) gm.passTurn({ from });
  expect(gm.cannot.passTurn({ from: spy }).code).toBe('conflict');
  expect(ann.view().fight).toMatchObject({ round: 2, turn: wren });
  gm.retireCharacter({ character: wren, retired: true });
  expect(ann.view().fight).toMatchObject({ round: 2, turn: bran });
  expect(JSON.stringify(ann.view().fight)).not.toContain('Spy');
});

test('a secret clock fills unseen', () => {
  const { gm, ann } = partyAt();
  const before = ann.view();
  const doom = { name: 'Doom', size: 4, secret: true };
  gm.saveClock({ ...doom, clock: gm.saveClock({ ...doom, filled: 3 }), filled: 4 });
  expect(gm.reads().at(-1)).toBe('The clock “Doom” is full.');
  expect(ann.view()).toEqual(before);
});

test('a clock keeps what a change leaves out, and a part that another GM changed is not overwritten', () => {
  const { gm } = partyAt();
  expect(gm.cannot.saveClock({ name: 'Doom', size: 6, filled: 0 })).toMatchObject({
    code: 'invalid',
    path: ['secret'],
  });
  const clock = gm.saveClock({ name: 'Doom', size: 6, filled: 0, secret: true });
  gm.saveClock({ clock, filled: 5, was: { filled: 0 } });
  gm.saveClock({ clock, name: 'Dawn', size: 4, was: { name: 'Doom', size: 6 } });
  expect(gm.view().clocks).toEqual([{ id: clock, name: 'Dawn', size: 4, filled: 4, secret: true }]);
  expect(gm.cannot.saveClock({ clock, name: 'Dusk', was: { name: 'Doom' } })).toMatchObject({
    reason: 'changed-meanwhile',
    path: ['name'],
  });
  expect(gm.saveClock({ clock, name: 'Dawn', was: { name: 'Doom' } })).toBe(clock);
});

test('a turn order that another GM changed is not overwritten', () => {
  const { gm, wren, bran } = partyAt();
  gm.setTurnOrder({ characters: [wren, bran], was: [] });
  expect(gm.cannot.setTurnOrder({ characters: [bran], was: [] }).reason).toBe('changed-meanwhile');
  gm.setTurnOrder({ characters: [bran, wren], was: [wren, bran] });
  expect(gm.view().fight.turn).toBe(bran);
});

test.each(['character', 'target'])('a declared attack is not shown while its %s is down', (side) => {
  const { gm, ann, wren, spy } = partyAt();
  gm.setTurnOrder({ characters: [wren, spy] });
  const declared = { character: wren, target: spy };
  ann.declareAttack(declared);
  expect(ann.view().fight.declared).toMatchObject([declared]);
  gm.dealWounds({ characters: [declared[side]], wounds: 20 });
  expect([gm.view().fight.declared, ann.view().fight.declared]).toEqual([[], []]);
});
