import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import { button, dialog, feed, field, openFromMenu, say, setTable, showPane, tap } from './support/play';

/** Whatever is on the stage and not wholly on the screen. */
const offStage = (screen: Page) =>
  screen.locator('main :is(li, article, h2)').evaluateAll((parts) =>
    parts.flatMap((part) => {
      const { top, left, bottom, right } = part.getBoundingClientRect();
      return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth ? part.textContent : [];
    }),
  );

test('a television is paired by its code, and a call takes the stage and clears', async ({ server, browsers }) => {
  const { gm: gmSeat, Ann, Bo } = await setTable(server, browsers, 'diceless', { Ann: 'Wren', Bo: 'Brannoch' });
  const [gm, screen] = [await gmSeat.open('phone'), await browsers.open('television')];
  await screen.clock.install();
  await screen.goto(`${server.networkUrl}/tv`);
  await expect(screen.getByRole('status')).toHaveText(/^\w{3} \w{3}$/);
  await look(screen, 'tv');
  await openFromMenu(gm, 'Pair a television');
  await field(gm, 'The code on the television').fill((await screen.getByRole('status').innerText()).toLowerCase());
  await look(gm, 'pair');
  await tap(dialog(gm), 'Pair it');
  const party = screen.getByRole('list', { name: 'The party' });
  await expect(party).toContainText(/Wren\s*7 plot points/);

  const characters = [Ann.character, Bo.character];
  const check = await gmSeat.send({ type: 'callCheck', characters, stat: { skill: 'Lockpicking' }, difficulty: 7 });
  const call = screen.getByRole('article', { name: 'Lockpicking against 7' });
  await expect(call).toContainText(/Wren.*To choose/);
  await Ann.send({ type: 'answerCheck', check, character: Ann.character, action: 'spend', points: 3 });
  await expect(call).toContainText(/Wren.*spent 3.*Success/);
  await expect(party).toContainText(/Wren\s*4 plot points/);
  await look(screen, 'stage-call');
  await screen.clock.fastForward('00:20');
  await expect(call).toHaveCount(0);

  const text = `${'The tide turns at the ninth bell.\n\n'.repeat(16)}Burn this.`;
  const handout = await gmSeat.send({ type: 'saveHandout', kind: 'handout', title: 'The letter', text });
  await gmSeat.send({ type: 'showHandout', handout, to: 'all' });
  await expect(screen.getByRole('article', { name: 'The letter' })).toContainText('Page 1 of 2');
  await expect(screen.getByText('Burn this.')).not.toBeInViewport();
  await screen.clock.fastForward('00:20');
  await expect(screen.getByText('Burn this.')).toBeInViewport();

  await test.step('a crowded table stays on the screen', async () => {
    await gmSeat.send({ type: 'createCharacter', name: 'Guard', count: 20 });
    const all = Object.keys((await gmSeat.view()).characters);
    await gmSeat.send(
      ...Array.from({ length: 9 }, (_, index) => ({
        type: 'saveClock',
        name: `Clock ${index}`,
        size: 4,
        filled: 1,
        secret: false,
      })),
      ...Array.from({ length: 9 }, (_, index) => ({
        type: 'createCharacter',
        name: `Squire ${index}`,
        seat: Ann.seat,
      })),
      { type: 'setTurnOrder', characters: all },
    );
    const squires = Object.keys((await Ann.view()).characters);
    await gmSeat.send({ type: 'callCheck', characters: squires, stat: { attribute: 'dexterity' }, difficulty: 9 });
    await expect(screen.getByRole('article', { name: 'Dexterity against 9' })).toContainText('Squire 8');
    await expect(screen.getByRole('list', { name: 'Turn order' })).not.toContainText('Guard');
    await expect.poll(() => offStage(screen)).toEqual([]);
    await look(screen, 'stage-crowded');
  });
});

test('a scanned code pairs a screen, and an overlay stays transparent', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, '2d6', { Ann: 'Wren' });
  const [gm, screen] = [await table.gm.open('laptop'), await browsers.open('television')];
  await openFromMenu(gm, 'Seats and screens');
  await tap(gm, 'Add a stream overlay');
  await screen.goto(await field(gm, 'Stream overlay link').inputValue());
  await expect(screen).not.toHaveURL(/#seat=/);
  await screen.reload();
  await expect(screen.getByRole('list', { name: 'The party' })).toContainText('Wren');
  const corner = await screen.screenshot({ omitBackground: true, clip: { x: 0, y: 0, width: 1, height: 1 } });
  const alphaOf = async (base64: string) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
    return context.getImageData(0, 0, 1, 1).data[3];
  };
  expect(await screen.evaluate(alphaOf, corner.toString('base64'))).toBe(0);

  await screen.goto(`${server.networkUrl}/tv`);
  await expect(button(screen, 'Show The Salt Road again')).toBeVisible();
  await expect(screen.getByRole('status')).toHaveText(/^\w{3} \w{3}$/);
  await gm.goto(`${server.networkUrl}/pair#${(await screen.getByRole('status').innerText()).replace(' ', '')}`);
  await tap(gm, 'Pair it');
  await expect(gm.getByRole('heading', { name: 'The television is paired' })).toBeVisible();
  await expect(screen.getByRole('list', { name: 'The party' })).toContainText('Wren');
});

test('a player picks a look, and comes back to the feed at the first unread line', async ({ server, browsers }) => {
  const { gm, Ann } = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  const ann = await Ann.open('phone');
  await tap(ann, 'Colour and emblem', 'teal', 'owl');
  await look(ann, 'look');
  await tap(dialog(ann), 'Save');
  await expect(button(ann, 'Colour and emblem').locator('use')).toHaveAttribute('href', /#owl$/);

  await showPane(ann, 'Feed');
  await say(ann, '/me bows **low**');
  await expect(feed(ann)).toContainText('Ann bows low');
  await expect(feed(ann).locator('strong')).toHaveText('low');
  await showPane(ann, 'Sheet');
  await gm.send(
    { type: 'callCheck', characters: [Ann.character], stat: { skill: 'Lockpicking' }, difficulty: 2 },
    ...Array.from({ length: 20 }, (_, index) => ({ type: 'say', text: `Line ${index}.` })),
  );
  await expect(feed(ann)).toContainText('Line 19.');
  await showPane(ann, 'Feed');
  await tap(ann, 'First unread');
  await expect(feed(ann).getByText('Unread')).toBeInViewport();
  await expect(feed(ann)).toContainText(/bows low\s*Unread[\d:]+Lockpicking against 2\s*Wren Lockpicking 4\s*Success/);
  await expect(feed(ann).getByText(/against/)).toHaveCount(1);
  await look(ann, 'feed-unread');
});
