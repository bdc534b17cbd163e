import { readFileSync } from 'node:fs';
import { zipOf } from '../server/testing/zip';
import { expect, test } from './support/fixtures';
import { fits, look } from './support/look';
import {
  button,
  closeDialogs,
  dialog,
  downloaded,
  field,
  pickFile,
  setTable,
  showPane,
  tap,
  tray,
} from './support/play';

const scene = (page) => page.getByRole('region', { name: 'The scene' });

async function save(page, name = 'Save', left = 0) {
  await tap(dialog(page), name);
  await expect(page.getByRole('dialog')).toHaveCount(left);
}

async function openFiles(gm) {
  await showPane(gm, 'Adventure');
  await tap(gm, 'Import or export');
}

/** Wren hears the knocking for nothing, and Brannoch would have to pay. */
async function runTheMill(gm, wren, brannoch) {
  await button(gm, 'Set the scene for everyone: The mill').filter({ visible: true }).click();
  await expect(scene(gm)).toContainText(/The miller lies.*under the third sack.*Guard 2/s);
  for (const player of [wren, brannoch]) {
    await showPane(player, 'Scene');
    await expect(player.getByText('Flour hangs in the air.').first()).toBeVisible();
    expect(await player.content()).not.toMatch(/miller lies|third sack|\bGuard\b|Iron key/);
  }
  await tap(gm, 'Call Listen against 4: A sound below');
  await expect(tray(wren)).toContainText('Someone knocks');
  await expect(button(brannoch, /^Spend 3/)).toBeVisible();
  expect(await brannoch.content()).not.toContain('Someone knocks');
  await tap(gm, 'Give Iron key');
  await tap(dialog(gm), 'Wren');
  await save(gm, 'Give it');
  await showPane(wren, 'Sheet');
  await expect(button(wren, /^Iron key/)).toBeVisible();
}

test('a scene is prepared at an empty table, run for two, exported, and run again at another', async ({
  server,
  browsers,
}) => {
  const first = await setTable(server, browsers, 'diceless');
  const gm = await first.gm.open('laptop');
  const [ann, bo] = [await browsers.open('phone'), await browsers.open('phone')];

  await test.step('the night before', async () => {
    await tap(gm, 'Prepare a scene');
    await field(gm, 'Title').fill('The mill');
    await field(gm, 'Chapter').fill('Teasel Ford');
    await field(gm, 'Text').fill('Flour hangs in the air. %%The miller lies.%%');
    await field(gm, 'For you alone').fill('The key is under the third sack.');
    await save(gm);
    await tap(gm, 'Change the cast', 'Make extras for this scene');
    await field(gm, 'Who they are').fill('Guard x2 str 4 brawl 3');
    await save(gm, 'Add to the cast', 1);
    await closeDialogs(gm);
    await tap(gm, 'Add a call');
    await tap(dialog(gm), 'Listen', '4');
    await field(dialog(gm), 'Reason').fill('A sound below');
    await field(dialog(gm), 'Clue').fill('Someone knocks under the floor.');
    await save(gm);
    await tap(gm, 'Prepare an item');
    await field(gm, 'Item').fill('Iron key');
    await save(gm);
    await look(gm, 'prepared');
  });

  await test.step('the first evening', async () => {
    for (const [page, name, character] of [
      [ann, 'Ann', /^Wren/],
      [bo, 'Bo', /^Brannoch/],
    ]) {
      await page.goto(`${server.networkUrl}/join/${first.gm.invite}`);
      await field(page, 'Your name').fill(name);
      await tap(page, 'Join the table', character, 'Play this character');
    }
    await runTheMill(gm, ann, bo);
  });

  await openFiles(gm);
  await field(gm, 'What to export').selectOption('Teasel Ford');
  const file = await downloaded(gm, 'Export');
  expect(file.name).toBe('Teasel Ford.adventure.json');
  expect(file.bytes.toString()).not.toMatch(/Wren|Brannoch|Ann|Gwen|"used"/);

  await test.step('another table', async () => {
    const second = await setTable(server, browsers, 'diceless', { Cy: 'Wren', Di: 'Brannoch' }, 'Thursdays');
    await Promise.all([second.gm.open('laptop', gm), second.Cy.open('phone', ann), second.Di.open('phone', bo)]);
    await openFiles(gm);
    await pickFile(gm, 'Import a file', { name: file.name, buffer: file.bytes });
    await expect(dialog(gm).getByRole('status')).toContainText('Added 1 scene, 2 characters and 1 call');
    await look(gm, 'imported');
    await closeDialogs(gm);
    await runTheMill(gm, ann, bo);
    await look(gm, 'run-again');
  });
});

test('a GM on a phone starts with the adventure that ships, and brings in a vault', async ({ server, browsers }) => {
  browsers.expectFailedRequests();
  const gm = await browsers.open('phone');
  await gm.goto(server.url);
  await field(gm, 'Table name').fill('Tuesdays');
  await field(gm, 'Your name').fill('Gwen');
  await gm.getByRole('checkbox', { name: /The Low-Water Bell/ }).check();
  await fits(gm, 'front with an adventure');
  await tap(gm, 'Start the table');
  await expect(gm.getByRole('banner')).toContainText('Tuesdays');

  await openFiles(gm);
  await pickFile(gm, 'Import a file', { name: 'Rules.pdf', buffer: Buffer.from('%PDF-1.7') });
  await expect(dialog(gm).getByRole('alert')).toContainText('Nothing came in from Rules.pdf');
  const vault = {
    'Act 2/Ford.md': 'Ask [[Maud Tarry]].\n\n![[ford.webp|A ford]] ![[gone.png]]',
    'ford.webp': readFileSync('e2e/support/moving.webp'),
    'Rules.pdf': '',
  };
  await pickFile(gm, 'Import a file', { name: 'Vault.zip', buffer: zipOf(vault) });
  await expect(dialog(gm).getByRole('status')).toContainText(
    /Added 1 scene and 1 picture.*Act 2.*gone\.png.*Rules\.pdf/s,
  );
  await look(gm, 'report-phone');
  await closeDialogs(gm);
  await expect(button(gm, 'Set the scene for everyone: The Last Dry Step').filter({ visible: true })).toBeVisible();
  await tap(gm, 'Set the scene for everyone: Ford');
  await expect(scene(gm).getByRole('img', { name: 'A ford' })).toBeVisible();
  await tap(scene(gm), 'Maud Tarry');
  await expect(field(dialog(gm), 'Description')).toHaveValue(/^Keeper of the bell/);
});
