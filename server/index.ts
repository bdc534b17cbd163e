import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { localUrl, networkUrl } from './http/addresses';
import { createApp } from './http/app';
import { listen, type Listening } from './http/listen';
import type { Pages } from './http/pages';
import { createMetrics, metricsServer } from './metrics';
import { ratesOf } from './rates';
import { Ledgers } from './rooms/ledgers';
import { Rooms } from './rooms/rooms';
import type { Services, Settings } from './services';
import { attachSockets } from './sockets/sockets';
import { watchHealth } from './store/health';
import type { Store } from './store/store';

export interface ServerOptions {
  settings: Settings;
  /** It stays open when the server closes. */
  store: Store;
  log: Logger;
  /** Without them there is only the API. */
  pages?: Pages;
}

export interface RunningServer {
  url: string;
  metricsUrl?: string;
  services: Services;
  /** Finishes what is in flight first. */
  close(): Promise<void>;
}

export async function startServer({ settings, store, log, pages }: ServerOptions): Promise<RunningServer> {
  const health = watchHealth(store, log);
  const rooms = new Rooms({ store, log, storageBytes: settings.storageBytes }, settings.idleMs);
  const metrics = createMetrics(rooms, health);
  const rates = ratesOf(settings.rateLimits);
  let address: AddressInfo | undefined;
  const services = {
    settings,
    store,
    log,
    health,
    rooms,
    ledgers: new Ledgers(store),
    metrics,
    rates,
    networkUrl: () => address && networkUrl(address),
  };

  const ports: Listening[] = [];
  let sockets: ReturnType<typeof attachSockets> | undefined;
  async function close() {
    await Promise.all([sockets?.close(), ...ports.map((port) => port.close())]);
    health.stop();
    await rooms.close();
  }

  try {
    const { server } = await createApp(services, pages);
    sockets = attachSockets(server, services, pages?.build);
    const hidden = settings.metrics && (await listen(metricsServer(metrics), settings.metrics, '--metrics-port'));
    if (hidden) ports.push(hidden);
    const open = await listen(server, settings, '--port');
    ports.push(open);
    address = open.address;
    return { url: localUrl(address), metricsUrl: hidden && `${localUrl(hidden.address)}/metrics`, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}
