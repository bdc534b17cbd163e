import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import type { Sharing } from '@plotpoint/protocol';
import { z } from 'zod';

export interface TunnelOptions {
  /** By default, the `cloudflared` on `PATH`. */
  program?: string;
  /** How long cloudflared may take to answer before it counts as hung. */
  patienceMs?: number;
}

export interface TunnelState extends Sharing {
  /** There while it is open, and while it may still come back at that address. */
  address?: string;
}

const PATIENCE_MS = 30_000;
/** A restart changes the address, so a tunnel that has only lost its line is given this many times as long. */
const RECONNECT_PATIENCES = 4;
const LOOK_MS = 250;
const LOOK_LIMIT_MS = 2000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 60_000;
const STOP_MS = 2000;

const installAdvice: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Install it with "brew install cloudflared"',
  win32: 'Install it with "winget install --id Cloudflare.cloudflared", open a new terminal',
};

const NOT_INSTALLED = `cloudflared is not installed. ${
  installAdvice[process.platform] ?? 'Install the package for your Linux from https://pkg.cloudflare.com'
}, and start Plotpoint again.`;

/** Keeps a quick tunnel leading to `url` for as long as the server runs. */
export class Tunnel {
  #state: TunnelState = { status: 'starting' };
  readonly #stopping = new AbortController();
  readonly #running: Promise<void>;

  constructor(
    private readonly url: string,
    private readonly options: TunnelOptions,
    private readonly onChange: (state: TunnelState) => void,
  ) {
    this.#running = this.#keepOpen();
  }

  get state() {
    return this.#state;
  }

  /** Resolves when cloudflared has ended. */
  stop() {
    this.#stopping.abort();
    return this.#running;
  }

  async #keepOpen() {
    const { signal } = this.#stopping;
    for (let wait = FIRST_RETRY_MS; !signal.aborted; wait = Math.min(2 * wait, LAST_RETRY_MS)) {
      const startedAt = performance.now();
      try {
        await this.#run();
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        this.#set(
          code === 'ENOENT' ? { status: 'missing', cause: NOT_INSTALLED } : { status: 'failed', cause: message },
        );
      }
      if (performance.now() - startedAt > LAST_RETRY_MS) wait = FIRST_RETRY_MS;
      await pause(wait, undefined, { signal }).catch(() => undefined);
    }
  }

  /** One life of cloudflared. It always ends by rejecting, with the cause. */
  async #run() {
    const metrics = `127.0.0.1:${await freePort()}`;
    // Some versions keep to QUIC unless told otherwise, and many networks let no UDP out.
    const flags = ['--url', this.url, '--metrics', metrics, '--no-autoupdate', '--protocol', 'auto'];
    const child = spawn(this.options.program ?? 'cloudflared', ['tunnel', ...flags], {
      stdio: ['ignore', 'ignore', 'pipe'],
      windowsHide: true,
    });
    await once(child, 'spawn');
    const closed = new Promise((resolve) => child.once('close', resolve));
    endWithThisProcess(child);

    let lastWords = '';
    let opened: string | undefined;
    // Once requests pass through it, what it prints may hold a join link.
    createInterface(child.stderr).on('line', (line) => (lastWords = opened ? '' : line.trim() || lastWords));

    const { patienceMs = PATIENCE_MS } = this.options;
    let [answeredAt, readyAt] = [performance.now(), performance.now()];
    try {
      while (child.exitCode === null && child.signalCode === null) {
        const { address, isReady } = await lookAt(metrics, this.#stopping.signal);
        const now = performance.now();
        if (address) answeredAt = now;
        if (isReady) [readyAt, opened, lastWords] = [now, address, ''];
        // One look that goes unanswered is more often a process that has just ended, or a busy machine.
        const isSure = address !== undefined || now - answeredAt > 2 * LOOK_LIMIT_MS;
        if (opened && isSure) this.#set({ status: isReady ? 'open' : 'reconnecting', address: opened });
        if (now - answeredAt > patienceMs) throw new Error('cloudflared does not answer.');
        if (now - readyAt > patienceMs * RECONNECT_PATIENCES) throw new Error('cloudflared cannot reach Cloudflare.');
        await pause(isReady ? 4 * LOOK_MS : LOOK_MS, undefined, { signal: this.#stopping.signal });
      }
    } finally {
      child.kill();
      const force = setTimeout(() => {
        child.kill('SIGKILL');
        child.stderr.destroy();
      }, STOP_MS);
      await closed;
      clearTimeout(force);
    }
    const said = lastWords.replace(/\p{Cc}/gu, ' ').slice(0, 300);
    throw new Error(
      `cloudflared ended with ${child.signalCode ?? `code ${child.exitCode ?? ''}`}.${said && ` It said: ${said}`}`,
    );
  }

  #set(state: TunnelState) {
    const { status, address } = this.#state;
    if (this.#stopping.signal.aborted) return;
    this.#state = state;
    if (state.status !== status || state.address !== address) this.onChange(state);
  }
}

const quickTunnelSchema = z.object({ hostname: z.hostname() });

/** cloudflared opens its metrics port once it has an address, which is before that address leads anywhere. */
async function lookAt(metrics: string, stopping: AbortSignal): Promise<{ address?: string; isReady?: boolean }> {
  const looking = new AbortController();
  const giveUp = () => looking.abort();
  const timer = setTimeout(giveUp, LOOK_LIMIT_MS);
  stopping.addEventListener('abort', giveUp);
  const get = (path: string) => fetch(`http://${metrics}${path}`, { signal: looking.signal });
  try {
    const { hostname } = quickTunnelSchema.parse(await (await get('/quicktunnel')).json());
    const ready = await get('/ready');
    await ready.arrayBuffer();
    return { address: `https://${hostname}`, isReady: ready.status !== 503 };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', giveUp);
  }
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/**
 * A server that is killed outright runs no code, and would leave a public address that leads to whatever takes its port
 * next. The system does close its pipes, so a small process waits for that.
 */
function endWithThisProcess(child: ChildProcess) {
  const script = `process.stdin.on('close', () => process.kill(${child.pid ?? NaN}, 'SIGKILL')).resume()`;
  const guard = spawn(process.execPath, ['--input-type=commonjs', '--eval', script], {
    stdio: ['pipe', 'ignore', 'ignore'],
    // Out of reach of what ends the server's whole group.
    detached: true,
    windowsHide: true,
  });
  guard.on('error', () => undefined);
  child.once('exit', () => guard.kill('SIGKILL'));
}
