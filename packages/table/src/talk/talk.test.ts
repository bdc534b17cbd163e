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

test('a formula names the roller’s stats, as a check would count them', () => {
  const { game, gm, ann, wren } = partyAt();
  game.dice(3, 4, 3);
  ann.say({ text: '/r 1d6+lockpicking the door' });
  ann.roll({ formula: '1d20<=@CON' });
  gm.changeHealth({ character: wren, wounds: 1 });
  ann.roll({ formula: '1d20<=@CON' });
  expect(ann.reads().filter((line) => line.includes(' rolls '))).toEqual([
    'Ann rolls 1d6+4 with Lockpicking (the door): 7.',
    'Ann rolls 1d20 with Constitution: 4 against 3 or less. Failure.',
    'Ann rolls 1d20 with Constitution: 3 against 2 or less. Failure.',
  ]);
  expect(gm.cannot.roll({ formula: '1d20<=@CON' }).message).toContain('roll as the character');
});

test('a secret character’s stat is rolled only in private', () => {
  const { game, gm, ann } = partyAt();
  game.dice(2);
  const roll = { formula: '1d6+@Luck', as: gm.createCharacter({ name: 'Spy' }) };
  expect(gm.cannot.roll(roll).reason).toBe('secret-score');
  expect(gm.cannot.roll({ ...roll, to: [ann.seat] }).reason).toBe('secret-score');
  gm.roll({ ...roll, secret: true });
  expect(gm.view().feed.at(-1)).toMatchObject({ formula: '1d6+3', stats: ['Luck'] });
});

test('a sheet keeps the formulas that it can roll, each once', () => {
  const { ann, bo, wren } = partyAt();
  const sword = { character: wren, formula: '1d8+@STR sword' };
  ann.saveFormula(sword);
  expect(ann.view().characters[wren].formulas).toEqual([sword.formula]);
  expect(ann.cannot.saveFormula(sword).reason).toBe('no-change');
  expect(ann.cannot.saveFormula({ ...sword, formula: '1d8+@Sorcery' }).path).toEqual(['formula']);
  expect(bo.cannot.saveFormula({ ...sword, remove: true }).code).toBe('forbidden');
  ann.saveFormula({ ...sword, remove: true });
  expect(ann.view().characters[wren].formulas).toEqual([]);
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

test('/me tells what the speaker does, to whoever would have heard them', () => {
  const { game, gm, ann, bo, wren } = partyAt();
  ann.say({ text: '/ME  bows *low*', as: wren });
  ann.say({ text: '/me palms the key', to: [gm.seat] });
  expect(gm.reads().slice(-2)).toEqual([
    'Wren bows *low*',
    `Ann palms the key (whispered to ${gm.view().seats[gm.seat].name})`,
  ]);
  expect(bo.view().feed.at(-1)).toMatchObject({ kind: 'say', as: 'Wren', text: 'bows *low*', emote: true });
  expect(game.send(ann.seat, { type: 'say', text: '/me ' }).refusal.message).toMatch(/what you do after/);
});
