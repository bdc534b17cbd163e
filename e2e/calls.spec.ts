import { expect, test } from './support/fixtures';
import { look } from './support/look';
import {
  button,
  closeDialogs,
  composer,
  dialog,
  feed,
  field,
  openFromMenu,
  purse,
  setTable,
  tap,
  tray,
  typeCall,
  unfold,
} from './support/play';

const latest = (gm) => gm.getByRole('region', { name: 'Current checks' }).getByRole('article').first();

test('secret checks, a clue, a contest, a group and undo', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren', Bo: 'Tamsin' });
  await table.gm.send({
    type: 'createCharacter',
    name: 'Spymaster',
    points: 4,
    skills: [{ name: 'Listen', level: 4 }],
  });
  const [gm, ann, bo] = [await table.gm.open('laptop'), await table.Ann.open('phone'), await table.Bo.open('phone')];

  await tap(composer(gm), 'Wren', 'Lockpicking', '6');
  await unfold(gm, 'Secrecy and more');
  await tap(gm, 'Hidden');
  await field(gm, 'Clue').fill('The lock was oiled today.');
  await look(gm, 'call-options');
  await tap(gm, 'Call it, hidden');
  await tap(tray(ann), '3');
  await expect(tray(ann)).not.toContainText('against');
  await look(ann, 'bid');
  await tap(ann, 'Bid 3, keep 4');
  await expect(tray(ann)).toContainText(/Success.*A clue: The lock was oiled today./);
  await tap(gm, 'Reveal');
  await expect(feed(bo)).toContainText('Lockpicking 4 against 6 revealed');
  await expect(feed(bo)).not.toContainText('oiled');
  await tap(latest(gm), 'Undo');
  await expect(purse(ann)).toHaveText('7 plot points');
  await expect(feed(bo).locator('del').first()).toContainText('Lockpicking');

  await tap(gm, 'Contest');
  await field(gm.getByRole('group', { name: 'One side' }), 'Stat').selectOption({ label: 'Sneak' });
  await field(gm.getByRole('group', { name: 'The other side' }), 'Stat').selectOption({ label: 'Listen' });
  await look(gm, 'contest');
  await tap(gm, 'Call the contest');
  await tap(tray(ann), '2', 'Bid 2, keep 5');
  await expect(latest(gm)).toContainText('Answered');
  await expect(latest(gm)).not.toContainText('spent');
  await expect(purse(ann)).toHaveText('7 plot points');
  await tap(latest(gm), '1', 'Bid 1, keep 3');
  await expect(tray(ann)).toContainText(/spent 2\s*total 6\s*Success/);
  await expect(ann.locator('body')).not.toContainText('Spymaster');

  await tap(composer(gm), 'Strength', '5');
  await field(gm, 'As a group').selectOption({ label: 'one success is enough' });
  await tap(gm, 'Save for later', 'Call Strength against 5');
  await expect(tray(bo)).toContainText('Strength 3 against 5');
  await tap(gm, 'Change');
  await tap(composer(gm), '4', 'Call it');
  await expect(tray(bo)).toContainText('Strength 3 against 4');
  await tap(ann, 'Spend 1, keep 4');
  await expect(tray(bo)).toContainText('someone else succeeded');
  await expect(latest(gm)).toContainText('1 of 2 passed: the group succeeds');
  await look(gm, 'gm-group');

  await tap(bo, 'Got it', 'More for Tamsin');
  await bo.getByLabel('Sit out').click();
  await expect(bo.getByLabel('Sit out')).toBeChecked();
  await typeCall(gm, 'dex 2');
  await expect(latest(gm)).toContainText('Dexterity against 2');
  await expect(latest(gm)).not.toContainText('Tamsin');
  await tap(latest(gm), 'Repeat');
  await expect(feed(gm).getByText('Gwen calls a check of Dexterity against 2 on Wren.')).toHaveCount(2);

  // A call reaches a player who has a dialog open.
  await typeCall(gm, 'tamsin strength 4');
  await tap(dialog(bo), 'Fail');
  await expect(latest(gm)).toContainText('chose to fail');
});

test('a player proposes, rolls at once, uses real dice and the dice tray', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, '2d6', { Ann: 'Wren', Bo: 'Brannoch' });
  const [gm, ann] = [await table.gm.open('laptop'), await table.Ann.open('phone')];

  await tap(ann, /^Stealth/, 'Roll against 8+ · 72.2%');
  await expect(feed(gm)).toContainText(/Wren Stealth \+2 against 8\+.*total/);
  await tap(ann, 'Got it', /^Lockpicking/);
  await field(ann, 'What do you try? (optional)').fill('The cellar');
  await tap(ann, 'Propose a check to the Gamester');
  await openFromMenu(gm, 'Table and backup');
  await gm.getByLabel('Allow real dice').click();
  await expect(gm.getByLabel('Allow real dice')).toBeChecked();
  await look(gm, 'settings');
  await closeDialogs(gm);
  await tap(gm, 'Set a difficulty', '5', 'Call it');
  await expect(gm.getByRole('list', { name: 'Requests' })).toHaveCount(0);

  await unfold(tray(ann), 'Use real dice');
  await field(ann, 'Die 1').fill('1');
  await field(ann, 'Die 2').fill('1');
  await look(ann, 'real-dice');
  await tap(ann, 'Send faces');
  await expect(feed(gm)).toContainText(/The cellar.*real dice\s*total 5\s*Success\s*Botch/);
  await look(ann, 'botch');
  await tap(ann, 'Got it', 'Feed', 'Dice tray');

  await tap(dialog(ann), 'd6', 'd8', '+1');
  await expect(field(ann, 'Formula')).toHaveValue('3d6+1d8+1');
  await field(ann, 'Formula').fill('2d6 + * 3');
  await expect(dialog(ann).locator('mark')).toHaveText('+ *');
  await expect(button(dialog(ann), 'Roll')).toBeDisabled();
  await look(ann, 'dice-mistake');
  await field(ann, 'Formula').fill('400d1000kh200');
  await expect(dialog(ann)).toContainText('would be slow');
  await field(ann, 'Formula').fill('/R 4D6kh3 − 1 vs 12');
  await expect(dialog(ann)).toContainText('4d6kh3-1 gives 2 to 17, 11.2 on average. 48.8% to reach 12.');
  await ann.getByLabel('For the Gamester only').check();
  await tap(dialog(ann), 'Roll');
  await expect(ann.getByRole('list', { name: 'Your roll' }).getByRole('img', { name: /dropped/ })).toHaveCount(1);
  await look(ann, 'dice-tray');
  await expect(feed(gm)).toContainText('rolls 4d6kh3-1 against 12 for the Gamester only');
  expect(JSON.stringify(await table.Bo.view())).not.toContain('4d6kh3');
});
