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
