import { expect, test } from './support/fixtures';
import { look } from './support/look';
import {
  button,
  closeDialogs,
  dialog,
  downloaded,
  feed,
  field,
  openFromMenu,
  pickFile,
  purse,
  say,
  setTable,
  showPane,
  tap,
  tray,
  typeCall,
} from './support/play';

/** Larger than any picture that is kept, as a phone's photo is. */
async function photo(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 1600 });
    const pen = canvas.getContext('2d');
    pen.fillStyle = pen.createLinearGradient(0, 0, 0, 1600);
    ['#27324f', '#c9743c', '#2a2018'].forEach((colour, index) => pen.fillStyle.addColorStop(index / 2, colour));
    pen.fillRect(0, 0, 4000, 1600);
    return canvas.toDataURL('image/jpeg');
  });
  return { name: 'dusk.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(address.split(',')[1], 'base64') };
}

test('a whole evening, with a GM, three players and a shared screen', async ({ server, browsers }) => {
  test.setTimeout(300_000);
  const table = await setTable(server, browsers, '2d6-points', { Ann: 'Wren', Bo: 'Brannoch' });
  await table.gm.send({ type: 'createCharacter', name: 'Bog wight', attributes: { agility: 5 } });
  const [gm, ann, bo] = [await table.gm.open('laptop'), await table.Ann.open('phone'), await table.Bo.open('laptop')];
  const [cy, screen] = [await browsers.open('phone'), await browsers.open('laptop')];

  await test.step('lines and veils, and the shared screen', async () => {
    await openFromMenu(ann, 'Lines and veils');
    await field(ann, 'A new veil').fill('Spiders');
    await tap(ann, 'Add the veil');
    await expect(dialog(ann).getByRole('listitem')).toHaveText('Spiders');
    await look(ann, 'boundaries');
    await tap(dialog(ann), 'Close');
    await look(ann, 'menu');
    await closeDialogs(ann);
    await openFromMenu(gm, 'Seats and screens');
    await tap(gm, 'Add a shared screen');
    await screen.goto(await field(gm, 'Shared screen link').inputValue());
    await closeDialogs(gm);
  });

  await test.step('a scene is prepared in private, and then shown', async () => {
    await showPane(gm, 'Adventure');
    await tap(gm, 'Prepare a scene or handout');
    await field(gm, 'Title').fill('The ferry');
    await field(gm, 'Text').fill(
      'Mist lies on the **black water**.\n\n- a bell\n- <img src=x onerror=alert(1)> ![far](https://example.com/a.png) [run](javascript:alert(1))',
    );
    await pickFile(gm, 'Add a picture', await photo(gm));
    await field(gm, 'What the picture shows').fill('A river at dusk');
    await look(gm, 'handout-editor');
    await tap(dialog(gm), 'Save');
    await showPane(gm, 'Scene');
    await tap(gm, 'Show The ferry');
    await look(gm, 'show');
    await tap(gm, 'Show it');
    await tap(ann, 'Open The ferry');
    await expect(dialog(ann).getByRole('img', { name: 'A river at dusk' })).toHaveJSProperty('naturalWidth', 2000);
    await expect(dialog(ann).locator('strong')).toHaveText('black water');
    await expect(dialog(ann).locator('img, a')).toHaveCount(1);
    await expect(dialog(ann)).toContainText('<img src=x onerror=alert(1)>');
    await look(ann, 'handout');
    await closeDialogs(ann);
  });

  await test.step('talk, and a late arrival who finds the scene set', async () => {
    await showPane(ann, 'Feed');
    await tap(ann, 'Speak as, or whisper');
    await field(ann, 'Speak as').selectOption({ label: 'Wren' });
    await say(ann, 'Ring the bell.');
    await tap(ann, 'Bo');
    await say(ann, 'I do not trust the ferryman.');
    await expect(feed(bo)).toContainText(/Wren \(Ann\) whispers to Bo\s*I do not trust/);
    await look(ann, 'whisper');
    await say(bo, '/w Ann nor I');
    await expect(bo.getByRole('alert').first()).toContainText('There is no “/w” command, so nobody saw that.');
    await expect(field(bo, 'Message')).toHaveValue('/w Ann nor I');
    await say(bo, '/r 2d6+1');
    await say(bo, 'Something rude');
    await gm.getByRole('listitem').filter({ hasText: 'Something rude' }).getByRole('button').click();
    await tap(dialog(gm), 'Remove');
    await expect(feed(ann)).not.toContainText('Something rude');

    await cy.goto(`${server.networkUrl}/join/${table.gm.invite}`);
    await field(cy, 'Your name').fill('Cy');
    await tap(cy, 'Join the table', /^Odile/, 'Play this character');
    await expect(feed(cy)).toContainText(/The ferry.*Ring the bell.*rolls 2d6\+1/);
    await expect(feed(cy)).not.toContainText('ferryman');
    await tap(cy, 'More for Odile');
    await pickFile(cy, 'Portrait', await photo(cy));
    await expect(screen.getByRole('list', { name: 'The party' }).locator('img')).toHaveJSProperty('naturalWidth', 400);
    await closeDialogs(cy);
  });

  await test.step('a handout for one', async () => {
    await table.gm.send({ type: 'saveHandout', kind: 'handout', title: 'A wet letter', text: 'Do not cross.' });
    await showPane(gm, 'Adventure');
    await tap(gm, 'Show A wet letter');
    await tap(dialog(gm), 'Cy', 'Show it');
    await showPane(cy, 'Journal');
    await expect(button(cy, 'A wet letter')).toBeVisible();
    await showPane(bo, 'Journal');
    await expect(button(bo, /^The ferry/)).toBeVisible();
    await expect(button(bo, 'A wet letter')).toHaveCount(0);
  });

  await test.step('a fight, a clock and a pause', async () => {
    await showPane(gm, 'Scene');
    await tap(gm, 'Understood', 'Start a fight');
    await tap(dialog(gm), 'Bog wight');
    await field(gm, 'Sort by').selectOption({ label: 'Agility' });
    await tap(gm, 'Odile earlier');
    await expect(dialog(gm).getByRole('listitem')).toHaveText([/Bog wight/, /Wren/, /Odile/, /Brannoch/]);
    await look(gm, 'arrange');
    await tap(gm, 'Start the fight', 'Next turn');
    await showPane(cy, 'Scene');
    await expect(cy.getByRole('list', { name: 'Turn order' }).locator('[aria-current=true]')).toHaveText('Wren');
    await expect(cy.locator('body')).not.toContainText('Bog wight');
    await tap(gm, /^Wounds and conditions of Brannoch/, 'Raise wounds');
    await field(dialog(gm), 'Condition').fill('Soaked');
    await tap(dialog(gm), 'Add the condition');
    await closeDialogs(gm);
    await tap(gm, 'New clock');
    await field(gm, 'Name').fill('The ferry sinks');
    await gm.getByLabel('Secret from the players').check();
    await look(gm, 'clock');
    await tap(dialog(gm), 'Save');
    await tap(gm, 'Advance The ferry sinks');
    await expect(gm.getByText('1 of 6 secret')).toBeVisible();
    await say(gm, 'The planks groan.');
    await expect(screen.getByRole('main')).toContainText('The planks groan.');
    await expect(screen.locator('body')).not.toContainText('The ferry sinks');
    await tap(gm, 'Edit The ferry sinks');
    await gm.getByLabel('Secret from the players').uncheck();
    await tap(dialog(gm), 'Save');
    await expect(gm.getByRole('dialog')).toHaveCount(0);
    await typeCall(gm, 'agility 9 Keep your feet');
    await tap(ann, /^Roll/);
    await expect(screen.getByRole('main')).toContainText(
      /Agility against 9\+.*The ferry sinks 1 of 6.*Brannoch.*1 wound\s*Soaked/s,
    );
    await look(screen, 'shared-screen');
    await gm.getByRole('heading', { name: 'Round 1' }).scrollIntoViewIfNeeded();
    await look(gm, 'gm-scene');

    await tap(cy, 'Pause the game, anonymously');
    await expect(gm.getByText('The game is paused.', { exact: true }).first()).toBeVisible();
    await expect(button(bo, /^Roll/)).toBeDisabled();
    await look(cy, 'paused');
    await tap(gm, 'Resume', 'End the fight', 'End it');
    await expect(button(bo, /^Roll/)).toBeEnabled();
  });

  await test.step('the end, the recap and the exports', async () => {
    const before = Number.parseInt(await purse(bo).innerText());
    await openFromMenu(gm, 'Evenings and log');
    await look(gm, 'record');
    await tap(gm, 'End the evening');
    await look(gm, 'end-evening');
    await tap(gm, 'End it');
    await expect(purse(bo)).toHaveText(`${before + 2} plot points`);
    await expect(button(bo, /^Roll/)).toHaveCount(0);
    await expect(tray(cy)).toHaveCount(0);

    await expect(button(gm, 'Read the recap')).toBeInViewport();
    await cy.reload();
    await tap(cy, 'Read the recap');
    await expect(dialog(cy)).toContainText(/The ferry.*A good evening’s play/);
    await expect(dialog(cy)).not.toContainText('Who was called');
    await showPane(gm, 'Call');
    await tap(gm, 'Read the recap');
    await expect(dialog(gm)).toContainText('Who was called');
    await look(gm, 'recap');

    await openFromMenu(bo, 'Evenings and log');
    for (const [format, ending] of Object.entries({ Markdown: 'md', CSV: 'csv', JSON: 'json' })) {
      const { name, bytes } = await downloaded(bo, format);
      expect(name).toBe(`The Salt Road.log.${ending}`);
      expect(bytes.toString()).toContain('I do not trust the ferryman.');
      expect(bytes.toString()).not.toMatch(/Something rude|wet letter|Bog wight/);
    }
  });
});
