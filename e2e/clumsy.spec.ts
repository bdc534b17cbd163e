import { expect, test } from './support/fixtures';
import { badLine, slowLine } from './support/line';
import { button, card, composer, dialog, feed, field, purse, setTable, tray } from './support/play';

const LAG_MS = 150;

/** Taps once, and waits for the other to finish before typing. */
const careful = {
  tap: (control) => control.click(),
  enter: (control) => control.press('Enter'),
  async both(...works) {
    for (const work of works) await work();
  },
};

/**
 * Runs in the page. By the page's clock a second tap comes within 300 ms of the first, however busy the machine is: a
 * longer timer that falls due between the two waits for it.
 */
function keepTapsClose() {
  addEventListener('pointerup', () => window.tapsToCome--, { capture: true });
  const wait = window.setTimeout;
  window.setTimeout = (work, ms, ...rest) => {
    const fire = () => (window.tapsToCome === 1 && ms >= 300 ? wait(fire, 10) : work(...rest));
    return wait(fire, ms);
  };
}

/** Taps twice: by turns at once, and a round trip later, when the answer has just moved things under the finger. */
function clumsyOn(line) {
  let taps = 0;
  return {
    async tap(control) {
      await control.click({ trial: true });
      const [x, y] = await control.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        window.tapsToCome = 2;
        return [x + width / 2, y + height / 2];
      });
      await control.click();
      if (taps++ % 2) await line.roundTrip();
      await control.page().mouse.click(x, y);
    },
    async enter(control) {
      await control.press('Enter');
      await control.page().keyboard.press('Enter');
    },
    both: (...works) => Promise.all(works.map((work) => work())),
  };
}

/** A table without what differs between any two: ids, times and the count of a text's savings. */
function gistOf(view) {
  const names = Object.fromEntries(
    [...Object.values(view.seats), ...Object.values(view.characters)].map(({ id, name }) => [id, name]),
  );
  const leftOut = ['at', 'startedAt', 'endedAt', 'revision', 'invite', 'online', 'ruleset'];
  const text = JSON.stringify(view, (key, value) => (leftOut.includes(key) ? undefined : value));
  const ids = [...new Set([...text.matchAll(/"id":"([\w-]{12})"/g)].map(([, id]) => id))];
  return JSON.parse(ids.reduce((all, id, index) => all.replaceAll(id, names[id] ?? `#${index}`), text));
}

async function playAnEvening(line, browsers, hands) {
  const table = await setTable(line, browsers, 'diceless', { Bo: 'Brannoch', Cy: '' });
  const coGm = table.Cy;
  await table.gm.send({ type: 'setRole', seat: coGm.seat, role: 'gm' });
  const [gm, ann] = [await browsers.open('laptop'), await browsers.open('phone')];
  for (const page of [gm, ann]) await page.addInitScript(keepTapsClose);
  await table.gm.open('laptop', gm);
  const brannoch = table.Bo.character;

  async function tap(scope, ...names) {
    for (const name of names) await hands.tap(button(scope, name));
  }
  const showPane = (page, name) => hands.tap(page.getByRole('navigation').getByRole('button', { name }));
  const dialogs = (page, count) => expect(page.getByRole('dialog')).toHaveCount(count);
  async function submit(page, name, left = 0) {
    await tap(dialog(page), name);
    await dialogs(page, left);
  }

  // Joining, calling, spending and taking it back
  await ann.goto(`${line.networkUrl}/join/${table.gm.invite}`);
  await field(ann, 'Your name').fill('Ann');
  await tap(ann, 'Join the table', /^Wren/, 'Play this character');
  await expect(purse(ann)).toHaveText('7 plot points');
  await tap(composer(gm), 'Wren', 'Lockpicking', '7');
  await field(gm, 'Reason').fill('The vault door');
  await hands.enter(field(gm, 'Reason'));
  await tap(ann, 'Spend 3, keep 4');
  await expect(purse(ann)).toHaveText('4 plot points');
  await tap(gm, 'Undo');
  await expect(purse(ann)).toHaveText('7 plot points');
  await tap(composer(gm), 'Lockpicking', '8', 'Call it');
  await expect(tray(ann)).toContainText('against 8');
  await tap(gm, 'Withdraw');
  await expect(button(ann, /^Spend/)).toHaveCount(0);

  // Two requests, of which one is accepted
  await table.Bo.send(
    ...['Brawl', 'Climb'].map((skill) => ({
      type: 'advance',
      character: brannoch,
      stat: { skill },
      reason: 'Practice',
    })),
  );
  await expect(button(gm, 'Accept')).toHaveCount(2);
  await hands.tap(button(gm, 'Accept').first());
  await expect(button(gm, 'Accept')).toHaveCount(1);
  await tap(gm, 'Award all', 'A clever plan');
  await submit(gm, 'Award 1 plot point each');

  // Forms that stay open while a second GM changes the same things
  await hands.tap(card(gm, 'Brannoch'));
  await tap(gm, 'More for Brannoch', 'Edit scores');
  // A stepper that only changes its form counts every tap, in plain sight.
  await button(gm, 'Raise Luck').click();
  await coGm.send({ type: 'awardPoints', character: brannoch, points: 4, reason: 'Grit' });
  await submit(gm, 'Save changes', 2);
  await submit(gm, 'Close', 1);
  await submit(gm, 'Close');

  await tap(gm, 'New clock');
  await field(gm, 'Name').fill('The guards');
  await submit(gm, 'Save');
  await tap(gm, 'Advance The guards');
  await expect(gm.getByText('1 of 6', { exact: true })).toBeVisible();
  await tap(gm, 'Edit The guards');
  await field(gm, 'Name').fill('The guards wake');
  await coGm.send({ type: 'saveClock', clock: (await coGm.view()).clocks[0].id, filled: 3, size: 8 });
  await submit(gm, 'Save');

  const ferry = { kind: 'scene', title: 'The ferry', text: 'Mist.\nA bell.' };
  const handout = await coGm.send({ type: 'saveHandout', ...ferry });
  await tap(gm, 'First scene The ferry', 'Edit The ferry');
  await field(gm, 'Text').fill('Thick mist.\nA bell.');
  await coGm.send({ type: 'saveHandout', handout, revision: 1, ...ferry, text: 'Mist.\nA bell, cracked.' });
  await expect(field(gm, 'Text')).toHaveValue('Thick mist.\nA bell, cracked.');
  await submit(gm, 'Save');
  await tap(gm, 'Show The ferry');
  await tap(dialog(gm), 'Ann');
  await submit(gm, 'Show it');

  // A call that is prepared and used, and lines that are typed
  await tap(gm, 'Add a call');
  await tap(dialog(gm), 'Strength', '1');
  await submit(gm, 'Save');
  await tap(gm, 'Call Strength against 1');
  await expect(button(gm, 'Call again Strength against 1')).toBeVisible();
  for (const line of ['Guard x2 str 4', 'brannoch +2 a clever plan']) {
    await tap(gm, /^Call or find/);
    await field(gm, 'Call or find').fill(line);
    await hands.enter(field(gm, 'Call or find'));
    await dialogs(gm, 0);
  }

  // Loot that is prepared, given and taken
  await tap(gm, 'Prepare an item');
  await field(gm, 'Item').fill('Coin');
  await field(gm, 'How many').fill('5');
  await submit(gm, 'Save');
  await tap(gm, 'Give Coin');
  await submit(gm, 'Give it');
  await showPane(ann, 'Party');
  await tap(ann, 'Coin × 5');
  await submit(ann, 'Take it');
  await expect(button(gm, 'Coin × 4')).toBeVisible();

  // A fight
  await tap(gm, 'Start the fight');
  await tap(ann, 'Pick a target', 'Attack Stranger 2');
  await tap(gm, /^Accept: attack Guard 2/);
  await tap(tray(ann), 'Try without spending');
  await tap(gm, 'Wound Guard 2, then next turn');
  await expect(gm.getByRole('list', { name: 'Turn order' }).locator('[aria-current=true]')).toHaveText(/^Brannoch/);
  await tap(gm, /^Wounds and conditions of Wren/, 'Raise wounds', 'Raise the limit', 'Lower the limit');
  await submit(gm, 'Close');
  await tap(gm, 'Wound several');
  await tap(dialog(gm), 'The party');
  await submit(gm, 'Deal 1 wound');

  // Two who type in one note, with pauses, and a line of talk
  await coGm.send({ type: 'saveNote', note: 'shared', text: 'Debts:\nKeys:', revision: 0 });
  await showPane(ann, 'Scene');
  const typist = (page, key, phrases) => async () => {
    await expect(field(page, 'Shared notes')).toHaveValue(/^Debts:/);
    await field(page, 'Shared notes').press(`Control+${key}`);
    await page.keyboard.press('End');
    for (const phrase of phrases) {
      await page.keyboard.type(phrase, { delay: 20 });
      await expect(page.getByText('Saving…')).toHaveCount(0);
    }
  };
  await hands.both(
    typist(gm, 'Home', [' the ferry', 'man owes us ', '20 gold']),
    typist(ann, 'End', [' one is in ro', 'om 1', '\nRope: none']),
  );
  await showPane(ann, 'Feed');
  await field(ann, 'Message').fill('Good night');
  await tap(ann, 'Send');
  await expect(feed(gm)).toContainText('Good night');

  // Two who ask for their seats back
  for (const { id: seat } of Object.values((await coGm.view()).seats).filter(({ role }) => role === 'player')) {
    await fetch(`${line.url}/api/claims`, { method: 'POST', body: JSON.stringify({ invite: table.gm.invite, seat }) });
  }
  await tap(gm, 'Let everyone back in');
  await expect(gm.getByText('Back on a new browser')).toHaveCount(0);

  // A look, and a television
  await showPane(ann, 'Sheet');
  await tap(ann, 'Colour and emblem', 'teal', 'owl');
  await submit(ann, 'Save');
  const { code } = await (await fetch(`${line.url}/api/pairings`, { method: 'POST' })).json();
  await tap(gm, 'Menu', 'Pair a television');
  await field(gm, 'The code on the television').fill(code);
  await submit(gm, 'Pair it', 1);
  await submit(gm, 'Close');

  // An adventure that is brought in during play
  await showPane(gm, 'Adventure');
  await tap(gm, 'Import or export', 'Add “The Low-Water Bell”');
  await expect(dialog(gm).getByRole('status')).toContainText('Added 4 scenes');
  await submit(gm, 'Close');

  // The end
  await tap(gm, 'Menu', 'Evenings and log', 'End the evening');
  await submit(gm, 'End it');
  await expect(purse(ann)).toHaveText('10 plot points');
  for (const page of [gm, ann]) await expect(button(page, 'Dismiss')).toHaveCount(0);
  return gistOf(await table.gm.view());
}

test('an evening that is played clumsily on a lagging line ends as a careful one does', async ({
  server,
  browsers,
}) => {
  test.setTimeout(300_000);
  const [quick, slow] = [await slowLine(server, 0), await slowLine(server, LAG_MS)];
  const [meant, fumbled] = await Promise.all([
    playAnEvening(quick, browsers, careful),
    playAnEvening(slow, browsers, clumsyOn(slow)),
  ]);
  expect(meant.notes.shared.text).toBe('Debts: the ferryman owes us 20 gold\nKeys: one is in room 1\nRope: none');
  expect(meant.clocks).toMatchObject([{ name: 'The guards wake', size: 8, filled: 3 }]);
  expect(meant.requests).toHaveLength(1);
  expect(fumbled).toEqual(meant);
  for (const line of [quick, slow]) line.close();
});

test('a move, a reroll and a mark that are tapped twice on a lagging line each happen once', async ({
  server,
  browsers,
}) => {
  const line = await slowLine(server, LAG_MS);
  const hands = clumsyOn(line);
  const table = await setTable(line, browsers, 'fudge', { Ann: 'Tock' });
  const { character } = table.Ann;
  const ann = await browsers.open('phone');
  await ann.addInitScript(keepTapsClose);
  await table.Ann.open('phone', ann);

  for (const name of ['Raise Stress', /^Strike/]) await hands.tap(button(ann, name));
  for (const name of ['Shrewd +3', /^Propose a check/]) await hands.tap(button(dialog(ann), name));
  await expect(button(ann, 'Withdraw')).toHaveCount(1);
  const call = { type: 'callCheck', characters: [character], stat: { attribute: 'shrewd' }, difficulty: 6 };
  const check = await table.gm.send({ type: 'changeSettings', realDice: true }, call);
  await table.gm.send({ type: 'answerCheck', check, character, action: 'roll', faces: [0, 0, 0, 0] });
  await hands.tap(button(ann, /^Reroll:/));
  await expect(purse(ann)).toHaveText('2 story points');
  await hands.tap(button(ann, /^Settle for/));
  await expect(tray(ann)).toContainText('spent 1 on a reroll');
  await expect(button(ann, /^Settle for/)).toHaveCount(0);
  const { checks, characters } = await table.gm.view();
  expect([Object.keys(checks).length, characters[character]]).toMatchObject([1, { points: 2, tracks: { stress: 1 } }]);
  line.close();
});

test('two ways to roll one try, tapped while the line hangs, make one check', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, 'pool', { Ann: 'Moth' });
  const ann = await browsers.open('phone');
  const line = await badLine(ann);
  await table.Ann.open('phone', ann);
  await button(ann, /^Creep/).click();
  const rolls = dialog(ann).getByRole('button', { name: /^Roll/ });
  await rolls.first().click({ trial: true });
  line.hold();
  await rolls.first().click();
  await rolls.last().click();
  await expect(ann.getByText('The one before this has not reached the table yet')).toBeVisible();
  line.release();
  await expect(ann.getByRole('dialog')).toHaveCount(0);
  expect(Object.keys((await table.gm.view()).checks)).toHaveLength(1);
});
