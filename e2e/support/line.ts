import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { Page } from '@playwright/test';

/** Stands between a page and the server, as a bad signal does. Call it before the page loads. */
export async function badLine(page: Page) {
  let held: (() => void)[] | undefined;
  let links = 0;
  let deadUpTo = 0;
  await page.routeWebSocket(/socket\.io/, (near) => {
    const far = near.connectToServer();
    const link = ++links;
    const pass = (send: () => void) => link > deadUpTo && (held ? held.push(send) : send());
    near.onMessage((message) => pass(() => far.send(message)));
    far.onMessage((message) => pass(() => near.send(message)));
  });
  return {
    /** Nothing passes either way until `release`. */
    hold: () => void (held = []),
    release() {
      const waiting = held ?? [];
      held = undefined;
      waiting.forEach((send) => send());
    },
    /** The link goes silent without closing, as it does while a phone sleeps. */
    deaden: () => void (deadUpTo = links),
  };
}

/** A real line on loopback, for pages, posts and sockets alike, on which a round trip takes `lagMs`. */
export async function slowLine({ url }: { url: string }, lagMs: number) {
  const ends = new Set<Socket>();
  let isCut = false;
  const proxy = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      ends.add(from.setNoDelay());
      from.on('data', (bytes) => setTimeout(() => to.write(bytes), lagMs / 2));
      from.on('error', () => undefined);
      from.on('close', () => {
        ends.delete(from);
        setTimeout(() => to.end(), lagMs / 2);
      });
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const { port } = proxy.address() as AddressInfo;
  function cut() {
    isCut = true;
    for (const end of ends) end.destroy();
  }
  return {
    url,
    networkUrl: `http://table.test:${port}`,
    roundTrip: () => fetch(`http://127.0.0.1:${port}/healthz`).then((answer) => answer.text()),
    cut,
    mend: () => void (isCut = false),
    close() {
      cut();
      proxy.close();
    },
  };
}
