import { chromium } from '@playwright/test';
import playwright from '../playwright.config.js';
import { startPlotpoint } from '../server/testing/bundle';
import { asSeat, request } from '../server/testing/client';
import { scratchFolder } from '../server/testing/scratch';
import { devices } from './support/fixtures';
import { button, composer, field, setTable, showPane, tap } from './support/play';

// Makes the pictures in docs/images.

const folder = scratchFolder();
const server = await startPlotpoint(['--data', folder.path]);
const browser = await chromium.launch(playwright.use.launchOptions);
const themed = (colorScheme) => ({
  open: (device) => browser.newPage({ ...devices[device], colorScheme, reducedMotion: 'reduce' }),
});

async function sideBySide(name: string, pictures: Buffer[]) {
  const page = await browser.newPage({ viewport: { width: 2400, height: 1000 } });
  const frame = 'border: 1px solid #8b7a62; border-radius: 14px';
  const images = pictures.map(
    (bytes) => `<img style="${frame}" src="data:image/png;base64,${bytes.toString('base64')}">`,
  );
  await page.setContent(`<main style="display: inline-flex; gap: 24px; align-items: center">${images.join('')}</main>`);
  await page.locator('main').screenshot({ path: `docs/images/${name}.png`, omitBackground: true });
}

const { gm, Ann, Bo, Cy } = await setTable(server, themed('light'), 'diceless', {
  Ann: 'Wren',
  Bo: 'Brannoch',
  Cy: 'Isaure',
});
const laptop = await gm.open('laptop');
const [ann, bo, cy] = [
  await Ann.open('phone', await themed('dark').open('phone')),
  await Bo.open('phone'),
  await Cy.open('phone'),
];
const adventure = await request(server, 'GET /api/adventures/low-water-bell');
await asSeat(server, gm, 'POST /adventure', adventure.bytes);
const { handouts, handoutOrder, savedCalls } = await gm.view();
const scene = handoutOrder.find((id) => handouts[id].kind === 'scene');
await gm.send({ type: 'showHandout', handout: scene, to: 'all' });
await Cy.send({ type: 'say', as: Cy.character, text: 'Why is nobody but the boy in a hurry?' });
const { id: prepared, ...call } = savedCalls.findLast((each) => each.scene === scene);
const check = await gm.send({ ...call, type: 'callCheck', characters: [Bo.character], prepared });
const { cost } = (await gm.view()).checks[check].results[Bo.character];
await Bo.send({ type: 'answerCheck', check, character: Bo.character, action: 'spend', points: cost });
await gm.send(
  { type: 'awardPoints', character: Cy.character, points: 1, reason: 'A clever plan' },
  {
    type: 'callCheck',
    characters: [Ann.character],
    stat: { skill: 'Lockpicking' },
    difficulty: 7,
    reason: 'The gentleman’s saddlebag',
  },
);

await tap(laptop, 'Not now');
await tap(composer(laptop), 'Climb', '3');
await button(ann, 'Fail').click({ trial: true });
await tap(bo, 'Got it');
await showPane(bo, 'Feed');
await tap(cy, 'Another character', 'Build your own');
await field(cy, 'Name').fill('Pike');
await tap(cy, 'Raise Dexterity', 'Raise Dexterity');

await sideBySide('table', [await laptop.screenshot(), await ann.screenshot()]);
await sideBySide('phones', [await ann.screenshot(), await cy.screenshot(), await bo.screenshot()]);

const screen = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
await screen.goto(`${server.url}/t/${gm.table}#seat=${(await asSeat(server, gm, 'POST /screens')).json.token}`);
await tap(ann, /^Spend/, 'Got it');
await gm.send({
  type: 'showHandout',
  handout: handoutOrder.findLast((id) => handouts[id].kind === 'scene'),
  to: 'all',
});
await tap(laptop, 'Start the fight', 'Name the strangers', 'Name them');
await button(ann, /^Pick a target/).waitFor();
await button(laptop, 'Name the strangers').waitFor({ state: 'detached' });
// A tap may have scrolled the pane.
await laptop
  .getByRole('region', { name: 'The fight' })
  .evaluate((fight) => fight.closest('[data-scroller]').scrollTo(0, 0));
await sideBySide('fight', [await laptop.screenshot(), await ann.screenshot()]);
await gm.send({
  type: 'callCheck',
  characters: [Ann.character, Bo.character],
  stat: { skill: 'Climb' },
  difficulty: 5,
  reason: 'Up the mast, to put out the lamp',
});
await screen.getByText('Up the mast').first().waitFor();
await sideBySide('stage', [await screen.screenshot()]);

await Promise.all([browser.close(), server.kill()]);
folder.remove();
