import type { Logger } from 'pino';
import type { Pace } from './discord/herald';
import type { Metrics } from './metrics';
import type { Rates } from './rates';
import type { Excerpts } from './rooms/excerpts';
import type { Rooms } from './rooms/rooms';
import type { TunnelOptions, TunnelState } from './share/tunnel';
import type { Health } from './store/health';
import type { Store } from './store/store';

/** What the host has chosen. */
export interface Settings {
  port: number;
  /** Every interface, if left out. */
  host?: string;
  /** An origin, with no slash at the end. */
  publicUrl?: string;
  /** The addresses and ranges whose `X-Forwarded-For` is believed. */
  trustedProxies: string[];
  passphrase?: string;
  /** Opens a tunnel. */
  share?: TunnelOptions;
  /** The only origins that the server posts to. */
  webhookOrigins: string[];
  discordPace?: Partial<Pace>;
  rateLimits: boolean;
  /** The most that all pictures and restores in the store may take up. */
  storageBytes: number;
  metrics?: { port: number; host: string };
  /** How long a table that nobody uses stays in memory. */
  idleMs?: number;
}

/** What routes and sockets work with. */
export interface Services {
  settings: Settings;
  store: Store;
  health: Health;
  rooms: Rooms;
  excerpts: Excerpts;
  rates: Rates;
  metrics: Metrics;
  /** Where a phone on the same network finds this server. A laptop moves between networks, so ask each time. */
  networkUrl: () => string | undefined;
  tunnel: () => TunnelState | undefined;
  /** The address that works from anywhere, if there is one now. */
  publicUrl: () => string | undefined;
  /** Never give it a token, a hash, an invite, a URL, an address or a seat. */
  log: Logger;
}
