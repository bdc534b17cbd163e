import { expect, test } from './support/fixtures';
import { look } from './support/look';
import {
  button,
  closeDialogs,
  composer,
  dialog,
  feed,
  field,
  setTable,
  showPane,
  tap,
  tray,
  typeCall,
} from './support/play';

const MOST_CLICKS = 30;
const PARTY = { Ann: 'Wren', Bo: 'Brannoch', Cy: 'Odile' };

const order = (page) => page.getByRole('list', { name: 'Turn order' });
const turnBar = (page) => page.getByRole('region', { name: 'The fight' });

/** Three players, and a scene in play whose cast is these extras. */
async function ambushAt(server, browsers, game, extras) {
  const table = await setTable(server, browsers, game, PARTY);
  const scene = await table.gm.send({ type: 'saveHandout', kind: 'scene', title: 'The toll bridge', text: 'Fog.' });
  await table.gm.send(...extras.map((extra) => ({ type: 'createCharacter', scene, ...extra })), {
    type: 'showHandout',
    handout: scene,
    to: 'all',
  });
  return table;
}

/** A seat answers all that waits for it, without spending. */
async function answerOwn(seat) {
  for (const { check, character, step } of (await seat.view()).prompts) {
    await seat.send({ type: 'answerCheck', check, character, action: step === 'roll' ? 'roll' : 'decline' });
  }
}

const answerAll = (table) => Promise.all(Object.keys(PARTY).map((name) => answerOwn(table[name])));

// The costliest case: no two foes are alike, so none share a turn, and in Diceless each has a bid to make.
for (const game of ['diceless', '2d6']) {
  test(`a round of three against five takes the GM at most ${MOST_CLICKS} clicks in ${game}`, async ({
    server,
    browsers,
  }) => {
    const foes = ['Captain', 'Archer', 'Wolf', 'Witch', 'Ogre'];
    const build = game === 'diceless' ? { attributes: { constitution: 9 }, skills: [{ name: 'Brawl', level: 7 }] } : {};
    const table = await ambushAt(
      server,
      browsers,
      game,
      foes.map((name) => ({ name, points: 2, ...build })),
    );
    const gm = await table.gm.open('laptop');
    await gm.evaluate(() => {
      window.clicks = 0;
      for (const type of ['click', 'keydown', 'change']) addEventListener(type, () => window.clicks++, true);
    });

    await tap(gm, 'Start the fight');
    await expect(order(gm).getByRole('listitem')).toHaveCount(8);
    // Nobody may fall and miss a turn, which would make the round cheaper.
    for (const name of game === 'diceless' ? Object.keys(PARTY) : []) {
      const { character } = table[name];
      const before = (await table.gm.view()).characters[character].sheet.attributes.constitution;
      await table.gm.send({
        type: 'editCharacter',
        character,
        changes: [{ of: 'attribute', id: 'constitution', before, after: 9 }],
      });
    }
    let losses = 0;
    for (let turn = 0; turn < 8; turn++) {
      const { fight, characters } = await table.gm.view();
      const targets = characters[fight.turn].seat ? foes : Object.values(PARTY);
      await tap(order(gm), new RegExp(`^Attack ${targets[turn % targets.length]} `));
      await expect(gm.getByText(/^Waiting for/)).toBeVisible();
      if (game === 'diceless') await tap(gm, 'Try without spending');
      await answerAll(table);
      const [wound, tie] = [button(gm, /^Wound .*, then next turn$/), button(gm, /^Go again/)];
      await expect(wound.or(tie)).toBeVisible();
      const isTie = await tie.isVisible();
      losses += Number(!isTie);
      await (isTie ? button(gm, 'Next turn') : wound).click();
      await expect(order(gm).locator('[aria-current=true]')).not.toContainText(characters[fight.turn].name);
    }

    await expect(gm.getByRole('heading', { name: 'Round 2' })).toBeVisible();
    const { checks, characters } = await table.gm.view();
    expect(Object.values(checks).map(({ open }) => open)).toEqual(Array(8).fill(false));
    expect(Object.values(characters).reduce((sum, { wounds }) => sum + wounds, 0)).toBe(losses);
    const clicks = await gm.evaluate(() => window.clicks);
    test.info().annotations.push({ type: 'clicks', description: String(clicks) });
    expect(clicks).toBeLessThanOrEqual(MOST_CLICKS);
  });
}

test('a player is told of their turn, declares, is wounded and goes down', async ({ server, browsers }) => {
  const table = await ambushAt(server, browsers, 'diceless', [
    { name: 'Guard', count: 3, attributes: { constitution: 1, dexterity: 2 }, skills: [{ name: 'Brawl', level: 4 }] },
    { name: 'Captain Vey', points: 3, attributes: { dexterity: 1 }, skills: [{ name: 'Brawl', level: 5 }] },
  ]);
  const [gm, ann] = [await table.gm.open('laptop'), await table.Ann.open('phone')];
  const health = ann.getByRole('banner').getByTestId('health');

  await test.step('the sheet leads with what Wren is good at, and a free pass asks for nothing', async () => {
    await expect(button(ann, /^Lockpicking/)).toBeInViewport();
    await expect(button(ann, /^Dance/)).toBeHidden();
    await expect(health).toHaveText('3/3');
    await tap(ann, /^Luck/, 'Ask for a lucky break');
    await expect(gm.getByText(/Luck.*A lucky break/).first()).toBeVisible();
    await tap(ann, 'Withdraw');
    await typeCall(gm, 'wren lockpicking 2');
    await expect(tray(ann)).toContainText('Success');
    await expect(button(ann, 'Got it')).toHaveCount(0);
    await look(gm, 'fight-start');
  });

  await test.step('her turn finds her on any pane, and the GM accepts her target in one tap', async () => {
    await showPane(ann, 'Scene');
    await tap(gm, 'Start the fight');
    await expect(turnBar(ann)).toContainText('Your turn');
    await expect(ann).toHaveTitle(/Your turn/);
    await expect(order(ann)).toContainText(/A stranger.*Stranger 2.*Stranger 3.*Stranger 4/);
    await expect(ann.locator('body')).not.toContainText('Guard');
    await tap(gm, 'Name the strangers', 'Name them');
    await tap(ann, 'Pick a target');
    await field(ann, 'Attack with').selectOption({ label: 'Sneak' });
    await look(ann, 'fight-declare');
    await tap(ann, 'Attack Guard 2');
    await expect(turnBar(ann)).toContainText('You aim at Guard 2');
    await expect(tray(ann)).toHaveCount(0);
    await look(ann, 'fight-turn');
    await field(gm, 'The target uses').selectOption({ label: 'Dexterity' });
    await order(gm).evaluate((list) => list.scrollIntoView({ block: 'end' }));
    await look(gm, 'fight-declared');
    await tap(gm, /^Accept: attack Guard 2/);
    await tap(tray(ann), 'Try without spending');
    await expect(button(gm, 'Wound Guard 2, then next turn')).toBeVisible();
    await look(gm, 'fight-result');
    await tap(gm, 'Wound Guard 2, then next turn');
    await expect(order(ann).getByRole('listitem').filter({ hasText: 'Guard 2' })).toContainText('down');
    await tap(ann, 'Got it');
  });

  await test.step('the guards who stand share a turn, and their blows land as one', async () => {
    await tap(gm, 'Next turn');
    await expect(turnBar(ann)).not.toContainText(/Your turn/);
    await tap(gm, 'Next turn');
    await expect(order(gm).locator('[aria-current=true]')).toHaveText([/^Guard/, /^Guard 3/]);
    await tap(gm, /^Attack Wren /);
    await expect(order(gm)).toContainText('attacks Wren');
    await look(gm, 'fight-shared');
    await tap(gm, /^Attack Wren /);
    await expect(gm.getByText('Waiting for Wren.')).toBeVisible();
    await answerAll(table);
    await showPane(ann, 'Sheet');
    await tap(gm, 'Wound Wren, then next turn');
    await expect(ann.getByTestId('blow')).toContainText('Wren is gravely wounded');
    await look(ann, 'fight-wounded');
    await expect(health).toHaveText('1/3');
    await expect(feed(gm)).toContainText('Wren takes 2 grave wounds.');
  });

  await test.step('one act wounds the party, and whoever is down misses their turn', async () => {
    await tap(gm, 'Wound several');
    await tap(dialog(gm), 'The party');
    await look(gm, 'fight-several');
    await tap(gm, 'Deal 1 wound');
    await expect(feed(ann)).toContainText('Wren, Brannoch and Odile each take a grave wound. Wren goes down.');
    await expect(health).toHaveText('Down');
    await tap(gm, 'Next turn');
    await expect(gm.getByRole('heading', { name: 'Round 2' })).toBeVisible();
    await expect(order(gm).locator('[aria-current=true]')).not.toContainText('Wren');
    await tap(ann, 'Got it');
    await showPane(ann, 'Party');
    await expect(ann.getByRole('group', { name: 'Party' })).toContainText(/Guard 2\s*down.*Captain Vey/);
    await look(ann, 'fight-party');
    await tap(gm, /^Wounds and conditions of Captain Vey/);
    await look(gm, 'fight-fighter');
    await closeDialogs(gm);
  });

  await test.step('a contest is typed and repeated, and the GM’s phone runs the fight too', async () => {
    await typeCall(gm, 'captain brawl vs guard 3');
    await expect(feed(ann)).toContainText(/Captain Vey.*Guard 3/);
    await answerOwn(table.gm);
    await tap(gm, 'Repeat');
    await expect.poll(async () => (await table.gm.view()).prompts).toHaveLength(2);
    await answerOwn(table.gm);

    const phone = await table.gm.open('phone');
    await showPane(phone, 'Scene');
    await look(phone, 'fight-gm-phone');
    await tap(phone, /^Attack Captain Vey /);
    await expect(button(phone, 'Try without spending')).toBeVisible();
    await look(phone, 'fight-gm-phone-bid');
    await tap(phone, 'Arrange');
    await tap(dialog(phone), 'Split the turn of Guard', 'Guard 3 shares the turn above');
    await look(phone, 'fight-arrange');
    await tap(phone, 'Use this order');
    await expect.poll(async () => (await table.gm.view()).fight.order.filter(({ group }) => group)).toHaveLength(2);
  });
});

test('a word is called for each, and initiative is rolled in one tap', async ({ server, browsers }) => {
  const table = await ambushAt(server, browsers, '2d6', [{ name: 'Wolf', count: 2 }]);
  const [gm, ann] = [await table.gm.open('laptop'), await table.Ann.open('phone')];
  await tap(composer(gm), 'Stealth', 'Hard', 'For each');
  await expect(composer(gm).getByText('27.8%')).toHaveCount(3);
  await look(gm, 'for-each');
  await tap(composer(gm), 'Call it');
  await expect(tray(ann)).toContainText(/Stealth \+2 against 11\+.*Hard for you/);
  await tap(ann, 'Roll · 27.8%');
  await expect(feed(gm)).toContainText(/Hard for each.*Wren Stealth \+2 against 11\+/);

  await tap(gm, 'Roll initiative');
  await expect(feed(ann)).toContainText(/Initiative is rolled, and goes to .*A stranger(,| and) Stranger 2/);
  await expect(order(gm).getByRole('listitem')).toHaveCount(5);
});
