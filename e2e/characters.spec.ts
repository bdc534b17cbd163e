import { expect, test } from './support/fixtures';
import { look } from './support/look';
import {
  button,
  card,
  closeDialogs,
  composer,
  dialog,
  downloaded,
  feed,
  field,
  openFromMenu,
  pickFile,
  purse,
  setTable,
  tap,
  tray,
  typeCall,
  unfold,
} from './support/play';

const pagesIn = (pdf: Buffer) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

test('a player builds, plays and grows a character, and takes it to another table', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, 'diceless', { Ann: '' });
  await table.gm.send({ type: 'changeSettings', approval: true });
  const [gm, ann] = [await table.gm.open('laptop'), await table.Ann.open('phone')];
  const left = () => dialog(ann).getByRole('status');

  await tap(ann, 'Build your own');
  await field(ann, 'Name').fill('Zoë');
  await tap(ann, 'Raise Dexterity', 'Raise Dexterity', 'Lower Strength');
  await expect(left()).toHaveText('29 left for play');
  await expect(dialog(ann)).toContainText(/\+1 to Agility skills\s*5\s*refund 1 · next 2/);
  await look(ann, 'builder-attributes');
  await field(ann, 'Spoken Languages').fill('Old Elvish');
  await unfold(ann, 'Agility +1');
  await field(ann, 'New skill in Agility').fill('Lockpicking');
  await tap(ann, 'Add to Agility', 'Raise Lockpicking', 'Raise Lockpicking');
  await look(ann, 'builder-skills');
  await unfold(ann, 'Combat');
  await field(ann, 'Kind of new Combat skill').selectOption({ label: 'Weapons' });
  await field(ann, 'New skill in Combat').fill('Dagger');
  await tap(ann, 'Add to Combat');
  await expect(left()).toHaveText('25 left for play');

  await ann.reload();
  await expect(ann.getByText('Your draft of Zoë is kept.')).toBeVisible();
  await tap(ann, 'Continue building');
  await expect(field(ann, 'Spoken Languages')).toHaveValue('Old Elvish');
  await tap(ann, ...Array(5).fill('Raise Luck'), ...Array(5).fill('Raise Perception'));
  await expect(dialog(ann).getByRole('alert')).toHaveText(
    'This build costs 37, and there are only 30 plot points to spend.',
  );
  await expect(button(ann, 'Bring into play')).toBeDisabled();
  await tap(ann, ...Array(5).fill('Lower Perception'), 'Bring into play');
  await expect(ann.getByText('This character waits for the GM’s approval.')).toBeVisible();
  await expect(gm.getByRole('list', { name: 'Requests' })).toContainText('Ann has made Zoë, with 9 plot points.');
  await field(ann, 'Private notes').fill('I owe the guild.');
  await expect
    .poll(async () => Object.values((await table.Ann.view()).notes))
    .toMatchObject([{ text: 'I owe the guild.' }]);
  await tap(gm, 'Decline');
  await tap(ann, 'Mend it');
  await expect(field(ann, 'Private notes')).toHaveValue('I owe the guild.');
  await expect(left()).toHaveText('9 left for play');
  await tap(ann, 'Bring into play');
  await tap(gm, 'Accept');

  await typeCall(gm, 'zoë lock 6');
  await expect(tray(ann)).toContainText('Lockpicking 3, modifier +1, so 4 against 6');
  await tap(ann, 'Spend 2, keep 7', 'Got it');

  await tap(ann, /^Luck/);
  await unfold(ann, 'Raise it');
  await expect(dialog(ann)).toContainText('Luck cannot be bought in play.');
  await closeDialogs(ann);
  await tap(ann, /^Lockpicking/);
  await unfold(ann, 'Raise it');
  await field(ann, 'What in the story explains it?').fill('A winter with the locksmith');
  await look(ann, 'stat');
  await tap(ann, 'Ask to raise it to 4 for 5 plot points');
  await expect(gm.getByText('Zoë asks to raise Lockpicking to 4 for 5 plot points.')).toBeVisible();
  await expect(purse(ann)).toHaveText('7 plot points');
  await look(gm, 'gm-request');
  await tap(gm, 'Accept');
  await expect(purse(ann)).toHaveText('2 plot points');
  await expect(button(ann, /^Lockpicking/)).toHaveText('Lockpicking 4+1 = 5');

  await unfold(ann, 'Other skills');
  await button(ann, /^Lore: unnamed/)
    .first()
    .click();
  await field(ann, 'Lore:').fill('Heraldry');
  await tap(ann, 'Name it', 'Raise wounds');
  await expect(button(ann, /^Constitution/)).toContainText('2 of 3');
  await look(ann, 'sheet-story');

  await tap(ann, 'More for Zoë');
  await expect(button(ann, 'Export')).toBeVisible();
  await look(ann, 'character-menu');
  const file = await downloaded(ann, 'Export');
  expect(file.name).toBe('Zoë.character.json');
  await tap(ann, 'Ledger');
  await expect(dialog(ann)).toContainText(/In the purse 2.*A winter with the locksmith.*−5.*−2.*\+9/);
  await look(ann, 'ledger');

  const other = await setTable(server, browsers, 'diceless', { Ann: '' }, 'Another table');
  await other.Ann.open('phone', ann);
  browsers.expectFailedRequests();
  await pickFile(ann, 'Import a file', { name: 'half.json', buffer: file.bytes.subarray(0, 300) });
  await expect(ann.getByRole('alert').first()).toContainText(/line \d+/);
  await look(ann, 'refused');
  await pickFile(ann, 'Import a file', { name: file.name, buffer: file.bytes });
  await expect(ann.getByText('This character waits for the GM’s approval.')).toBeVisible();
  await unfold(ann, 'Other skills');
  await expect(button(ann, /^Lore: Heraldry/)).toBeVisible();
  await expect(field(ann, 'Private notes')).toHaveValue('I owe the guild.');
});

test('the GM makes extras, edits, compares, hands over, retires and prints', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren', Bo: 'Isaure' });
  const [gm, ann] = [await table.gm.open('laptop'), await table.Ann.open('phone')];

  await tap(gm, 'Quick extra');
  await field(gm, 'Who they are').fill('Guard x3 listen 4');
  await look(gm, 'extra');
  await tap(gm, 'Add to your characters');
  await card(gm, 'Guard 3').click();
  await expect(button(dialog(gm), /^Listen/)).toHaveText('Listen 4');
  await look(gm, 'gm-sheet');
  await tap(gm, 'More for Guard 3');
  await field(gm, 'Played by').selectOption({ label: 'Ann' });
  await tap(gm, 'Hand it over');
  await tap(ann.getByRole('group', { name: 'Your characters' }), 'Guard 3');
  await expect(ann.getByRole('heading', { name: 'Guard 3' })).toBeVisible();
  await look(gm, 'gm-character-menu');
  await tap(gm, 'Retire');
  await expect(ann.getByRole('heading', { name: 'Wren' })).toBeVisible();

  await card(gm, 'Wren').click();
  await tap(gm, 'More for Wren', 'Edit scores', 'Raise Luck');
  await field(gm, 'Purse').fill('12');
  const { character } = table.Ann;
  await table.Ann.send(
    { type: 'nameSkill', character, slot: 'lore.1', name: 'Rooftops' },
    {
      type: 'describeCharacter',
      character,
      gear: Array(5).fill('A coil of dark rope, with a hook at one end').join('\n'),
    },
  );
  await table.gm.send({ type: 'advance', character, stat: { skill: 'Swim' }, reason: 'The moat' });
  await expect(dialog(gm).getByRole('alert')).toContainText('The purse has gone from 7 to 2.');
  await tap(gm, 'Keep mine', 'Save changes');
  await expect(purse(ann)).toHaveText('12 plot points');
  await expect(button(ann, /^Luck/)).toContainText('4');
  await unfold(ann, 'Other skills');
  await expect(button(ann, /^Lore: Rooftops/)).toBeVisible();
  await expect(button(ann, /^Swim/)).toHaveText('Swim 2');

  await tap(gm, 'Print');
  await expect(gm.locator('[data-printout]')).toContainText('Human');
  for (const isBlank of [false, true]) {
    await gm.getByLabel('Blank, to fill in by hand').setChecked(isBlank);
    await expect(gm.locator('[data-printout]').getByText('Lockpicking')).toHaveCount(isBlank ? 0 : 1);
    for (const format of ['A4', 'Letter']) {
      const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${format}-${isBlank}.pdf`;
      expect(pagesIn(await gm.pdf({ format, path }))).toBe(1);
    }
  }
  await closeDialogs(gm);

  await tap(gm, 'Compare');
  await look(gm, 'compare');
  await field(dialog(gm), 'Find a stat').fill('lockp');
  await expect(dialog(gm).getByRole('cell')).toHaveText(['4', '–']);
});

test('house rules that are made in the form are played at once', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, '2d6', { Ann: 'Wren', Bo: '' });
  const [gm, ann, bo] = [await table.gm.open('laptop'), await table.Ann.open('phone'), await table.Bo.open('phone')];

  await openFromMenu(gm, 'House rules');
  await unfold(gm, 'Names');
  await field(gm, 'One point is a').fill('ember');
  await field(gm, 'Several are').fill('embers');
  await unfold(dialog(gm), 'Checks');
  await field(gm, 'Sides').fill('1');
  await expect(field(gm, 'Sides')).toHaveAccessibleDescription('This must be a whole number from 2 to 100.');
  await field(gm, 'Number of dice').fill('1');
  await field(gm, 'Sides').fill('2');
  await field(gm, 'Spending cap').fill('4');
  await unfold(gm, 'Points and prices');
  await field(gm, 'Starting points').fill('6');
  await look(gm, 'house-rules');
  await unfold(dialog(gm), 'Attributes');
  await field(gm, 'New attribute').fill('Nerve');
  await tap(gm, 'Add the attribute');
  await field(gm, 'Base').fill('2');
  await unfold(dialog(gm), 'Peoples');
  await field(gm, 'New people').fill('Troll');
  await tap(gm, 'Add the people');
  await field(dialog(gm).getByRole('group', { name: 'Troll' }), 'Body').fill('3');
  await look(gm, 'house-rules-sheet');
  const file = await downloaded(gm, 'Export');
  expect(JSON.parse(file.bytes.toString())).toMatchObject({ format: 'plotpoint-ruleset', version: 2, spendingCap: 4 });
  await tap(gm, 'Discard changes');
  await pickFile(gm, 'Import', { name: file.name, buffer: file.bytes });
  const { ruleset } = await table.gm.view();
  await table.gm.send({ type: 'changeRules', ruleset: { ...ruleset, name: 'Embers', spendingCap: 1 } });
  await expect(dialog(gm).getByRole('alert')).toContainText('Spending cap: theirs is 1, and yours is 4.');
  await look(gm, 'house-rules-clash');
  await tap(gm, 'Keep mine', 'Use these rules');

  await expect(button(ann, /^Nerve/)).toContainText('+2');
  await expect(button(ann, /^Lockpicking/)).toContainText('+3');
  await openFromMenu(ann, 'Rules');
  await expect(dialog(ann)).toContainText(/The rules of Embers.*Roll 1d2 and add your score.*Troll\s*Body\s\+3/);
  await look(ann, 'rules');

  await tap(bo, 'Build your own');
  await expect(button(bo, 'Ordinary folk')).toHaveAttribute('aria-pressed', 'true');
  await tap(bo, 'Troll', '+ Baking');
  await field(bo, 'Name').fill('Grum');
  await look(bo, 'builder-2d6');
  await tap(bo, 'Bring into play');
  await expect(purse(bo)).toHaveText('6 embers');
  await tap(composer(gm), 'Grum', 'Body', '7', 'Call it');
  await tap(bo, 'Roll · 0%', /^Spend [23], keep [43]$/);
  await expect(feed(gm)).toContainText(/Body against 7\+.*Grum Body \+3.*spent [23]\s*total 7\s*Success/);
});
