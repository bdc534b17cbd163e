import { playedTable, seatsOn } from './tables.js';
import { acknowledged, next, socketTo } from './contenders/sockets.js';
import { median, printTable, sized } from './figures.js';
import { moveAt, orderFor } from './workload.js';

const TAPS = sized(11, 3);

/** Runs in the onlooker's page. Resolves with the time just after the frame that shows a new feed line. */
const nextPaint = () =>
  new Promise((resolve) => {
    const afterFrame = () => setTimeout(() => resolve(performance.timeOrigin + performance.now()));
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(afterFrame);
    });
    observer.observe(document.querySelector('[role=group][aria-label=Feed]'), { childList: true, subtree: true });
  });

/** Runs in the spender's page. Notes when it is tapped, and which of its parts change. */
function watchSpender() {
  addEventListener('click', ({ timeStamp }) => (window.tappedAt = performance.timeOrigin + timeStamp), true);
  const parts = {
    purse: '[data-testid=purse]',
    call: '[aria-label="Your call"]',
    feed: '[aria-label=Feed]',
    'called stat': '[aria-label=Sheet] li',
    sheet: '[aria-label=Sheet]',
  };
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      const element = target instanceof Element ? target : target.parentElement;
      const part = Object.keys(parts).find((name) => element?.closest(parts[name]));
      if (part)
        window.changed?.add(part === 'called stat' ? element.closest('li').querySelector('bdi').textContent : part);
    }
  }).observe(document.body, { childList: true, subtree: true, attributes: true, characterData: true });
}

export async function pageSpeed(browser, server) {
  const played = playedTable();
  const { characters } = played;
  const [gm, ...players] = await seatsOn(server.url, played);
  const socket = socketTo(server.url, { protocol: 1, ...gm });
  await next(socket, 'view');
  const pages = [];
  for (const { token } of players.slice(0, 2)) {
    pages.push(await browser.newPage({ viewport: { width: 1280, height: 800 } }));
    await pages.at(-1).goto(`${server.url}/t/${gm.table}#seat=${token}`);
    await pages
      .at(-1)
      .getByRole('button', { name: /^Lockpicking/ })
      .waitFor();
  }
  const [spender, onlooker] = pages;
  await spender.evaluate(watchSpender);

  let events = 0;
  async function playUntil(count) {
    for (let check; events < count || events % 3 > 0; events++) {
      const move = moveAt(events);
      check = await acknowledged(socket, orderFor(move, characters[move.player], check));
    }
  }

  async function tapToPaint() {
    await acknowledged(socket, orderFor({ kind: 'call' }, characters[0]));
    const spend = spender.getByRole('button', { name: /^Spend/ });
    await spend.click({ trial: true });
    await spender.evaluate(() => void (window.changed = new Set()));
    const painted = onlooker.evaluate(nextPaint);
    await spend.click();
    const ms = (await painted) - (await spender.evaluate(() => window.tappedAt));
    await spend.waitFor({ state: 'detached' });
    const changed = await spender.evaluate(() => [...window.changed].sort().join(', '));
    await acknowledged(socket, orderFor({ kind: 'award' }, characters[0]));
    return { ms, changed };
  }

  const rows = [];
  for (const count of [50, sized(2000, 200)]) {
    await playUntil(count);
    const taps = [];
    while (taps.length < TAPS) taps.push(await tapToPaint());
    const devtools = await onlooker.context().newCDPSession(onlooker);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    rows.push([
      count,
      median(taps.map(({ ms }) => ms)),
      await onlooker.locator('*').count(),
      usedSize / 2 ** 20,
      taps.at(-1).changed,
    ]);
  }
  socket.disconnect();
  printTable(
    'In play',
    ['Events', 'Tap to another player’s paint, ms', 'Elements', 'Heap MB', 'What a spend changes'],
    rows,
  );
}
