import { expect, test } from 'vitest';
import { partyAt } from '../testing/party';

test('a whisper reaches its hearers and the GM, and nobody else', () => {
  const { game, gm, ann, bo, wren } = partyAt();
  const [cy, screen] = [game.join('Cy'), game.screen()];
  ann.say({ text: 'Psst', to: [bo.seat], as: wren });
  expect([gm, ann, bo, cy, screen].map((person) => person.reads().includes('Wren whispers to Bo: Psst'))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test.each(['/w Bo psst', ' /whisper psst', '/', '/рolл 2d6'])('%j is refused and shown to nobody', (text) => {
  const { game, ann } = partyAt();
  const { length } = game.table;
  expect(ann.cannot.say({ text }).code).toBe('invalid');
  expect(game.table.length).toBe(length);
});

test('a roll in chat is a Botch only on the game’s own dice', () => {
  const { game, ann } = partyAt('2d6');
  game.dice(1, 1, 1, 1);
  ann.say({ text: '/r 2d6+1' });
  ann.say({ text: '/roll 2d8' });
  expect(ann.reads().slice(-2)).toEqual(['Ann rolls 2d6+1: 3. Botch!', 'Ann rolls 2d8: 2.']);
});

test('nobody speaks as another’s character', () => {
  const { bo, wren } = partyAt();
  expect(bo.cannot.say({ text: 'I confess', as: wren }).code).toBe('forbidden');
});

test('a removed line leaves every feed and all history', () => {
  const { gm, ann } = partyAt();
  gm.removeLine({ line: ann.say({ text: 'Rude' }) });
  expect(JSON.stringify([gm.view(), ann.view(), gm.history(), ann.history()])).not.toContain('Rude');
});

test('a note that was typed over an older revision is refused, and the newer stays', () => {
  const { ann, bo } = partyAt();
  ann.saveNote({ note: 'shared', text: 'First', revision: 0 });
  expect(bo.cannot.saveNote({ note: 'shared', text: 'Second', revision: 0 }).code).toBe('conflict');
  expect(bo.view().notes.shared).toEqual({ text: 'First', revision: 1 });
});
