import texts from '../packages/rules/src/fixtures/text.json' with { type: 'json' };
import { startRedis } from '../server/testing/redis';
import { expect, test } from './support/fixtures';
import { badLine } from './support/line';
import { look } from './support/look';
import { button, card, dialog, feed, field, purse, say, setTable, showPane, tap, tray, typeCall } from './support/play';
import { startPlotpoint } from '../server/testing/bundle';

const lockpicking = (characters, difficulty = 7) => ({
  type: 'callCheck',
  characters,
  stat: { skill: 'Lockpicking' },
  difficulty,
});

test('a killed server and a killed Redis lose nothing, and pages come back by themselves', async ({ browsers }) => {
  browsers.expectFailedRequests();
  const redis = await startRedis();
  const server = await startPlotpoint(['--redis', redis.url]);
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren', Bo: 'Wren again' });
  const [gm, ann, bo] = [await table.gm.open('laptop'), await table.Ann.open('phone'), await table.Bo.open('phone')];

  await typeCall(gm, 'lockpicking 7');
  await tap(bo, 'Spend 3, keep 4');
  await expect(purse(bo)).toHaveText('4 plot points');
  await gm.reload();
  await expect(button(gm, 'Answer for Ann')).toBeVisible();

  await server.kill();
  await expect(ann.getByText('You are offline.')).toBeVisible();
  await tap(ann, 'Spend 3, keep 4');
  await expect(ann.getByText('1 action is waiting to be sent.')).toBeVisible();
  await expect(purse(ann)).toHaveText('7 plot points');
  await look(ann, 'offline');
  await tap(bo, 'Menu');
  await expect(dialog(bo)).toContainText('This opens as soon as there is a signal.');
  await server.start();
  await expect(button(bo, 'Lines and veils')).toBeVisible();
  await expect(purse(ann)).toHaveText('4 plot points');
  await expect(gm.getByText('2 of 2 passed').first()).toBeVisible();

  await redis.kill();
  await expect(gm.getByText('The server cannot save just now.')).toBeVisible();
  await say(gm, 'Still there?');
  await redis.start();
  await expect(feed(ann).getByText('Still there?')).toHaveCount(1);
  await expect(gm.getByText('The server cannot save just now.')).toHaveCount(0);

  await server.kill();
  await redis.stop();
});

test('fast taps under lag, a second tab and a reload pay once', async ({ server, browsers }) => {
  const { gm, Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const ann = await browsers.open('phone');
  const line = await badLine(ann);
  await Ann.open('phone', ann);
  const second = await Ann.open('phone', await ann.context().newPage());

  await gm.send(lockpicking([Ann.character], 6));
  await expect(button(ann, 'Spend 2, keep 5')).toBeEnabled();
  line.hold();
  await button(ann, 'Spend 2, keep 5').click({ clickCount: 5 });
  await expect(button(ann, 'Spend 2, keep 5')).toHaveAttribute('aria-busy', 'true');
  await tap(second, 'Spend 2, keep 5');
  await expect(purse(second)).toHaveText('5 plot points');
  line.release();
  await expect(ann.getByRole('alert').first()).toHaveText('Wren has already answered that check.');

  await gm.send(lockpicking([Ann.character], 5));
  await expect(button(ann, 'Spend 1, keep 4')).toBeEnabled();
  line.deaden();
  await tap(ann, 'Spend 1, keep 4');
  await ann.reload();
  for (const page of [ann, second]) await expect(purse(page)).toHaveText('4 plot points');
});

test('a call ignores a tap in its first moment', async ({ server, browsers }) => {
  const { gm, Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const ann = await Ann.open('phone');
  const firstMoment = ann.evaluate(
    () =>
      new Promise((resolve) =>
        new MutationObserver(() => {
          const spend = [...document.querySelectorAll('button')].find((each) => each.textContent.startsWith('Spend'));
          if (spend) resolve(spend.matches(':disabled'));
        }).observe(document.body, { childList: true, subtree: true }),
      ),
  );
  await expect(purse(ann)).toBeVisible();
  await gm.send(lockpicking([Ann.character]));
  expect(await firstMoment).toBe(true);
  await expect(button(ann, /^Spend/)).toBeEnabled();
});

test('a tab that slept catches up, in order, with no reload', async ({ server, browsers }) => {
  const { gm, Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const ann = await browsers.open('phone');
  const line = await badLine(ann);
  await Ann.open('phone', ann);
  await ann.evaluate(() => (window.isSamePage = true));

  line.deaden();
  await gm.send({ type: 'say', text: 'First' }, { type: 'say', text: 'Second' }, lockpicking([Ann.character]));
  await ann.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect(tray(ann)).toContainText('Lockpicking 4 against 7');
  await expect(feed(ann)).toContainText(/First.*Second.* against \d/);
  expect(await ann.evaluate(() => window.isSamePage)).toBe(true);
});

test('typing survives other people’s actions, and two who write at once lose nothing', async ({ server, browsers }) => {
  const { gm, Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const ann = await browsers.open('laptop');
  const line = await badLine(ann);
  await Ann.open('laptop', ann);

  const notes = field(ann, 'Private notes');
  await notes.pressSequentially('Half note');
  for (let step = 0; step < 4; step++) await notes.press('ArrowLeft');
  await gm.send(
    { type: 'awardParty', points: 1, reason: 'Wit' },
    { type: 'roll', formula: '2d6' },
    lockpicking([Ann.character]),
  );
  await expect(button(ann, /^Spend/)).toBeEnabled();
  await expect.poll(async () => (await Ann.view()).notes[Ann.character]?.text).toBe('Half note');
  await ann.keyboard.type('a ');
  await expect(notes).toHaveValue('Half a note');
  await expect.poll(async () => (await Ann.view()).notes[Ann.character].text).toBe('Half a note');

  await showPane(ann, 'Scene');
  const shared = field(ann, 'Shared notes');
  const saved = () => expect.poll(async () => (await gm.view()).notes.shared?.text);
  const write = async (text) =>
    gm.send({ type: 'saveNote', note: 'shared', text, revision: (await gm.view()).notes.shared.revision });
  await shared.pressSequentially('The ferryman owes us ');
  await saved().toBe('The ferryman owes us ');
  await write('Day 1\nThe ferryman owes us \nKey is in room 1');
  await expect(shared).toHaveValue(/room 1$/);
  await ann.keyboard.type('20 gold');
  await saved().toBe('Day 1\nThe ferryman owes us 20 gold\nKey is in room 1');

  await expect(ann.getByText('Saving…')).toHaveCount(0);
  line.hold();
  await shared.fill('Day 1\nThe ferryman owes us 30 gold\nKey is in room 1');
  await showPane(ann, 'Sheet');
  await write('Day 2\nThe ferryman owes us 25 gold\nKey is in room 1');
  line.release();
  await expect(ann.getByRole('alert').first()).toContainText(/Yours30Theirs25/);
  await look(ann, 'note-clash');
  await tap(ann, 'Keep mine');
  await saved().toBe('Day 2\nThe ferryman owes us 30 gold\nKey is in room 1');
});

test('one browser is the GM of one table and a player at another', async ({ server, browsers }) => {
  const own = await setTable(server, browsers, 'diceless', { Ann: 'Wren' }, 'Mine');
  const other = await setTable(server, browsers, '2d6', { Bo: 'Isaure' }, 'Theirs');
  const first = await own.gm.open('laptop');
  const second = await other.Bo.open('laptop', await first.context().newPage());
  const third = await own.Ann.open('laptop', await first.context().newPage());
  await say(first, 'At my table');
  await say(second, 'At their table');
  for (const page of [first, second, third]) await page.reload();
  await expect(feed(first)).toContainText(/Gwen\s*At my table$/);
  await expect(feed(second)).toContainText(/Bo\s*At their table$/);
  await expect(button(first, 'Invite')).toBeVisible();
  await expect(purse(third)).toHaveText('7 plot points');
});

test('people’s text comes back exactly, as a name, a reason, a note and a line', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, '2d6', { Ann: '' }, texts[3]);
  for (const text of texts) {
    const character = await table.gm.send({
      type: 'createCharacter',
      name: text,
      seat: table.Ann.seat,
      description: text,
      skills: [{ name: text, level: 1 }],
    });
    await table.gm.send({ type: 'say', text }, { type: 'awardPoints', character, points: 1, reason: text });
  }
  const gm = await table.gm.open('laptop');
  await expect(gm).toHaveTitle(`${texts[3]} · Plotpoint`);
  const shown = await feed(gm).locator('p').allTextContents();
  for (const text of texts) {
    // Emphasis is the one thing that chat draws.
    expect(shown).toContain(text.replace('**stars**', 'stars'));
    expect(shown).toContain(`Gwen awards ${text} 1 plot point (${text}).`);
  }
  await card(gm, '__proto__').click();
  await expect(field(dialog(gm), 'Description')).toHaveValue('__proto__');
  await expect(button(dialog(gm), /^__proto__/)).toContainText('+1');
  await expect(gm.locator('img')).toHaveCount(0);
});

test('the feed pages back to its first line, is searched, and keeps still while it is read', async ({
  server,
  browsers,
}) => {
  const { gm, Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  await gm.send(...Array.from({ length: 230 }, (_, index) => ({ type: 'say', text: `Line ${index}.` })));
  const ann = await Ann.open('laptop');

  const line = feed(ann).getByText('Line 180.');
  await line.scrollIntoViewIfNeeded();
  await expect(button(ann, 'Latest')).toBeVisible();
  const place = await line.boundingBox();
  await gm.send(...Array.from({ length: 60 }, () => ({ type: 'roll', formula: '2d6' })));
  await expect(button(ann, '60 new')).toBeVisible();
  expect(await line.boundingBox()).toEqual(place);

  await tap(ann, 'Earlier lines');
  await expect(feed(ann).getByText('Line 30.')).toHaveCount(1);
  await tap(ann, 'Earlier lines');
  await expect(feed(ann)).toContainText('Ann joins the table.');
  await expect(feed(ann).getByText(/^Line \d+\.$/)).toHaveCount(230);
  await expect(button(ann, 'Earlier lines')).toHaveCount(0);
  await tap(ann, '60 new');
  await expect(feed(ann).getByText(/^Line \d+\.$/)).toHaveCount(40);

  await tap(ann, 'Search and filter');
  await field(ann, 'Show').selectOption({ label: 'Dice' });
  await expect(feed(ann).getByText(/^Line/)).toHaveCount(0);
  await expect(feed(ann).getByText(/rolls 2d6/)).toHaveCount(60);
  await field(ann, 'Show').selectOption({ label: 'Talk' });
  await field(ann, 'Search the feed').fill('line 7.');
  await expect(feed(ann).getByText(/^Line/)).toHaveText(['Line 7.']);
});

test('a page that is older than its server reloads, once', async ({ server, browsers }) => {
  const { Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const ann = await browsers.open('phone');
  await ann.routeWebSocket(/socket\.io/, (near) => {
    near
      .connectToServer()
      .onMessage((message) => near.send(String(message).replace(/"build":"[^"]+"/, '"build":"newer"')));
  });
  let loads = 0;
  ann.on('request', (request) => void (request.isNavigationRequest() && loads++));
  await ann.goto(`${server.networkUrl}/t/${Ann.table}#seat=${Ann.token}`, { waitUntil: 'commit' });
  await expect.poll(() => loads).toBe(2);
  await expect(purse(ann)).toHaveText('7 plot points');
  expect(loads).toBe(2);
});
