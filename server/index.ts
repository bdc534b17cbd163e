import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { Heralds } from './discord/heralds';
import { vetoFor } from './discord/origins';
import { localUrl, networkUrl } from './http/addresses';
import { createApp } from './http/app';
import { listen, type Listening } from './http/listen';
import type { Pages } from './http/pages';
import { createMetrics, metricsServer } from './metrics';
import { ratesOf } from './rates';
import { Excerpts } from './rooms/excerpts';
import { Rooms } from './rooms/rooms';
import type { Services, Settings } from './services';
import { doorTo } from './share/door';
import { Tunnel, type TunnelState } from './share/tunnel';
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
  /** Told when the tunnel's status or address changes. */
  onTunnel?: (state: TunnelState) => void;
}

export interface RunningServer {
  url: string;
  metricsUrl?: string;
  services: Services;
  /** Finishes what is in flight first. */
  close(): Promise<void>;
}

export async function startServer({ settings, store, log, pages, onTunnel }: ServerOptions): Promise<RunningServer> {
  const health = watchHealth(store, log);
  const veto = vetoFor(settings.webhookOrigins);
  const rooms = new Rooms({ store, log, storageBytes: settings.storageBytes, veto }, settings.idleMs);
  const metrics = createMetrics(rooms, health);
  const rates = ratesOf(settings.rateLimits);
  let address: AddressInfo | undefined;
  let tunnel: Tunnel | undefined;
  const services = {
    settings,
    store,
    log,
    health,
    rooms,
    excerpts: new Excerpts(store),
    metrics,
    rates,
    networkUrl: () => address && networkUrl(address),
    tunnel: () => tunnel?.state,
    publicUrl: () => tunnel?.state.address ?? settings.publicUrl,
  };

  const heralds = new Heralds(services);
  const ports: Listening[] = [];
  let sockets: ReturnType<typeof attachSockets> | undefined;
  async function close() {
    await Promise.all([sockets?.close(), tunnel?.stop(), ...ports.map((port) => port.close())]);
    await heralds.close();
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
    if (settings.share) {
      const door = await listen(doorTo(server), { port: 0, host: '127.0.0.1' }, '--share');
      ports.push(door);
      tunnel = new Tunnel(localUrl(door.address), settings.share, (state) => {
        log[state.status === 'open' ? 'info' : 'warn']({ status: state.status }, 'The tunnel has changed');
        onTunnel?.(state);
      });
    }
    return { url: localUrl(address), metricsUrl: hidden && `${localUrl(hidden.address)}/metrics`, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}
