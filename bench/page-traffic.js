import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { limits } from '@plotpoint/rules';
import { acknowledged, next, socketTo } from './contenders/sockets.js';
import { median, printTable, sized, timed, times } from './figures.js';
import { slowPhone } from './page-weight.js';
import { playedTable, seatsOn, twoYearCampaign, withHandouts } from './tables.js';
import { moveAt, orderFor } from './workload.js';

const linkAt = (url, { table, token }) => `${url}/t/${table}#seat=${token}`;
const sheetOf = (page) =>
  page
    .getByRole('button', { name: /^Lockpicking/ })
    .first()
    .waitFor({ timeout: 120_000 });

/** A way to the server that counts every byte, and can be cut. */
async function meteredLine(url) {
  const ends = new Set();
  const line = { down: 0, up: 0, isCut: false };
  const proxy = createServer((near) => {
    if (line.isCut) return near.destroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const end of [near, far]) ends.add(end.on('error', () => undefined));
    near.on('data', ({ length }) => (line.up += length)).pipe(far);
    far.on('data', ({ length }) => (line.down += length)).pipe(near);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    async whileCut(work) {
      line.isCut = true;
      for (const end of ends) end.destroy();
      await work();
      line.isCut = false;
    },
    /** The kilobytes of `work`, and of all that follows it until the line has been quiet for a second. */
    async measure(work) {
      Object.assign(line, { down: 0, up: 0 });
      await work();
      for (let down; down !== line.down; await setTimeout(1000)) down = line.down;
      return { down: line.down / 1000, up: line.up / 1000 };
    },
  };
}

/** A player's first visit, and their coming back after the table has played ten moves without them. */
async function visits(browser, server, played) {
  const [gm, player] = await seatsOn(server.url, played);
  const line = await meteredLine(server.url);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const first = await line.measure(() => page.goto(linkAt(line.url, player)).then(() => sheetOf(page)));

  const socket = socketTo(server.url, { protocol: 1, ...gm });
  await next(socket, 'view');
  const again = await line.measure(async () => {
    await line.whileCut(async () => {
      for (let step = 0, check; step < 9; step++) {
        const move = moveAt(step);
        check = await acknowledged(socket, orderFor(move, played.characters[move.player], check));
      }
      await acknowledged(socket, { type: 'say', text: 'Welcome back' });
    });
    await page.getByText('Welcome back').first().waitFor();
  });
  socket.disconnect();
  await page.close();
  return { first, again };
}

export async function pageTraffic(browser, server) {
  const [fresh, old] = [await visits(browser, server, playedTable()), await visits(browser, server, twoYearCampaign())];
  printTable(
    'A two-year campaign',
    ['On a player’s line, kB', 'To the page', 'From it'],
    [
      ['A first visit, beyond a new table’s', old.first.down - fresh.first.down, old.first.up - fresh.first.up],
      ['A reconnect, ten moves later', old.again.down, old.again.up],
    ],
  );

  const tables = [playedTable(), withHandouts(playedTable(), limits.handouts, limits.noteLength)];
  const players = [(await seatsOn(server.url, tables[0]))[1], (await seatsOn(server.url, tables[1]))[1]];
  const taken = [[], []];
  for (let load = 0; load < sized(3, 1); load++) {
    for (const [index, player] of players.entries()) {
      const page = await slowPhone(browser);
      const open = () => page.goto(linkAt(server.url, player), { waitUntil: 'commit' }).then(() => sheetOf(page));
      taken[index].push(await timed(open));
      await page.close();
    }
  }
  const [empty, full] = taken.map(median);
  printTable(
    'A sheet on a slow phone',
    ['ms', 'At a new table', 'With 500 full handouts', 'Ratio'],
    [['From the link to the sheet', empty, full, times(full, empty)]],
  );
}
