import { expect, test } from './support/fixtures';
import { look } from './support/look';
import { button, dialog, field, purse, setTable, showPane, tap, tray } from './support/play';

/** Presses Tab until the focus is on the target, and fails if it never gets there. */
async function tabTo(target) {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await target.page().keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

async function press(target) {
  await tabTo(target);
  await target.page().keyboard.press('Enter');
}

async function type(target, text) {
  await tabTo(target);
  await target.page().keyboard.type(text);
}

test('a game is played by keyboard alone, and each thing is announced once', async ({ server, browsers }) => {
  const [gm, ann] = [await browsers.open('laptop'), await browsers.open('laptop')];
  await gm.goto(server.networkUrl);
  await type(field(gm, 'Table name'), 'No mice');
  await type(field(gm, 'Your name'), 'Gwen\n');
  await ann.goto(await field(gm, 'Join link').inputValue());
  await type(field(ann, 'Your name'), 'Ann\n');
  await press(button(ann, /^Wren/));
  await press(button(ann, 'Play this character'));
  await expect(purse(ann)).toHaveText('7 plot points');

  await gm.keyboard.press('?');
  await expect(dialog(gm)).toContainText('Type a call, or find anything');
  await look(gm, 'shortcuts');
  await gm.keyboard.press('Escape');
  await type(field(ann, 'Message'), 'One mom');
  await gm.keyboard.press('/');
  await gm.keyboard.type('thief lockpicking 7 the vault');
  await expect(dialog(gm)).toContainText('pays 3');
  await look(gm, 'palette');
  await gm.keyboard.press('Enter');

  await expect(button(ann, 'Spend 3, keep 4')).toBeEnabled();
  await ann.keyboard.type('ent');
  await expect(field(ann, 'Message')).toHaveValue('One moment');
  await ann.keyboard.press('Control+k');
  await ann.keyboard.press('Tab');
  await expect(button(ann, 'Spend 3, keep 4')).toBeFocused();
  await ann.keyboard.press('Enter');
  await expect(button(ann, 'Got it')).toBeEnabled();
  await expect(tray(ann).locator(':focus')).toHaveCount(1);

  await gm.keyboard.press('a');
  await press(button(gm, 'Made us laugh'));
  await press(button(gm, 'Award 1 plot point each'));
  const spoken = ann.getByRole('log').locator('p');
  await expect(spoken.filter({ hasNotText: 'Ann plays' })).toHaveText([
    'Gwen calls a check of Lockpicking against 7 on Wren (the vault).',
    'Wren, Lockpicking 4 against 7 (the vault): spent 3 plot points, total 7. Success.',
    'Gwen awards Wren 1 plot point (Made us laugh).',
  ]);

  await ann.keyboard.press('?');
  await expect(dialog(ann)).toContainText('Go to the call that waits for you');
  await look(ann, 'player-shortcuts');
  await ann.keyboard.press('Escape');
  await expect(ann.getByRole('dialog')).toHaveCount(0);
  await ann.keyboard.press('t');
  await expect(field(ann, 'Message')).toBeFocused();

  await press(button(gm, 'Invite'));
  await gm.keyboard.press('Escape');
  await expect(button(gm, 'Invite')).toBeFocused();
});

test('eight players with long names fit a phone, a laptop and 200% zoom', async ({ server, browsers }) => {
  const long = (stem) => `${stem} ${'Wolfeschlegelsteinhausenbergerdorff'.repeat(2)}`;
  const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
  const party = Object.fromEntries(
    names.map((name, index) => (index % 3 === 0 ? [long(name), long(`Sir ${name}`)] : [name, `Sir ${name}`])),
  );
  const table = await setTable(server, browsers, '2d6-ten', party, long('The'));
  const characters = Object.keys((await table.gm.view()).characters);
  await table.gm.send({
    type: 'callCheck',
    characters,
    stat: { attribute: 'reflex' },
    difficulty: 9,
    goal: 'most',
    reason: long('Because'),
  });

  const player = await table[long('Ann')].open('phone');
  await expect(button(player, /^Roll/)).toBeEnabled();
  await look(player, 'long-sheet');
  await showPane(player, 'Party');
  await look(player, 'long-party');
  const gm = await table.gm.open('phone');
  await look(gm, 'long-gm-phone');
  await showPane(gm, 'Party');
  await look(gm, 'long-gm-party');
  await tap(gm, 'Compare');
  await look(gm, 'long-compare');
  await look(await table.gm.open('laptop'), 'long-gm-laptop');

  const zoomed = await table.Bo.open('zoomed');
  await expect(button(zoomed, /^Roll/)).toBeEnabled();
  await expect(button(zoomed, /^Roll/)).toBeInViewport({ ratio: 1 });
  await look(zoomed, 'zoomed');
});

test('dice tumble and points leave the purse, unless motion is unwanted', async ({ server, browsers }) => {
  const { gm, Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const ann = await Ann.open('laptop');
  await gm.send({ type: 'roll', formula: '2d6' }, { type: 'editCharacter', character: Ann.character, points: 4 });
  await expect(purse(ann)).toHaveText('4 plot points');
  const motions = () =>
    ann
      .locator('header svg, ol svg')
      .evaluateAll((all) => all.map((each) => getComputedStyle(each).animationName).filter((name) => name !== 'none'));
  expect(await motions()).toEqual([]);
  await ann.evaluate(() =>
    document.querySelectorAll('svg').forEach((each) => (each.style.animationPlayState = 'paused')),
  );
  await ann.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await motions()).toEqual(['leave', 'leave', 'leave', 'tumble', 'tumble']);
});
