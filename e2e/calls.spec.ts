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
  await expect(feed(bo)).toContainText(/Lockpicking against 6 revealed\s*Wren Lockpicking 4/);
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
  await expect(tray(ann)).toContainText('It holds 2 plot points');
  await tap(latest(gm), '1', 'Bid 1, keep 3');
  await expect(tray(ann)).toContainText(/spent 2\s*total 6\s*Success/);
  await expect(ann.locator('body')).not.toContainText('Spymaster');

  await tap(composer(gm), 'Strength', '5');
  await field(gm, 'As a group').selectOption({ label: 'one success is enough' });
  await tap(gm, 'Save for later', 'Call Strength against 5');
  await expect(tray(bo)).toContainText('Strength 3 against 5');
  await tap(gm, 'Adjust Strength against 5');
  await tap(dialog(gm), '6', 'Save');
  await expect(button(gm, /^Call again/)).toHaveAccessibleName('Call again Strength against 6');
  await tap(gm, 'Change');
  await tap(composer(gm), '4', 'Call it');
  await expect(tray(bo)).toContainText('Strength 3 against 4');
  await tap(ann, 'Spend 1, keep 4');
  await expect(tray(bo)).toContainText('someone else succeeded');
  await expect(latest(gm)).toContainText('1 of 2 passed: the group succeeds');
  await expect(tray(bo)).toContainText('1 of 2 passed: the group succeeds');
  await look(gm, 'gm-group');

  await tap(bo, 'Got it', 'More for Tamsin');
  await bo.getByLabel('Sit out').click();
  await expect(bo.getByLabel('Sit out')).toBeChecked();
  await typeCall(gm, 'dex 2');
  await expect(latest(gm)).toContainText('Dexterity against 2');
  await expect(latest(gm)).not.toContainText('Tamsin');
  await tap(latest(gm), 'Repeat');
  await expect(feed(gm).getByText('Dexterity against 2', { exact: true })).toHaveCount(2);

  // A call reaches a player who has a dialog open.
  await typeCall(gm, 'tamsin strength 4');
  await tap(dialog(bo), 'Fail');
  await expect(latest(gm)).toContainText('chose to fail');
});

test('a player proposes, rolls at once, uses real dice and the dice tray', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, '2d6', { Ann: 'Wren', Bo: 'Brannoch' });
  const [gm, ann] = [await table.gm.open('laptop'), await table.Ann.open('phone')];

  await tap(ann, /^Stealth/, 'Roll against 8+ · 72.2%');
  await expect(feed(gm)).toContainText(/Stealth against 8\+.*Wren Stealth \+2.*total/);
  await tap(ann, 'Got it', /^Lockpicking/);
  await field(ann, 'What do you try? (optional)').fill('The cellar');
  await tap(ann, 'Propose a check to the Gamester');
  await openFromMenu(gm, 'Table and backup');
  await gm.getByLabel('Allow real dice').click();
  await expect(gm.getByLabel('Allow real dice')).toBeChecked();
  await look(gm, 'settings');
  await closeDialogs(gm);
  await field(gm, 'Reason').fill('The roof');
  await tap(gm, 'Set a difficulty', '5');
  await field(gm, 'Reason').press('Enter');
  await expect(field(gm, 'Reason')).toHaveValue('The roof');
  await expect(gm.getByRole('list', { name: 'Requests' })).toHaveCount(0);

  await unfold(tray(ann), 'Use real dice');
  await field(ann, 'Die 1').fill('1');
  await field(ann, 'Die 2').fill('1');
  await look(ann, 'real-dice');
  await tap(ann, 'Send faces');
  await expect(feed(gm)).toContainText(/The cellar.*real dice\s*total 5\s*Success\s*Botch/);
  await look(ann, 'botch');
  await tap(ann, 'Got it', 'Feed', 'Speak as, or whisper', 'Bo', 'Dice tray');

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
  await expect(dialog(ann).getByTestId('audience')).toHaveText('Whispered to Bo, as in the chat');
  await tap(dialog(ann), 'Roll');
  await expect(feed(gm)).toContainText('against 12 for Bo only');
  await field(ann, 'Formula').fill('5d6kh4 vs 12');
  await ann.getByLabel('For the Gamester only').check();
  await tap(dialog(ann), 'Roll');
  await expect(ann.getByRole('list', { name: 'Your roll' }).getByRole('img', { name: /dropped/ })).toHaveCount(1);
  await look(ann, 'dice-tray');
  await expect(feed(gm)).toContainText('rolls 5d6kh4 against 12 for the Gamester only');
  await closeDialogs(ann);
  await tap(ann, 'Dice tray');
  await expect(ann.getByLabel('For the Gamester only')).toBeChecked();
  expect(JSON.stringify(await table.Bo.view())).not.toContain('5d6kh4');
});

test('a call is never wider, oftener or shorter than was meant', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, '2d6', { Ann: 'Wren', Bo: 'Brannoch' });
  const gm = await table.gm.open('laptop');
  const checks = async () => Object.values((await table.gm.view()).checks);

  await gm.keyboard.press('Control+k');
  await field(dialog(gm), 'Call or find').fill('stealth 8 slient');
  await gm.keyboard.press('Enter');
  await expect(dialog(gm).getByRole('alert')).toContainText('Say who sees it first.');
  await tap(dialog(gm), 'Silent');
  await expect(dialog(gm).getByTestId('audience')).toHaveText('Silent: no player sees it');
  await tap(dialog(gm), 'Call: Stealth against 8+');
  await tap(latest(gm), 'Reveal');
  await expect(latest(gm)).toContainText('Silent, revealed');
  await tap(latest(gm), 'Repeat');
  await expect(button(latest(gm), 'Reveal')).toBeVisible();
  await tap(latest(gm), 'Undo');
  await expect(dialog(gm)).toContainText('This undo covers Wren and Brannoch.');
  await tap(dialog(gm), 'Undo for all');
  await expect(latest(gm)).toContainText('Undone');

  await tap(composer(gm), 'Wren');
  await unfold(gm, 'Secrecy and more');
  await field(gm, 'Bonus or penalty').fill('1.5');
  await unfold(gm, 'Secrecy and more');
  await tap(gm, 'Call it');
  await expect(field(gm, 'Bonus or penalty')).toHaveAccessibleDescription('This must be a whole number.');
  await field(gm, 'Bonus or penalty').fill('1');
  await field(gm, 'Reason').fill('x'.repeat(501));
  await tap(gm, 'Call it');
  await expect(field(gm, 'Reason')).toHaveAccessibleDescription(/^This .*500/);
  await expect(field(gm, 'Reason')).toHaveValue('x'.repeat(501));
  await field(gm, 'Reason').fill('The ledge');
  await field(gm, 'Reason').press('Enter');
  await expect(latest(gm)).toContainText('The ledge');
  // Another key between the two gets the second Enter past the page's guard, as a pause would.
  await field(gm, 'Reason').press('End');
  await field(gm, 'Reason').press('Enter');
  await button(latest(gm), 'Withdraw').dblclick({ delay: 120 });
  await expect(latest(gm)).toContainText('Withdrawn');
  expect(await checks()).toMatchObject([{ calledAs: 'silent' }, { secrecy: 'silent' }, { reason: 'The ledge' }]);
});

test('a player can answer any waiting call, and a clue stays until it is read', async ({ server, browsers }) => {
  const { gm, Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const ann = await Ann.open('phone');
  const call = (skill, difficulty) => ({ type: 'callCheck', characters: [Ann.character], stat: { skill }, difficulty });
  await gm.send({ ...call('Sneak', 1), clue: 'Still warm.' }, call('Sneak', 2), call('Sneak', 3), call('Hide', 1));
  const [first, second] = [await gm.send(call('Lockpicking', 9)), await gm.send(call('Hide', 8))];
  await gm.send({ type: 'answerCheck', check: first, character: Ann.character, action: 'spend', points: 5 });
  await gm.send(call('Lockpicking', 5));
  await expect(tray(ann)).toContainText('answered by Gwen');
  await look(ann, 'tray-crowded');
  await tap(ann, /^Also waiting: Wren, Hide/);
  await expect(tray(ann)).toContainText('the purse has 2');
  await tap(ann, /^Also waiting: Wren, Lockpicking/, 'Spend 1, keep 1');
  await expect(tray(ann)).toContainText(/Success.*A clue: Still warm.*the purse has 1/);
  await tap(ann, 'I have read it');
  await expect(tray(ann)).not.toContainText('Still warm');
  expect((await gm.view()).checks[second].open).toBe(true);
});
