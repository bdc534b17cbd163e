import { scratchFolder } from '../server/testing/scratch';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import {
  button,
  card,
  composer,
  dialog,
  feed,
  field,
  purse,
  showPane,
  tap,
  tray,
  typeCall,
  unfold,
} from './support/play';
import { startPlotpoint } from '../server/testing/bundle';

async function startTable(page, server, game) {
  await page.goto(server.networkUrl);
  await field(page, 'Table name').fill('The Salt Road');
  await field(page, 'Your name').fill('Gwen');
  await page.getByRole('radio', { name: game }).check();
  await tap(page, 'Start the table');
  await expect(page.getByRole('img', { name: 'QR code: Join link' })).toBeVisible();
  expect(page.url()).not.toContain('#');
  return field(page, 'Join link').inputValue();
}

async function join(page, link, name) {
  await page.goto(link);
  await field(page, 'Your name').fill(name);
  await tap(page, 'Join the table');
  await expect(page.getByRole('heading', { name: 'Who will you be?' })).toBeVisible();
}

async function take(page, readyMade, name = readyMade) {
  await tap(page, new RegExp(`^${readyMade}`));
  await field(page, 'Character’s name').fill(name);
  await tap(page, 'Play this character');
  await expect(page.getByRole('group', { name: 'Sheet' }).getByRole('heading', { name, exact: true })).toBeVisible();
}

test('diceless: from the front page to passing, paying, failing and an award', async ({ server, browsers }) => {
  const [gm, ann, bo] = [await browsers.open('laptop'), await browsers.open('phone'), await browsers.open('laptop')];
  const link = await startTable(gm, server, /^Diceless/);
  await look(gm, 'gm-new-table');

  await join(ann, link, 'Ann');
  expect(await ann.evaluate(() => isSecureContext)).toBe(false);
  await take(ann, 'Wren');
  await join(bo, link, 'Bo');
  await expect(button(bo, /^Wren/)).toContainText('Taken by Ann');
  await look(bo, 'pick-laptop');
  await take(bo, 'Brannoch', 'Bran');
  await expect(gm.getByRole('list', { name: 'At the table' })).toContainText(
    /Gwen connected.*Ann connected.*Bo connected/,
  );
  await look(ann, 'sheet-phone');
  const points = Number.parseInt(await purse(ann).innerText());

  await tap(composer(gm), 'Wren', 'Lockpicking', '3');
  await expect(composer(gm)).toContainText('Wren Lockpicking 4 passes');
  await tap(composer(gm), 'Call it');
  await expect(tray(ann)).toContainText(/Lockpicking 4 against 3\s*Success/);

  await tap(composer(gm), 'Lockpicking', '7');
  await field(gm, 'Reason').fill('The vault door');
  await expect(composer(gm)).toContainText(/Wren Lockpicking 4 .*pays 3/);
  await expect(composer(gm)).toContainText(/Bran lacks Lockpicking\s+cannot/);
  await look(gm, 'gm-composing');
  await tap(composer(gm), 'Call it');
  await expect(tray(bo)).toContainText(/Failure\s*no ability in this skill/);
  await expect(button(ann, /Lockpicking.*called/)).toBeInViewport();
  await expect(ann).toHaveTitle(/Your call/);
  await expect(card(gm, 'Wren')).toContainText('to answer');
  await expect(button(ann, 'Fail')).toBeEnabled();
  await look(ann, 'call-phone');
  await look(gm, 'gm-waiting');
  await tap(ann, `Spend 3, keep ${points - 3}`);
  await expect(purse(ann)).toHaveText(`${points - 3} plot points`);
  await expect(card(gm, 'Wren').getByTestId('purse')).toHaveText(`${points - 3} plot points`);
  await expect(feed(bo)).toContainText(/Lockpicking against 7 · The vault door.*Wren Lockpicking 4.*spent 3.*Success/);
  await look(bo, 'sheet-laptop');

  for (const [line, verdict] of [
    ['thief lockpicking 10', 'short by more than can be spent'],
    ['thief luck 4', 'points cannot be spent on this'],
  ]) {
    await typeCall(gm, line);
    await expect(tray(ann)).toContainText(verdict);
  }
  await typeCall(gm, 'thief sneak 5');
  await tap(gm, 'Answer for Ann', 'Fail');
  await expect(tray(ann)).toContainText('chose to fail');
  await typeCall(gm, 'thief sneak 6');
  await expect(tray(ann)).toContainText('Sneak 4 against 6');
  await tap(gm, 'Withdraw');
  await expect(tray(ann)).not.toContainText('Sneak 4 against 6');

  await tap(gm, 'Award Wren');
  await tap(dialog(gm), '2', 'A clever plan');
  await look(gm, 'award');
  await tap(dialog(gm), 'Award 2 plot points');
  await expect(purse(ann)).toHaveText(`${points - 1} plot points`);
  await tap(ann, 'Got it');
  await showPane(ann, 'Feed');
  await expect(feed(ann)).toContainText('Gwen awards Wren 2 plot points (A clever plan).');
  await look(ann, 'feed-phone');

  await ann.goto(link);
  await expect(purse(ann)).toHaveText(`${points - 1} plot points`);
  await ann.goto(server.networkUrl);
  await expect(ann.getByRole('link', { name: /The Salt Road.*Playing as Ann/ })).toBeVisible();
  await unfold(ann, 'More games');
  await look(ann, 'front-phone');
});

test('2d6 on the embedded store: the chance, one tap, and the same dice for everyone', async ({ browsers }) => {
  const folder = scratchFolder();
  const server = await startPlotpoint(['--data', folder.path]);
  const [gm, ann, bo] = [await browsers.open('laptop'), await browsers.open('phone'), await browsers.open('tablet')];
  const link = await startTable(gm, server, /^2d6 Roll two dice, add/);
  await ann.goto(link);
  await expect(field(ann, 'Your name')).toBeVisible();
  await look(ann, 'join-phone');
  await join(ann, link, 'Ann');
  await look(ann, 'pick-phone');
  await take(ann, 'Wren');
  await join(bo, link, 'Bo');
  await take(bo, 'Brannoch');

  await tap(composer(gm), 'Wren', 'Agility', 'Moderate');
  await expect(button(composer(gm), '9')).toHaveAttribute('aria-pressed', 'true');
  await expect(composer(gm)).toContainText('Wren Agility +2 Moderate 58.3%');
  await look(gm, 'gm-2d6');
  await tap(composer(gm), 'Call it');
  await expect(tray(ann)).toContainText('Agility +2 against 9+');
  await tap(ann, 'Roll · 58.3%');

  const facesIn = (scope) =>
    scope.locator('svg[role=img]').evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel)));
  await expect(tray(ann).getByRole('img')).toHaveCount(2);
  const [first, second] = await facesIn(tray(ann));
  const total = first + second + 2;
  for (const page of [gm, ann, bo]) {
    await expect(feed(page)).toContainText(
      new RegExp(`total ${total}\\s*${total >= 9 ? 'Success' : 'Failure'}${total === 4 ? '\\s*Botch' : '$'}`),
    );
    expect(await facesIn(feed(page))).toEqual([first, second]);
  }
  await expect(button(ann, 'Got it')).toBeEnabled();
  await look(ann, 'rolled-phone');
  await look(bo, 'sheet-tablet');

  browsers.expectFailedRequests();
  await server.kill();
  folder.remove();
});

test('a GM who is alone tries a demo table, and answers as a player would', async ({ server, browsers }) => {
  const gm = await browsers.open('laptop');
  await gm.goto(server.url);
  await expect(button(gm, 'Try a demo table')).toBeVisible();
  await look(gm, 'front-laptop');
  await tap(gm, 'Try a demo table');
  await tap(composer(gm), 'Wren', 'Lockpicking', '7', 'Call it');
  await tap(gm, 'See as a player');
  await expect(button(dialog(gm), /^Spend 3/)).toBeEnabled();
  await look(gm, 'preview');
  await tap(dialog(gm), /^Spend 3/);
  await expect(tray(gm)).toContainText(/spent 3.*Success/);
});
