import { expect, test } from './support/fixtures';
import { slowLine } from './support/line';
import { fits, look } from './support/look';
import {
  button,
  card,
  closeDialogs,
  composer,
  dialog,
  feed,
  field,
  setTable,
  showPane,
  tap,
  tray,
} from './support/play';

const PARTY = { Ann: 'Wren', Bo: 'Brannoch', Cy: 'Isaure', Di: 'Tamsin', Ed: 'Florian' };
const FOLK = ['Bandit', 'Cultist', 'Docker', 'Monk', 'Pilgrim', 'Rider', 'Sailor'];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

/** 152 characters, 80 scenes and 196 calls. Each co-GM sends a share, which keeps them within a seat's rate. */
async function fullTable(server, browsers) {
  const { gm, Ann, Bo, Cy, Di } = await setTable(server, browsers, 'diceless', PARTY);
  const helpers = [Bo, Cy, Di];
  const scene = (title, gmText) => ({ type: 'saveHandout', kind: 'scene', title, text: 'Mist on the water.', gmText });
  await gm.send(
    ...helpers.map(({ seat }) => ({ type: 'setRole', seat, role: 'gm' })),
    ...FOLK.map((name) => ({ type: 'createCharacter', name, count: 21 })),
    scene('The ferry', `${'The river is high. '.repeat(200)}\n\nThe ferryman is a smuggler.`),
  );
  await Bo.send(...times(79, (number) => scene(`Milestone ${number}`, 'Nothing happens.')));
  const { handoutOrder } = await gm.view();
  const call = (number) => ({
    type: 'saveCall',
    scene: handoutOrder[number],
    stat: { skill: 'Climb' },
    difficulty: 4,
    reason: `Wall ${number}`,
  });
  await Promise.all([Cy.send(...times(98, call)), Di.send(...times(98, call))]);
  await gm.send(...helpers.map(({ seat }) => ({ type: 'setRole', seat, role: 'player' })));
  return { gm, Ann };
}

const prepared = (page) => page.getByRole('list', { name: 'Prepared calls' });

async function find(page, line) {
  await tap(page, /^Call or find/);
  await field(page, 'Call or find').fill(line);
}

test('a full campaign is run from a small laptop and from a phone', async ({ server, browsers }) => {
  const table = await fullTable(server, browsers);
  const gm = await table.gm.open('laptop');
  await gm.setViewportSize({ width: 1366, height: 768 });

  // Enter brings up what was found by its text, and shows the players nothing.
  await find(gm, 'smuggler');
  await expect(dialog(gm)).toContainText(/The ferry.*ferryman is a smuggler/);
  await gm.keyboard.press('Enter');
  await tap(gm, 'Add a call');
  await field(dialog(gm), 'Find a skill').fill('Sneak');
  await tap(dialog(gm), 'Sneak', '5');
  await field(dialog(gm), 'Clue').fill('Salt under the planks.');
  await look(gm, 'prepare-call');
  await tap(dialog(gm), 'Save');
  await expect(prepared(gm)).toContainText(/Sneak against 5.*Wren pays 1.*Salt under the planks.*Everyone sees it/);
  await find(gm, 'Guard x3 str 4 listen 3 as a guard');
  await look(gm, 'typed-extras');
  await gm.keyboard.press('Enter');
  await tap(gm, 'Add a contest');
  await field(gm.getByRole('group', { name: 'One side' }), 'Stat').selectOption('Sneak');
  await field(gm.getByRole('group', { name: 'The other side' }), 'Character').selectOption('Guard 2');
  await field(gm.getByRole('group', { name: 'The other side' }), 'Stat').selectOption('Listen');
  await look(gm, 'prepare-contest');
  await tap(dialog(gm), 'Save');
  await expect(prepared(gm)).toContainText(/Sneak against Guard 2’s Listen.*Wren \+1/);
  expect((await table.Ann.view()).handouts).toEqual({});

  await find(gm, 'ferry');
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await gm.keyboard.press(key);
  await expect(feed(gm)).toContainText('The ferry');
  await tap(composer(gm), 'Lockpicking');
  const inSight = [
    ...Object.values(PARTY).map((name) => card(gm, name).getByTestId('purse')),
    ...['The party', 'Guard 3', 'Strength', '9'].map((name) => button(composer(gm), name)),
  ];
  for (const part of inSight) await expect(part).toBeInViewport({ ratio: 1 });
  await look(gm, 'full-laptop');
  await field(composer(gm), 'Someone else').fill('monk 17');
  await tap(composer(gm), 'Monk 17');
  await expect(composer(gm)).toContainText('Monk 17 lacks Lockpicking');
  await tap(gm, 'Call Sneak against 5');
  await expect(prepared(gm)).toContainText('used');

  const phone = await table.gm.open('phone');
  await find(phone, 'wren +2 clever plan');
  await tap(phone, /^Award Wren 2 plot points/);
  await expect(card(gm, 'Wren').getByTestId('purse')).toHaveText('9 plot points');
  await find(phone, 'wall 7');
  await look(phone, 'found-phone');
  await field(phone, 'Call or find').fill('the ferry');
  await phone.keyboard.press('Enter');
  await tap(phone, /^Call Contest/);
  await field(phone.getByRole('group', { name: 'One side' }), 'Character').selectOption('Wren');
  await tap(phone, 'Call the contest');
  await expect(prepared(phone).getByText('used')).toHaveCount(2);
  expect(JSON.stringify((await table.Ann.view()).checks)).toContain('A guard 2');
  for (const pane of ['Call', 'Party']) {
    await showPane(phone, pane);
    await fits(phone, pane);
  }
});

test('a call that is prepared at an empty table goes to the party that turns up', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, '2d6-points', { Ann: '' });
  await table.gm.send({ type: 'saveHandout', kind: 'scene', title: 'The ferry', text: '' });
  const gm = await table.gm.open('phone');
  await find(gm, 'ferry');
  await gm.keyboard.press('Enter');
  await tap(gm, 'Add a call');
  await field(dialog(gm), 'Find a skill').fill('stea');
  await tap(dialog(gm), 'Stealth', '9', 'Save');
  await expect(prepared(gm)).toContainText(/Stealth against 9.*For the party, once it is here/);
  await tap(gm, /^Adjust Stealth/);
  await tap(dialog(gm), '7');
  await look(gm, 'prepare-call-phone');
  await tap(dialog(gm), 'Save');

  const ann = await table.Ann.open('phone');
  await tap(ann, /^Wren/, 'Play this character');
  await expect(prepared(gm)).toContainText(/Stealth against 7.*Wren [\d.]+%/);
  await tap(gm, /^Call Stealth/);
  await expect(tray(ann)).toContainText(/Stealth.*against 7/);
  await expect(prepared(gm)).toContainText('used');
  await look(gm, 'prepared-phone');
});

test('a hurried GM loses nothing of what is being prepared', async ({ server, browsers }) => {
  browsers.expectFailedRequests();
  const line = await slowLine(server, 0);
  const { gm: coGm } = await setTable(line, browsers, 'diceless', { Ann: 'Wren' });
  const scene = await coGm.send({ type: 'saveHandout', kind: 'scene', title: 'The ferry', text: '' });
  const call = await coGm.send({ type: 'saveCall', scene, stat: { skill: 'Sneak' }, difficulty: 5 });
  const gm = await coGm.open('laptop');
  const offline = async (steps) => {
    line.cut();
    await expect(gm.getByText('You are offline').first()).toBeAttached();
    await steps();
    line.mend();
  };

  await test.step('a call outlives Esc, and its being deleted', async () => {
    await tap(gm, 'First scene The ferry', 'Adjust Sneak against 5');
    await field(dialog(gm), 'Clue').fill('Salt under the planks');
    await gm.keyboard.press('Escape');
    await tap(gm, 'Adjust Sneak against 5');
    await coGm.send({ type: 'deleteCall', call });
    await expect(dialog(gm)).toContainText('Someone else has deleted this');
    await tap(dialog(gm), 'Save');
    await expect(prepared(gm)).toContainText(/Sneak against 5.*Salt under the planks/);
  });

  await test.step('it is called for one character, and stays as it was prepared', async () => {
    await tap(prepared(gm), 'Sneak against 5');
    await tap(composer(gm), 'Wren', '2', 'Call it');
    await expect(feed(gm)).toContainText(/Sneak against 2.*Salt under the planks/);
    await expect(prepared(gm)).toContainText(/Sneak against 5.*used/);
  });

  await test.step('two lines that are typed offline are both sent', async () => {
    await offline(async () => {
      await find(gm, 'wren +1 a song');
      await gm.keyboard.press('Enter');
      await field(gm, 'Call or find').fill('wren +2 a plan');
      await gm.keyboard.press('Enter');
    });
    await expect(feed(gm)).toContainText(/a song.*a plan/);
  });

  await test.step('a new scene that is written on while it waits is one scene', async () => {
    await showPane(gm, 'Adventure');
    await tap(gm, 'Prepare a scene or handout');
    await field(gm, 'Title').fill('The jetty');
    await offline(async () => {
      await tap(dialog(gm), 'Save');
      await field(gm, 'Text').fill('Gulls.');
    });
    await expect(dialog(gm)).toHaveAccessibleName('Edit “The jetty”');
    await tap(dialog(gm), 'Save');
    await expect(gm.getByRole('dialog')).toHaveCount(0);
    expect(Object.values((await coGm.view()).handouts)).toMatchObject([{ title: 'The ferry' }, { text: 'Gulls.' }]);
  });
  line.close();
});

test('whatever is found can be acted on', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const scene = await table.gm.send({ type: 'saveHandout', kind: 'scene', title: 'The ferry', text: '' });
  const odo = await table.gm.send({ type: 'createCharacter', name: 'Odo', attributes: { strength: 5 } });
  await table.gm.send(
    { type: 'saveHandout', kind: 'handout', title: 'A wet letter', text: 'Do not cross.' },
    { type: 'prepareScene', scene, items: [{ name: 'Oar' }] },
    { type: 'saveNote', note: odo, text: 'Takes bribes.', revision: 0 },
    { type: 'saveNote', note: 'gm', text: 'The abbot lies.', revision: 0 },
  );
  const gm = await table.gm.open('laptop');
  async function open(line) {
    await find(gm, line);
    await gm.keyboard.press('Enter');
  }

  await open('bribes');
  await expect(field(gm, 'Private notes')).toHaveValue('Takes bribes.');
  await expect(gm.getByRole('list', { name: 'Best stats' })).toHaveText('Strength 5');
  await closeDialogs(gm);
  await open('abbot');
  await expect(field(dialog(gm), 'Your own notes')).toHaveValue('The abbot lies.');
  await closeDialogs(gm);
  await open('oar');
  await tap(dialog(gm), 'Give it');
  await open('oar');
  await tap(dialog(gm), 'Wren', 'Hand it over');
  await find(gm, 'cross');
  await tap(dialog(gm), 'Show A wet letter', 'Show it');
  await expect(gm.getByRole('dialog')).toHaveCount(0);
  const { characters, handouts } = await table.Ann.view();
  expect(characters[table.Ann.character].items).toMatchObject([{ name: 'Oar' }]);
  expect(Object.values(handouts)).toMatchObject([{ title: 'A wet letter' }]);
});
