import { readFileSync } from 'node:fs';
import { startPlotpoint } from '../server/testing/bundle';
import { scratchFolder } from '../server/testing/scratch';
import { expect, test } from './support/fixtures';
import { slowLine } from './support/line';
import { look } from './support/look';
import {
  button,
  card,
  closeDialogs,
  dialog,
  feed,
  field,
  openFromMenu,
  pickFile,
  purse,
  say,
  setTable,
  showPane,
  tap,
  unfold,
} from './support/play';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const audience = (scope) => scope.getByTestId('audience').filter({ visible: true });

test('a shared screen in the GM’s own browser never becomes the GM’s', async ({ server, browsers }) => {
  // A screen that was ended is refused its view.
  browsers.expectFailedRequests();
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const gm = await table.gm.open('laptop');
  await openFromMenu(gm, 'Seats and screens');
  await tap(gm, 'Add a shared screen');
  const link = await field(gm, 'Shared screen link').inputValue();
  const [screen, copy] = [await gm.context().newPage(), await gm.context().newPage()];
  await screen.goto(link);
  await expect(screen).not.toHaveURL(/#seat=/);
  await copy.goto(screen.url());
  await expect(copy.getByRole('list', { name: 'The party' })).toBeVisible();
  await expect(button(copy, 'Menu')).toHaveCount(0);

  await gm.goBack();
  await expect(heading(dialog(gm), 'Seats and screens')).toBeVisible();
  await tap(gm, 'Manage Shared screen', 'Revoke this screen', 'Revoke');
  await expect(heading(screen, 'This screen was ended')).toBeVisible();
  await screen.reload();
  await expect(heading(screen, 'This screen was ended')).toBeVisible();
  const later = await gm.context().newPage();
  await later.goto(screen.url());
  await expect(heading(later, 'This screen was ended')).toBeVisible();

  await closeDialogs(gm);
  await gm.evaluate(() => history.back());
  await expect(gm).toHaveURL('about:blank');
});

test('seats and unsent taps outlive a closed tab, and a start on an empty store', async ({ browsers }) => {
  browsers.expectFailedRequests();
  const [right, empty] = [scratchFolder(), scratchFolder()];
  const flags = ['--data', right.path];
  const server = await startPlotpoint(flags);
  const { gm, Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const first = await Ann.open('laptop');
  await server.kill();
  await expect(first.getByText('You are offline.')).toBeVisible();
  await say(first, 'Last week');
  await first.evaluate((token) => {
    const key = `plotpoint.1.unsent.${token}`;
    const [kept] = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify([{ ...kept, at: kept.at - 7 * 864e5 }]);
    dispatchEvent(new StorageEvent('storage', { key }));
  }, Ann.token);
  await say(first, 'Just now');
  await field(first, 'Gear').fill('A rope');

  flags[1] = empty.path;
  await server.start();
  await expect(heading(first, 'This seat does not open')).toBeVisible();
  await look(first, 'shut-out');
  const ann = await first.context().newPage();
  await first.close();
  await server.kill();
  flags[1] = right.path;
  await server.start();

  await ann.goto(server.networkUrl);
  await look(ann, 'kept-tables');
  await ann.getByRole('link', { name: /The Salt Road/ }).click();
  await expect(feed(ann).getByText('Just now')).toHaveCount(1);
  await expect.poll(async () => (await gm.view()).characters[Ann.character].gear).toBe('A rope');
  await expect(feed(ann)).not.toContainText('Last week');
  await look(ann, 'left-unsent');
  await tap(ann, 'Send it now');
  await expect(feed(ann).getByText('Last week')).toHaveCount(1);
  await server.kill();
  for (const folder of [right, empty]) folder.remove();
});

test('there is a way on from a taken name, a wrong name, a lost browser and a replaced link', async ({
  server,
  browsers,
}) => {
  browsers.expectFailedRequests();
  const table = await setTable(server, browsers, 'diceless', { Sam: 'Wren', Cy: '' });
  await table.gm.send({ type: 'setRole', seat: table.Cy.seat, role: 'gm' });
  const link = `${server.networkUrl}/join/${table.gm.invite}`;
  const [sam, cy] = [await browsers.open('phone'), await browsers.open('phone')];

  await sam.goto(link);
  await tap(sam, 'Join the table');
  await expect(field(sam, 'Your name')).toHaveAccessibleDescription('This is needed.');
  await field(sam, 'Your name').fill('S'.repeat(81));
  await tap(sam, 'Join the table');
  await expect(field(sam, 'Your name')).toHaveAccessibleDescription('This is over the limit of 80 characters.');
  await field(sam, 'Your name').fill('sam');
  await tap(sam, 'Join the table');
  await look(sam, 'is-that-you');
  await tap(sam, 'No, join as someone new');
  await expect(feed(sam)).toContainText('sam 2 joins the table.');

  await cy.goto(link);
  await unfold(cy, 'I have played here before');
  await tap(cy, 'Sam', 'That is not me');
  await unfold(cy, 'I have played here before');
  await tap(cy, 'Cy');
  await expect(cy.getByRole('status')).toContainText('as Cy');
  const { requests } = await table.gm.view();
  expect(requests.map(({ seat }) => seat)).toEqual([table.Cy.seat]);
  await table.gm.send({ type: 'answerRequest', request: requests[0].id, accept: true }, { type: 'replaceInvite' });
  await expect(button(cy, 'Invite')).toBeVisible();

  await sam.goto(link);
  await expect(feed(sam)).toContainText('sam 2 joins the table.');
});

test('who hears a line never widens by itself, and nobody is left untold', async ({ server, browsers }) => {
  browsers.expectFailedRequests();
  const line = await slowLine(server, 0);
  const table = await setTable(line, browsers, 'diceless', { Ann: 'Wren', Bo: 'Isaure' });
  const rude = await table.Bo.send({ type: 'say', text: 'Something rude' });
  await table.gm.send(...Array.from({ length: 110 }, (_, index) => ({ type: 'say', text: `Line ${index}.` })));
  const [gm, ann] = [await table.gm.open('laptop'), await table.Ann.open('phone')];

  await showPane(ann, 'Feed');
  await tap(ann, 'Earlier lines');
  await expect(feed(ann)).toContainText('Something rude');
  await table.gm.send(
    { type: 'removeLine', line: rude },
    { type: 'removeLine', line: await table.Bo.send({ type: 'say', text: 'Ruder' }) },
  );
  await expect(ann.locator('body')).not.toContainText(/rude/i);
  await say(ann, '/r 1d4');
  await expect(feed(ann).getByText('rolls 1d4')).toBeInViewport();

  line.cut();
  await expect(ann.getByText('You are offline.')).toBeVisible();
  await say(ann, '/shout Hello');
  await tap(ann, 'Speak as, or whisper', 'Bo');
  await field(ann, 'Speak as').selectOption({ label: 'Wren' });
  await field(ann, 'Message').fill('Only for Bo');
  line.mend();
  await expect(ann.getByText('Not sent: /shout Hello')).toBeVisible();
  await expect(field(ann, 'Message')).toHaveValue('Only for Bo');
  await expect(audience(ann)).toHaveText('Whispering to Bo');
  await look(ann, 'unsent-line');
  await tap(ann, 'Dismiss');

  await table.gm.send({ type: 'handCharacter', character: table.Ann.character, seat: table.Bo.seat });
  await expect(ann.getByText('As Wren')).toHaveCount(0);
  await field(ann, 'Message').dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(field(ann, 'Message')).toHaveValue('Only for Bo');
  await field(ann, 'Message').press('Enter');
  await expect(feed(gm)).toContainText(/Ann whispers to Bo\s*Only for Bo/);

  await table.Bo.send({ type: 'addBoundary', kind: 'veil', text: 'Spiders' });
  await expect(gm.getByRole('banner')).toContainText('A new veil: Spiders');
  await tap(gm, 'Understood');

  const scene = (title) => table.gm.send({ type: 'saveHandout', kind: 'scene', title, text: '' });
  await table.gm.send({ type: 'showHandout', handout: await scene('The ferry'), to: 'all' });
  await table.gm.send({ type: 'showHandout', handout: await scene('A dream'), to: [table.Ann.seat] });
  await showPane(gm, 'Scene');
  await tap(gm, 'Show A dream');
  await tap(dialog(gm), 'Ann');
  await expect(audience(dialog(gm))).toHaveText('For nobody');
  await closeDialogs(gm);
  await look(gm, 'two-scenes');
  await button(gm, 'End the scene').first().click();
  await expect(button(ann, 'Scene The ferry')).toBeVisible();

  await table.gm.send({ type: 'endEvening' });
  await expect(ann.getByRole('navigation').getByRole('button', { name: 'Sheet' })).toContainText('1 waiting');
  line.close();
});

test('what is typed is sent when its dialog closes, and Delete waits for a backup', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const [gm, ann] = [await table.gm.open('laptop'), await table.Ann.open('phone')];
  await card(gm, 'Wren').click();
  await field(dialog(gm), 'Gear').fill('A lantern');
  await gm.keyboard.press('Escape');
  await expect(field(ann, 'Gear')).toHaveValue('A lantern');

  const held = new Promise((resolve) => gm.route('**/backup', resolve));
  await openFromMenu(gm, 'Table and backup');
  await tap(gm, 'Download a backup');
  await expect(dialog(gm)).toContainText('Downloading…');
  await tap(gm, 'Delete this table');
  await field(gm, 'Type “The Salt Road” to confirm').fill('The Salt Road');
  await expect(button(gm, 'Delete it for good')).toBeDisabled();
  await expect(purse(ann)).toBeVisible();
  await Promise.all([gm.waitForEvent('download'), (await held).continue()]);
  await expect(button(gm, 'Delete it for good')).toBeEnabled();
});

/** Two frames of one colour each, wider than a picture is kept. */
const movingWebp = readFileSync(new URL('support/moving.webp', import.meta.url));

/** Made in the page: noise, which no format can shrink, or black lines on nothing. */
const drawn = (page, kind) =>
  page
    .evaluate((kind) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 2100, height: 2100 });
      const pen = canvas.getContext('2d');
      if (kind === 'ink') for (let at = 50; at < 1000; at += 150) pen.strokeRect(at, at, 2100 - 2 * at, 2100 - 2 * at);
      else {
        const noise = pen.createImageData(2100, 2100);
        for (let at = 0; at < noise.data.length; at += 65_536)
          crypto.getRandomValues(noise.data.subarray(at, at + 65_536));
        pen.putImageData(noise, 0, 0);
      }
      return canvas.toDataURL();
    }, kind)
    .then((address) => ({
      name: 'map.png',
      mimeType: 'image/png',
      buffer: Buffer.from(address.split(',')[1], 'base64'),
    }));

test('pictures and right-to-left text arrive as people bring them', async ({ server, browsers }) => {
  browsers.expectFailedRequests();
  const table = await setTable(server, browsers, 'diceless', { Ann: 'سلمى', Bo: 'דוד' });
  const gm = await browsers.open('laptop');
  // As Safari, which gives a PNG when it is asked for a WebP.
  await gm.addInitScript(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (done, type, quality) {
      toBlob.call(this, done, type.replace('webp', 'png'), quality);
    };
  });
  await table.gm.open('laptop', gm);
  await showPane(gm, 'Adventure');
  await tap(gm, 'Prepare a scene or handout');
  await field(gm, 'Title').fill('The maze');
  await field(gm, 'Text').fill('# المتاهة (1)\n\n- שער: north\n- Gate: צפון\n\n| שם | Cost |\n|-|-|\n| חבל 2 | 3 |');
  const upload = async (file) => {
    const [answer] = await Promise.all([
      gm.waitForResponse('**/pictures'),
      pickFile(gm, /^(Add a|Change the) picture$/, file),
    ]);
    return answer;
  };
  const ink = await drawn(gm, 'ink');
  expect((await upload({ ...ink, buffer: ink.buffer.subarray(0, ink.buffer.length / 2) })).status()).toBe(400);
  await tap(gm, 'Dismiss');
  expect((await upload(await drawn(gm, 'noise'))).status()).toBe(201);
  const sent = await (await upload({ name: 'fire.webp', mimeType: 'image/webp', buffer: movingWebp })).json();
  const kept = await gm.request.get(`${server.url}/api/tables/${table.gm.table}/pictures/${sent.created}`, {
    headers: { authorization: `Bearer ${table.gm.token}` },
  });
  expect(await kept.body()).toEqual(movingWebp);
  await upload(ink);
  await field(gm, 'What the picture shows').fill('A maze');
  await tap(dialog(gm), 'Save');
  await tap(gm, 'Set the scene for everyone: The maze');

  const ann = await table.Ann.open('phone');
  await showPane(ann, 'Scene');
  await expect(heading(ann, 'المتاهة (1)')).toHaveCSS('direction', 'rtl');
  await expect(ann.getByText('שער: north')).toHaveCSS('direction', 'rtl');
  await expect(ann.getByText('Gate: צפון')).toHaveCSS('direction', 'ltr');
  await ann.emulateMedia({ colorScheme: 'dark' });
  await expect(ann.getByRole('img', { name: 'A maze' })).toHaveCSS('background-color', 'rgb(255, 250, 239)');
  await look(ann, 'right-to-left');
  await tap(ann, 'Enlarge: A maze', 'Zoom in', 'Zoom in');
  expect((await dialog(ann).getByRole('img').boundingBox()).width).toBeGreaterThan(1400);
  await look(ann, 'enlarged');

  await table.gm.send({ type: 'awardParty', points: 2, reason: 'Wit' });
  const [first, second] = [
    feed(gm).getByText('سلمى', { exact: true }).last(),
    feed(gm).getByText('דוד', { exact: true }).last(),
  ];
  await expect(feed(gm)).toContainText('Wit');
  expect((await first.boundingBox()).x).toBeLessThan((await second.boundingBox()).x);
});
