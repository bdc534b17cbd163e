import { randomUUID } from 'node:crypto';
import { expect, type Locator, type Page } from '@playwright/test';
import { io } from 'socket.io-client';
import type { Device } from './fixtures';

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true });
export const field = (scope: Scope, label: string) =>
  scope.getByLabel(label, { exact: true }).and(scope.locator('input, select, textarea')).filter({ visible: true });
export const dialog = (page: Page) => page.getByRole('dialog').last();
export const tray = (page: Page) => page.getByRole('region', { name: 'Your call' });
export const purse = (page: Page) => page.getByRole('banner').getByTestId('purse');
export const feed = (page: Page) => page.getByRole('group', { name: 'Feed', exact: true, includeHidden: true });
export const composer = (page: Page) => page.getByRole('form', { name: 'Call a check' });
export const card = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Party' }).getByRole('button', { name: new RegExp(`^${name}`) });
export const unfold = (scope: Scope, title: string) =>
  scope.locator('summary').getByText(title, { exact: true }).click();

/** A pane that has a column to itself has no tab. */
export async function showPane(page: Page, name: string) {
  await expect(page.getByRole('group', { name, exact: true, includeHidden: true }).first()).toBeAttached();
  const tab = page.getByRole('navigation').getByRole('button', { name });
  if (await tab.count()) await tab.click();
}

export async function tap(scope: Scope, ...names: (string | RegExp)[]) {
  for (const name of names) await button(scope, name).click();
}

export async function openFromMenu(page: Page, name: string) {
  await tap(page, 'Menu');
  await tap(dialog(page), name);
  await expect(page.getByRole('dialog')).toHaveCount(2);
}

export async function closeDialogs(page: Page) {
  for (let open = await page.getByRole('dialog').count(); open > 0; open--) {
    await tap(dialog(page), 'Close');
    await expect(page.getByRole('dialog')).toHaveCount(open - 1);
  }
}

export async function typeCall(gm: Page, line: string) {
  await gm.keyboard.press('Control+k');
  await field(dialog(gm), 'Call or find').fill(line);
  await gm.keyboard.press('Enter');
  await expect(gm.getByRole('dialog')).toHaveCount(0);
}

export async function say(page: Page, text: string) {
  await field(page, 'Message').fill(text);
  await field(page, 'Message').press('Enter');
}

export async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(dialog(page), name)]);
  return {
    name: download.suggestedFilename(),
    bytes: Buffer.concat(await (await download.createReadStream()).toArray()),
  };
}

export async function pickFile(
  page: Page,
  name: string | RegExp,
  file: { name: string; buffer: Buffer; mimeType?: string },
) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).last().click()]);
  await chooser.setFiles({ mimeType: 'application/octet-stream', ...file });
}

/** A seat that is driven through the public protocol, to set a scene quickly. */
function seatAt(server, browsers, seated) {
  const { table, token } = seated;
  return {
    ...seated,
    view: async () =>
      (await fetch(`${server.url}/api/tables/${table}/view`, { headers: { authorization: `Bearer ${token}` } })).json(),
    /** Gives what the last command created. */
    async send(...orders: object[]) {
      const socket = io(server.url, { auth: { protocol: 1, table, token }, transports: ['websocket'], forceNew: true });
      const acks = await Promise.all(
        orders.map((order) => socket.emitWithAck('command', { id: randomUUID(), ...order })),
      );
      socket.disconnect();
      expect(acks.filter(({ ok }) => !ok)).toEqual([]);
      return acks.at(-1).created;
    },
    async open(device: Device, page?: Page): Promise<Page> {
      page ??= await browsers.open(device);
      await page.goto(`${server.networkUrl}/t/${table}#seat=${token}`);
      await expect(page.getByRole('banner')).toBeVisible();
      return page;
    },
  };
}

/** A table whose players have each taken a ready-made character: `{ Ann: 'Wren' }`. */
export async function setTable(
  server,
  browsers,
  ruleset: string,
  party: Record<string, string> = {},
  name = 'The Salt Road',
) {
  const post = async (path: string, body: object) =>
    (await fetch(server.url + path, { method: 'POST', body: JSON.stringify(body) })).json();
  const gm = seatAt(server, browsers, await post('/api/tables', { name, gmName: 'Gwen', ruleset }));
  const { readyMade } = (await gm.view()).ruleset;
  const players = {};
  for (const [player, character] of Object.entries(party)) {
    const seat = seatAt(server, browsers, await post('/api/join', { invite: gm.invite, name: player }));
    const { id } = readyMade.find((each) => each.name === character) ?? readyMade[0];
    players[player] = {
      ...seat,
      character: character && (await seat.send({ type: 'takeReadyMade', readyMade: id, name: character })),
    };
  }
  return { gm, ...players };
}
