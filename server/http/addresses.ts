import type { IncomingHttpHeaders } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import type { Services } from '../services';

/** Such as `loopback` or `private`. A host name has none. */
const rangeOf = (address: string) => (ipaddr.isValid(address) ? ipaddr.process(address).range() : undefined);

const isEveryInterface = (address: string) => rangeOf(address) === 'unspecified';
const urlAt = (address: string, port: number) => `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;

/** Where a browser on this machine finds the server. */
export const localUrl = ({ address, port }: AddressInfo) =>
  urlAt(isEveryInterface(address) ? 'localhost' : address, port);

const VIRTUAL =
  /^(?:docker|br-|veth|virbr|vmnet|vbox|vEthernet|VirtualBox|VMware|utun|tun|tap|wg|tailscale|zt|bridge)/i;
/** The likeliest first. */
const HOME_RANGES = ['192.168.0.0/16', '10.0.0.0/8', '172.16.0.0/12'].map((range) => ipaddr.parseCIDR(range));

/** Where a phone on the same network finds the server, if it can. A laptop's VPNs and containers are the last choice. */
export function networkUrl({ address, port }: AddressInfo, interfaces = networkInterfaces()): string | undefined {
  if (!isEveryInterface(address)) return rangeOf(address) === 'loopback' ? undefined : urlAt(address, port);
  const [best] = Object.entries(interfaces)
    .flatMap(([name, links = []]) => links.map((link) => ({ name, ...link })))
    .filter((link) => link.family === 'IPv4' && !link.internal && rangeOf(link.address) !== 'linkLocal')
    .map((link) => {
      const range = HOME_RANGES.findIndex((home) => ipaddr.parse(link.address).match(home));
      return { ...link, rank: (VIRTUAL.test(link.name) ? 10 : 0) + (range < 0 ? HOME_RANGES.length : range) };
    })
    .sort((a, b) => a.rank - b.rank);
  return best && urlAt(best.address, port);
}

/** What a rate is counted by. One home or phone has a whole /64 of IPv6, so that counts as one address. */
export function callerOf(ip: string): string {
  // A trusted proxy may forward anything.
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

/**
 * Whether a request comes from one of our own pages, or from no page at all. Browsers always name the origin of a
 * WebSocket or of a request from another site; bots name none.
 */
export function isOwnOrigin({ origin, host }: IncomingHttpHeaders, { settings, publicUrl }: Services): boolean {
  if (origin === undefined || origin === settings.publicUrl || origin === publicUrl()) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}
