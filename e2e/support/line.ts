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
