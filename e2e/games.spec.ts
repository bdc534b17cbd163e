import { expect, test } from './support/fixtures';
import { fits, look } from './support/look';
import {
  button,
  composer,
  dialog,
  feed,
  field,
  openFromMenu,
  purse,
  setTable,
  tap,
  tray,
  unfold,
} from './support/play';

async function sendFaces(page, title, ...faces) {
  await unfold(tray(page), title);
  for (const [index, face] of faces.entries()) {
    const name = `Die ${index + 1}`;
    if (typeof face === 'string') await tap(tray(page).getByRole('group', { name }), face);
    else await field(tray(page), name).fill(String(face));
  }
  await tap(tray(page), 'Send faces');
}

test('the manual’s pool of d10 is made in House rules, and played', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, '2d6', { Ann: 'Brannoch' });
  await table.gm.send({ type: 'changeSettings', realDice: true });
  const [gm, ann] = [await table.gm.open('laptop'), await table.Ann.open('phone')];
  await openFromMenu(gm, 'House rules');
  const form = dialog(gm);
  const tick = (name) => form.getByRole('checkbox', { name });
  async function add(noun, name) {
    await field(form, `New ${noun}`).fill(name);
    await tap(form, `Add the ${noun}`);
  }

  await unfold(form, 'Names');
  await field(form, 'Name of the game').fill('Tens');
  await tick('Write scores with a sign').uncheck();
  await unfold(form, 'Checks');
  await field(form, 'The dice are').selectOption({ label: 'A pool: successes are counted' });
  await field(form, 'Sides').fill('10');
  await field(form, 'Dice for each point').fill('6');
  await expect(field(form, 'Dice for each point')).toHaveAccessibleDescription(/36 dice, over the limit of 30/);
  await field(form, 'Dice for each point').fill('1');
  await field(form, 'A success from').fill('8');
  await field(form, 'Default difficulty').fill('1');
  await tick('Outcomes have grades').check();
  await add('grade', 'Triumph');
  await field(form, 'Starts at').fill('2');
  await field(form, 'Spending cap').fill('1');
  await field(form, 'Top purses up to').fill('2');
  await tick('Points buy a reroll').check();
  await tap(form, 'Raise the score');
  const odds = /Failure 34.3%\s*Success 63%\s*Triumph 2.7%/;
  await expect(form.getByRole('region', { name: 'Preview of a check' })).toContainText(odds);
  await look(gm, 'house-rules-pool');
  await unfold(form, 'Tracks and wounds');
  await add('track', 'Strain');
  await field(form, 'Wounds first use up').selectOption({ label: 'Strain' });
  await unfold(form, 'Moves');
  await add('move', 'Break through');
  await field(form, 'Its stat').selectOption({ label: 'Body' });
  await field(form, 'Text for Triumph').fill('It will never shut again.');
  await tap(form, 'Discard changes', 'Bring my changes back', 'Use these rules');

  await field(composer(gm), 'Move').selectOption({ label: 'Break through' });
  await expect(composer(gm)).toContainText(odds);
  await tap(composer(gm), 'Call it');
  await expect(button(tray(ann), 'Roll 3 dice')).toBeVisible();
  await expect(purse(ann)).toHaveText('2 plot points');
  await sendFaces(ann, 'Use real dice', 1, 7, 8);
  await expect(button(tray(ann), 'Settle for Success')).toBeVisible();
  await sendFaces(ann, 'Reroll real dice', 8, 9, 10);
  await expect(tray(ann)).toContainText(/3 successes\s*Triumph\s*It will never shut again./);
  await expect(purse(ann)).toHaveText('1 plot point');
  await tap(tray(ann), 'Got it');
  await table.gm.send({ type: 'changeHealth', character: table.Ann.character, wounds: 2 });
  await expect(ann.getByRole('list', { name: 'Tracks' })).toContainText('Strain 2 of 5');
});

test('each of the four games is played from the composer or the sheet', async ({ server, browsers }) => {
  const [gm, ann] = [await browsers.open('laptop'), await browsers.open('phone')];
  async function start(preset, character) {
    const table = await setTable(server, browsers, preset, { Ann: character });
    await table.gm.send({ type: 'changeSettings', realDice: true });
    await Promise.all([table.gm.open('laptop', gm), table.Ann.open('phone', ann)]);
  }

  await start('three-outcomes', 'Quill');
  await tap(ann, /^Take a risk/);
  await expect(dialog(ann)).toContainText(/Miss 16.7%\s*Partial success 41.7%\s*Full success 41.7%/);
  await look(ann, 'move');
  await tap(dialog(ann), 'Roll');
  await expect(feed(gm)).toContainText(/Take a risk: Nerve.*(What you feared|You get there)/);
  await tap(tray(ann), 'Got it');
  await tap(ann, 'Raise Experience');
  await expect(feed(gm)).toContainText('Experience from 0 to 1');

  await start('fudge', 'Tock');
  await tap(composer(gm), 'Deft', '+3', 'Call it');
  await sendFaces(ann, 'Use real dice', '+', '0', '0', '0');
  await expect(button(tray(ann), 'Settle for Tie')).toBeEnabled();
  await look(ann, 'fudge-offers');
  await tap(tray(ann), /^\+4: Success with style/);
  await expect(feed(gm)).toContainText(/spent 2 on \+4\s*total \+7\s*Success with style/);

  await start('pool', 'Moth');
  await tap(composer(gm), 'Creep', '−1');
  await expect(composer(gm)).toContainText('Bad outcome 50%');
  await tap(composer(gm), 'Call it');
  await tap(tray(ann), 'Spend 2 for one more die');
  await expect(button(tray(ann), 'Roll 2 dice and spend 2')).toBeVisible();
  await fits(ann, 'pool');
  await sendFaces(ann, 'Use real dice', 6, 6);
  await expect(feed(gm)).toContainText('Critical');

  await start('roll-under', 'Nib');
  await tap(composer(gm), 'Grace', 'Call it');
  await expect(tray(ann)).toContainText('Pass 75%');
  await sendFaces(ann, 'Use real dice', 15);
  await expect(tray(ann)).toContainText(/real dice\s*Pass/);
});
