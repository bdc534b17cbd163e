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

test.each(['/w Bo psst', ' /whisper psst', '/', '/рolл 2d6', '／w Bo psst', '\u200b/w Bo psst', '\u2060 ∕w Bo psst'])(
  '%j is refused and shown to nobody',
  (text) => {
    const { game, ann } = partyAt();
    const { length } = game.table;
    expect(ann.cannot.say({ text }).code).toBe('invalid');
    expect(game.table.length).toBe(length);
  },
);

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

test('a line that is removed long after is named to just those who could see it', () => {
  const { game, gm, ann, bo } = partyAt();
  const [aloud, whisper] = [ann.say({ text: 'Rude' }), ann.say({ text: 'Ruder', to: [gm.seat] })];
  for (let count = 0; count < 120; count++) bo.say({ text: 'La' });
  for (const line of [aloud, whisper]) gm.removeLine({ line });
  expect([gm, ann, bo, game.screen()].map((person) => person.view().removedLines)).toEqual([
    [aloud, whisper],
    [aloud, whisper],
    [aloud],
    [aloud],
  ]);
});

test('a roll can be whispered, and one that is also secret is for the GM alone', () => {
  const { game, gm, ann, bo } = partyAt();
  game.dice(3, 4, 5);
  gm.roll({ formula: 'd6', to: [ann.seat] });
  gm.roll({ formula: 'd6', to: [ann.seat], secret: true });
  ann.say({ text: '／ｇｒ d6' });
  const totals = (person) => person.view().feed.flatMap(({ total }) => total ?? []);
  expect([ann, bo].map(totals)).toEqual([[3, 5], []]);
});
