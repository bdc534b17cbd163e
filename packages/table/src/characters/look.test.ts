import { lookOf } from '@plotpoint/rules';
import { characterFile, readCharacterFile } from '@plotpoint/rules/schemas';
import { expect, test } from 'vitest';
import { exportCharacter, importCharacter } from '..';
import { partyAt } from '../testing/party';
import { accepted } from '../testing/scripted-table';

const look = { colour: 'teal', emblem: 'owl' };
const bytesOf = (file) => new TextEncoder().encode(JSON.stringify(file));

test('a player chooses a colour and an emblem one at a time, and only for their own', () => {
  const { game, ann, bo, wren } = partyAt();
  ann.describeCharacter({ character: wren, look: { colour: 'teal' } });
  ann.describeCharacter({ character: wren, look: { emblem: 'owl' } });
  expect(bo.view().characters[wren].look).toEqual(look);
  expect(game.send(bo.seat, { type: 'describeCharacter', character: wren, look }).refusal.code).toBe('forbidden');
});

test('a look that the table has seen outlasts a new name, and a secret name leaves none behind', () => {
  const { gm, ann, wren, spy } = partyAt();
  ann.describeCharacter({ character: wren, name: 'Grey wolf' });
  gm.describeCharacter({ character: spy, name: 'The butler' });
  const { characters } = gm.view();
  expect([characters[wren].look, characters[spy].look]).toEqual([lookOf({ name: 'Wren' }), undefined]);
});

test('a ready-made brings its look, which goes with copies and with its file', () => {
  const { game, gm, ann } = partyAt();
  const { ruleset } = game.table;
  const thief = ann.takeReadyMade({ readyMade: 'thief' });
  const copy = gm.copyCharacter({ character: thief, copies: 1 });
  const file = characterFile(ruleset, accepted(exportCharacter(game.table, ann.seat, thief)));
  const read = accepted(readCharacterFile(ruleset, bytesOf(file)));
  const imported = accepted(game.act((table, context) => importCharacter(table, gm.seat, read, context))).created;
  for (const id of [thief, copy, imported]) {
    expect(gm.view().characters[id].look).toEqual({ colour: 'violet', emblem: 'key' });
  }
});

test('a file may name them as people type, and is told the choices if it names another', () => {
  const { ruleset } = partyAt().game.table;
  const read = (look) => readCharacterFile(ruleset, bytesOf({ format: 'plotpoint-character', name: 'Odo', look }));
  expect(read({ colour: ' Teal', emblem: 'OWL' }).look).toEqual(look);
  expect(read({ colour: 'mauve' }).refusal.message).toMatch(/colour.*red.*orange/);
});
