import { expect, test } from './support/fixtures';
import { fits, look } from './support/look';
import {
  button,
  card,
  closeDialogs,
  composer,
  dialog,
  field,
  setTable,
  showPane,
  tap,
  tray,
  unfold,
} from './support/play';

test('a GM runs the table from a phone, and every dialog fits it', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren', Bo: 'Brannoch' });
  await table.gm.send({ type: 'saveHandout', kind: 'scene', title: 'The ferry', text: 'Mist.' });
  const gm = await table.gm.open('phone');

  await look(gm, 'composer-phone');
  await tap(composer(gm), 'Wren', 'Lockpicking', '7');
  await expect(composer(gm).getByText('pays 3')).toBeInViewport({ ratio: 1 });
  await expect(button(gm, 'Call it')).toBeInViewport({ ratio: 1 });
  await unfold(gm, 'Secrecy and more');
  await look(gm, 'composing-phone');
  await tap(gm, 'Call it');

  const dialogs = {
    Call: ['Invite', 'Contest'],
    Party: ['Award Wren', 'See as a player', 'Quick extra', 'Full sheet'],
    Scene: ['Start a fight', 'New clock'],
    Adventure: ['Import or export'],
  };
  async function visit(name, depth = 1) {
    await tap(depth === 1 ? gm : dialog(gm), name);
    await expect(gm.getByRole('dialog')).toHaveCount(depth);
    await expect(gm.getByText('One moment…')).toHaveCount(0);
    await dialog(gm).evaluate((top) => top.querySelectorAll('details').forEach((fold) => (fold.open = true)));
    await fits(gm, String(name));
    await gm.keyboard.press('Escape');
    await expect(gm.getByRole('dialog')).toHaveCount(depth - 1);
  }
  for (const [pane, names] of Object.entries(dialogs)) {
    await showPane(gm, pane);
    await fits(gm, pane);
    for (const name of names) await visit(name);
  }
  await showPane(gm, 'Scene');
  await tap(gm, /^First scene/);
  for (const name of ['Edit The ferry', /^Show/, 'Add a call', 'Add a contest']) await visit(name);
  await showPane(gm, 'Party');
  await card(gm, 'Wren').click();
  await visit('More for Wren', 2);
  await closeDialogs(gm);
  await tap(gm, 'Menu');
  for (const name of ['House rules', 'Evenings and log', 'Seats and screens', 'Table and backup']) await visit(name, 2);
});

test('neither the keyboard nor a call covers what is being typed', async ({ server, browsers }) => {
  const { gm, Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const ann = await Ann.open('phone');
  const call = { type: 'callCheck', characters: [Ann.character], stat: { skill: 'Sneak' } };
  await gm.send({ ...call, difficulty: 2 }, { ...call, difficulty: 6, secrecy: 'hidden', reason: 'The long gallery' });
  await expect(tray(ann)).toContainText('The long gallery');

  // This setting makes a phone's browser shrink the page to what its keyboard leaves.
  await expect(ann.locator('meta[name=viewport]')).toHaveAttribute('content', /interactive-widget=resizes-content/);
  await ann.setViewportSize({ width: 360, height: 320 });
  async function typeIn(label) {
    await field(ann, label).focus();
    const hasFirstLineInSight = (input) => {
      const { x, y, width } = input.getBoundingClientRect();
      return [4, 40].every((down) => document.elementFromPoint(x + width / 2, y + down) === input);
    };
    await expect.poll(() => field(ann, label).evaluate(hasFirstLineInSight), label).toBe(true);
  }
  await typeIn('Condition');
  await typeIn('Private notes');
  await tap(ann, 'New skill');
  await typeIn('Skill');
  await closeDialogs(ann);
  await showPane(ann, 'Feed');
  await typeIn('Message');
  await expect(button(ann, 'Try without spending')).toBeInViewport({ ratio: 1 });
});

test('a tap beside a dialog closes it, unless something was typed into it', async ({ server, browsers }) => {
  const { Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const ann = await Ann.open('phone');
  await tap(ann, 'Menu', 'Lines and veils');
  await field(ann, 'A new veil').fill('Spi');
  await ann.touchscreen.tap(180, 10);
  await tap(ann, 'Add the veil');
  await expect(dialog(ann).getByRole('listitem')).toHaveText('Spi');
  await tap(dialog(ann), 'Close');
  await expect(ann.getByRole('dialog')).toHaveCount(1);
  await ann.touchscreen.tap(180, 10);
  await expect(ann.getByRole('dialog')).toHaveCount(0);
});

test('the app can be added to a home screen', async ({ server, request }) => {
  const page = await (await request.get(`${server.url}/t/any`)).text();
  const manifest = await (await request.get(server.url + page.match(/rel="manifest" href="([^"]+)"/)[1])).json();
  expect(manifest).toMatchObject({ name: 'Plotpoint', display: 'standalone', start_url: '/t' });
  for (const { src, type } of manifest.icons)
    expect((await request.get(server.url + src)).headers()['content-type']).toContain(type);
});
