import { startPlotpoint } from '../server/testing/bundle';
import { standInCloudflared } from '../server/testing/cloudflared';
import { standInDiscord } from '../server/testing/discord';
import { scratchFolder } from '../server/testing/scratch';
import { expect, test } from './support/fixtures';
import { slowLine } from './support/line';
import { fits, look } from './support/look';
import { button, closeDialogs, dialog, field, openFromMenu, purse, setTable, tap, unfold } from './support/play';

/** As Safari does after a week, and as a new home-screen app begins. */
async function wipeStorage(page, url: string) {
  await expect.poll(async () => (await page.context().cookies()).length).toBeGreaterThan(0);
  await page.goto(`${url}/livez`);
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
}

test('a seat outlives the page’s storage, until its person forgets it', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const ann = await table.Ann.open('phone');
  const url = server.networkUrl;
  const { start_url: home } = await (await fetch(`${server.url}/manifest.webmanifest`)).json();

  for (const path of [`/t/${table.gm.table}`, `/join/${table.gm.invite}`, home]) {
    await wipeStorage(ann, url);
    await ann.goto(url + path);
    await expect(purse(ann)).toHaveText('7 plot points');
  }
  await wipeStorage(ann, url);
  await ann.goto(url);
  await expect(ann.getByRole('link', { name: /The Salt Road.*Playing as Ann/ })).toBeVisible();
  await look(ann, 'front-recovered');
  await tap(ann, 'Forget The Salt Road', 'Forget it');
  await expect.poll(() => ann.context().cookies()).toEqual([]);

  // An app with no seat starts on the front page, where a link from any of the server's addresses can be pasted.
  await ann.goto(url + home);
  const link = field(ann, 'Have a link? Paste it here');
  await link.fill('see you at eight');
  await tap(ann, 'Open');
  await expect(link).toHaveAccessibleDescription(/not a join link/);
  await link.fill(`Mine: <${server.url}/t/${table.gm.table}#seat=${table.Ann.token}>.`);
  await tap(ann, 'Open');
  await expect(purse(ann)).toHaveText('7 plot points');
  expect(new URL(ann.url()).origin).toBe(url);
});

test('friends come back through a tunnel at a new address, and the GM is told how it does', async ({ browsers }) => {
  const folder = scratchFolder();
  const cloudflared = standInCloudflared(folder.path, 'quiet-fox-river-stone.test', 'late-owl.test');
  const server = await startPlotpoint(['--share', '--data', folder.path], { PATH: folder.path });
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren', Bo: 'Isaure', Cy: '' });
  const gm = await table.gm.open('laptop');
  await tap(gm, 'New link');
  await expect(field(gm, 'Join link')).toHaveValue(`https://quiet-fox-river-stone.test/join/${table.gm.invite}`);
  await look(gm, 'invite-shared');
  await closeDialogs(gm);

  const outside = cloudflared.starts()[0].url.replace('127.0.0.1', 'table.test');
  const [ann, bo] = [await browsers.open('phone'), await browsers.open('phone')];
  await ann.goto(outside);
  await expect(ann.getByRole('heading', { name: 'You are a guest here' })).toBeVisible();
  await look(ann, 'front-guest');
  for (const page of [ann, bo]) await page.goto(`${outside}/join/${table.gm.invite}`);
  await expect(button(ann, 'Ann')).toBeVisible();
  await look(ann, 'pick-your-name');
  await tap(ann, 'Ann');
  await tap(bo, 'Bo');
  await expect(button(gm, 'Let everyone back in')).toBeVisible();
  await look(gm, 'back-in');
  await tap(gm, 'Let everyone back in');
  await expect(purse(ann)).toHaveText('7 plot points');
  await expect(purse(bo)).toBeVisible();

  cloudflared.loseLine();
  await expect(gm.getByText('Friends far away are cut off')).toBeVisible();
  process.kill(cloudflared.starts()[0].pid);
  cloudflared.findLine();
  await tap(gm, 'New link');
  await expect(field(gm, 'Join link')).toHaveValue(/^https:\/\/late-owl\.test\/join/);
  await Promise.all([gm, ann, bo].map((page) => page.close()));
  await server.kill();
  folder.remove();
});

test('a GM connects Discord with double taps on a slow line, and is told when it is gone', async ({ browsers }) => {
  const [folder, discord] = [scratchFolder(), await standInDiscord()];
  const server = await startPlotpoint(['--data', folder.path, '--webhook-origins', discord.origin]);
  const line = await slowLine(server, 100);
  const table = await setTable(line, browsers, 'diceless', { Ann: 'Wren' });
  const [gm, ann] = [await table.gm.open('laptop'), await table.Ann.open('phone')];

  await openFromMenu(gm, 'Discord');
  await field(gm, 'Webhook address').fill('#our-channel');
  await tap(gm, 'Connect');
  await expect(field(gm, 'Webhook address')).toHaveAccessibleDescription(/not the address of a webhook/);
  await look(gm, 'discord-connect');
  await field(gm, 'Webhook address').fill(discord.url);
  await button(gm, 'Connect').dblclick();
  await button(gm, 'Send a test').dblclick();
  await expect(gm.getByText('The test has arrived.')).toBeVisible();
  await dialog(gm).getByLabel('Calls').uncheck();
  await expect
    .poll(async () => Object.values((await table.gm.view()).discord.posts))
    .toEqual([false, true, true, true, true]);
  await look(gm, 'discord');
  await closeDialogs(gm);
  expect(discord.lines()).toEqual(['This is a test from the table The Salt Road. It works.']);

  await openFromMenu(ann, 'Your seat');
  await unfold(ann, 'Ping me on Discord');
  await field(ann, 'Your Discord user id').fill('ann#1234');
  await tap(ann, 'Save: Your Discord user id');
  await expect(field(ann, 'Your Discord user id')).toHaveAccessibleDescription(/17 to 20 digits/);
  await field(ann, 'Your Discord user id').fill('80351110224678912');
  await tap(ann, 'Save: Your Discord user id');
  await expect(dialog(ann).getByText('On', { exact: true })).toBeVisible();
  await look(ann, 'ping-me');

  discord.always({ status: 404 });
  await table.Ann.send({ type: 'roll', formula: '2d6' });
  await expect(gm.getByText('The webhook was deleted in Discord')).toBeVisible();
  await gm.setViewportSize({ width: 360, height: 740 });
  await tap(gm, 'Discord');
  await expect(field(gm, 'Webhook address')).toBeVisible();
  await fits(gm, 'discord-gone');
  await Promise.all([gm, ann].map((page) => page.close()));
  await server.kill();
  for (const done of [line.close, discord.close, folder.remove]) done();
});

test('the GM is offered to shut out a lost phone, and the screen of a co-GM who leaves', async ({
  server,
  browsers,
}) => {
  browsers.expectFailedRequests();
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren', Cy: '' });
  await table.gm.send({ type: 'setRole', seat: table.Cy.seat, role: 'gm' });
  const post = async (path: string, token: string, body?: object) =>
    (
      await fetch(server.url + path, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}` },
        body: JSON.stringify(body),
      })
    ).json();
  await post(`/api/tables/${table.gm.table}/screens`, table.Cy.token);
  const [gm, lost] = [await table.gm.open('phone'), await table.Ann.open('phone')];

  await post('/api/claims', '', { invite: table.gm.invite, seat: table.Ann.seat });
  await expect(gm.getByText('is connected already')).toBeVisible();
  await gm.getByLabel('Shut out their old devices').check();
  await look(gm, 'lost-phone');
  await tap(gm, 'Give the seat back');
  await expect(lost.getByRole('heading', { name: 'This seat does not open' })).toBeVisible();

  await openFromMenu(gm, 'Seats and screens');
  await tap(gm, 'Manage Cy', 'Remove this seat');
  await expect(gm.getByLabel('Also end the links that they have seen')).toBeChecked();
  await look(gm, 'remove-co-gm');
  await tap(dialog(gm), 'Remove');
  await expect.poll(async () => Object.keys((await table.gm.view()).seats)).toEqual([table.gm.seat, table.Ann.seat]);
});
