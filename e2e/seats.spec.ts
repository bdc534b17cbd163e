import { scratchFolder } from '../server/testing/scratch';
import { expect, test } from './support/fixtures';
import { look } from './support/look';
import {
  button,
  card,
  closeDialogs,
  dialog,
  downloaded,
  feed,
  field,
  openFromMenu,
  pickFile,
  purse,
  setTable,
  tap,
  unfold,
} from './support/play';
import { startPlotpoint } from '../server/testing/bundle';

const shutOut = (page) => expect(page.getByRole('heading', { name: 'This seat does not open' })).toBeVisible();

test('seats move between devices, are given back, and are taken away', async ({ server, browsers }) => {
  browsers.expectFailedRequests();
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren', Bo: 'Isaure' });
  const [gm, ann, bo, spare] = [
    await table.gm.open('laptop'),
    await table.Ann.open('phone'),
    await table.Bo.open('phone'),
    await browsers.open('phone'),
  ];
  const oldJoinLink = `${server.networkUrl}/join/${table.gm.invite}`;

  await spare.goto(`${server.networkUrl}/t/${table.gm.table}`);
  await expect(spare.getByRole('heading', { name: 'You have no seat here' })).toBeVisible();
  await look(spare, 'no-seat');
  await spare.goto(`${server.networkUrl}/nowhere`);
  await expect(spare.getByRole('heading', { name: 'There is no page here' })).toBeVisible();

  await tap(gm, 'Invite');
  await gm.getByLabel('Lock the table to newcomers').click();
  await expect(gm.getByLabel('Lock the table to newcomers')).toBeChecked();
  await tap(dialog(gm), 'Copy the link');
  await expect(button(gm, 'Copied')).toBeVisible();
  await look(gm, 'invite');
  await closeDialogs(gm);
  await spare.goto(oldJoinLink);
  await expect(spare.getByText('This table is closed to newcomers.')).toBeVisible();
  await unfold(spare, 'I have played here before');
  await look(spare, 'returning');
  await tap(spare, 'Ann');
  await tap(gm, 'Give the seat back');
  await expect(purse(spare)).toHaveText('7 plot points');

  await openFromMenu(gm, 'Seats and screens');
  await look(gm, 'seats');
  await tap(gm, 'Manage Ann', 'Issue a new seat link');
  await look(gm, 'confirm');
  await tap(gm, 'Issue it');
  await Promise.all([shutOut(ann), shutOut(spare)]);
  await ann.goto(await field(gm, 'New seat link').inputValue());
  await openFromMenu(ann, 'Your seat');
  await spare.goto(await field(ann, 'Your seat link').inputValue());
  await expect(purse(spare)).toHaveText('7 plot points');
  await look(ann, 'own-seat');

  await tap(dialog(gm), 'Close');
  await look(gm, 'seat');
  await tap(gm, 'Make a co-GM');
  await tap(dialog(gm), 'Make a co-GM');
  await expect(button(ann, 'Invite')).toBeVisible();
  await tap(dialog(gm), 'Close');
  await tap(gm, 'Manage Bo', 'Remove this seat');
  await tap(dialog(gm), 'Remove');
  await shutOut(bo);

  await tap(ann, 'Invite', 'Replace the join link', 'Replace it');
  await expect(field(dialog(ann), 'Join link')).not.toHaveValue(oldJoinLink);
  await bo.goto(oldJoinLink);
  await expect(bo.getByRole('heading', { name: 'This link leads nowhere' })).toBeVisible();
});

test('a table is backed up, deleted, and restored on another server behind a passphrase', async ({
  server,
  browsers,
}) => {
  browsers.expectFailedRequests();
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren' });
  await table.gm.send({ type: 'awardParty', points: 4, reason: 'The long road' });
  const [gm, ann] = [await table.gm.open('laptop'), await table.Ann.open('phone')];
  await openFromMenu(gm, 'Table and backup');
  const { name, bytes } = await downloaded(gm, 'Download a backup');
  await tap(gm, 'Delete this table');
  await field(gm, 'Type “The Salt Road” to confirm').fill('the salt road');
  await tap(gm, 'Delete it for good');
  await shutOut(ann);
  await expect(gm.getByRole('heading', { name: 'Start a table' })).toBeVisible();
  await expect(gm.getByText('Your tables')).toHaveCount(0);

  const folder = scratchFolder();
  const other = await startPlotpoint(['--data', folder.path, '--public-url', 'https://games.example.org'], {
    PLOTPOINT_PASSPHRASE: 'mellon ✓',
  });
  await gm.goto(other.url);
  const uploads: string[] = [];
  gm.on('request', (request) => request.url().endsWith('/api/restore') && uploads.push(request.url()));
  await pickFile(gm, 'Restore a backup', { name, buffer: bytes });
  await expect(gm.getByRole('alert').first()).toContainText('asks for its passphrase');
  expect(uploads).toEqual([]);
  await field(gm, 'Host’s passphrase').fill('mellon ✓');
  await pickFile(gm, 'Restore a backup', { name, buffer: bytes.subarray(0, -200) });
  await expect(gm.getByRole('alert').first()).toContainText('cut short');
  other.freeze();
  await pickFile(gm, 'Restore a backup', { name, buffer: bytes });
  await expect(gm.getByRole('progressbar', { name: /the backup…/ })).toBeVisible();
  other.thaw();
  await expect(card(gm, 'Wren').getByTestId('purse')).toHaveText('11 plot points');
  await expect(feed(gm)).toContainText('The long road');
  await tap(gm, 'Invite');
  await expect(field(gm, 'Join link')).toHaveValue(/^https:\/\/games\.example\.org\/join\/\w{32}$/);
  await other.kill();
  folder.remove();
});

test('on localhost, the join link has the address that a phone can reach, or says that there is none', async ({
  server,
  browsers,
}) => {
  const { gm } = await setTable(server, browsers, 'diceless');
  const page = await browsers.open('laptop');
  await page.goto(`${server.url}/t/${gm.table}#seat=${gm.token}`);
  await expect(page.getByText('This link works only on this computer')).toBeVisible();

  // The tests' servers listen on loopback alone, so this one is made to say that it is on a network.
  await page.route('**/api/server', async (route) => {
    const info = await (await route.fetch()).json();
    await route.fulfill({ json: { ...info, address: 'http://192.168.1.20:3000' } });
  });
  await page.reload();
  await expect(field(page, 'Join link')).toHaveValue(`http://192.168.1.20:3000/join/${gm.invite}`);
});
