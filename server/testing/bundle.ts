import { fileURLToPath } from 'node:url';
import { startChild } from './child';
import { freePort } from './scratch';

export const bundle = fileURLToPath(new URL('../../dist/plotpoint.js', import.meta.url));

export type Server = Awaited<ReturnType<typeof startPlotpoint>>;

/** The production build as a process of its own, which can be killed and started again on the same port. */
export async function startPlotpoint(args: string[], env: Record<string, string> = {}) {
  const port = await freePort();
  let child;
  async function start() {
    const flags = ['--host', '127.0.0.1', '--port', String(port), ...args];
    child = startChild(process.execPath, [bundle, ...flags], {
      PLOTPOINT_RATE_LIMITS: 'off',
      PLOTPOINT_WEBHOOK_ORIGINS: 'none',
      ...env,
    });
    await child.printed(/running at/);
  }
  await start();
  return {
    url: `http://127.0.0.1:${port}`,
    /** An insecure origin, as a server on the home network is to a phone. */
    networkUrl: `http://table.test:${port}`,
    start,
    pid: () => child.pid,
    kill: () => child.kill(),
    freeze: () => child.freeze(),
    thaw: () => child.thaw(),
  };
}
