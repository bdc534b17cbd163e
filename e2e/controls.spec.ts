import { expect, test } from './support/fixtures';
import { button, card, closeDialogs, dialog, field, openFromMenu, setTable, showPane, tap } from './support/play';

test('a call chimes, unless the sound is off', async ({ server, browsers }) => {
  const { gm, Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const ann = await browsers.open('phone');
  await ann.addInitScript(() => {
    window.notes = 0;
    window.OscillatorNode = class extends OscillatorNode {
      constructor(audio, options) {
        super(audio, options);
        window.notes++;
      }
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  await Ann.open('phone', ann);
  await tap(ann, 'Menu');
  await expect.poll(() => ann.evaluate(() => window.audio?.state)).toBe('running');

  async function notesAfterACall() {
    const check = await gm.send({
      type: 'callCheck',
      characters: [Ann.character],
      stat: { skill: 'Sneak' },
      difficulty: 6,
    });
    await expect(ann).toHaveTitle(/Your call/);
    await gm.send({ type: 'withdrawCheck', check });
    await expect(ann).not.toHaveTitle(/Your call/);
    return ann.evaluate(() => window.notes);
  }
  expect(await notesAfterACall()).toBe(2);
  await ann.getByLabel('Sound').uncheck();
  expect(await notesAfterACall()).toBe(2);
});

test('a new skill is learned, an extra is shown, and a shared screen is revoked', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  await table.gm.send({ type: 'createCharacter', name: 'Guard' });
  const [gm, ann, screen] = [
    await table.gm.open('laptop'),
    await table.Ann.open('phone'),
    await browsers.open('laptop'),
  ];

  await tap(ann, 'New skill');
  await field(ann, 'Skill').fill('Juggling');
  await field(ann, 'What in the story explains it?').fill('A summer with the circus');
  await tap(ann, 'Ask to raise it to 1 for 5 plot points');
  await tap(gm, 'Accept');
  await expect(button(ann, /^Juggling/)).toHaveText('Juggling 1');

  await card(gm, 'Guard').click();
  await tap(gm, 'More for Guard');
  await tap(gm, 'The whole sheet');
  await showPane(ann, 'Party');
  await expect(card(ann, 'Guard')).toBeVisible();
  await closeDialogs(gm);

  await openFromMenu(gm, 'Seats and screens');
  await tap(gm, 'Add a shared screen');
  await screen.goto(await field(gm, 'Shared screen link').inputValue());
  await expect(screen.getByRole('heading', { name: 'The Salt Road' })).toBeVisible();
  await tap(dialog(gm), 'Close');
  await tap(gm, 'Manage Shared screen', 'Revoke this screen', 'Revoke');
  await expect(screen.getByRole('heading', { name: 'This screen was ended' })).toBeVisible();
});
