import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { startRedis, type TestRedis } from '../../server/testing/redis';
import { startPlotpoint, type Server } from '../../server/testing/bundle';

export const devices = {
  phone: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
  tablet: { viewport: { width: 820, height: 1100 }, isMobile: true, hasTouch: true },
  laptop: { viewport: { width: 1366, height: 820 } },
  television: { viewport: { width: 1920, height: 1080 } },
  /** A laptop at 200%. */
  zoomed: { viewport: { width: 640, height: 400 } },
};

export type Device = keyof typeof devices;

interface Browsers {
  /** Someone new, with a browser of their own. */
  open(device: Device): Promise<Page>;
  /** Chromium reports every failed request on the console. A journey that causes some says so. */
  expectFailedRequests(): void;
}

export const test = base.extend<{ browsers: Browsers }, { redis: TestRedis; server: Server }>({
  redis: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const redis = await startRedis();
      await use(redis);
      await redis.stop();
    },
    { scope: 'worker' },
  ],
  server: [
    async ({ redis }, use) => {
      const server = await startPlotpoint(['--redis', redis.url]);
      await use(server);
      await server.kill();
    },
    { scope: 'worker' },
  ],
  /** Every journey also checks that the console stayed clean. */
  async browsers({ browser }, use) {
    const contexts: BrowserContext[] = [];
    const complaints: string[] = [];
    let mayFail = false;
    await use({
      async open(device) {
        const context = await browser.newContext({ ...devices[device], locale: 'en-GB', reducedMotion: 'reduce' });
        contexts.push(context);
        context.on('weberror', (error) => complaints.push(String(error.error().stack)));
        context.on('console', (message) => {
          if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
        });
        return context.newPage();
      },
      expectFailedRequests: () => void (mayFail = true),
    });
    const unexpected = complaints.filter(
      (text) => !(mayFail && /^Failed to load resource|^WebSocket connection/.test(text)),
    );
    await Promise.all(contexts.map((context) => context.close()));
    expect(unexpected).toEqual([]);
  },
});

export { expect };
