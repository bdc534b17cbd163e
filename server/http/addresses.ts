import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const isEveryInterface = (address: string) => address === '::' || address === '0.0.0.0';
const isLoopback = (address: string) => address === '::1' || address.startsWith('127.');
const urlAt = (address: string, port: number) => `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;

/** Where a browser on this machine finds the server. */
export const localUrl = ({ address, port }: AddressInfo) =>
  urlAt(isEveryInterface(address) ? 'localhost' : address, port);

const VIRTUAL =
  /^(?:docker|br-|veth|virbr|vmnet|vbox|vEthernet|VirtualBox|VMware|utun|tun|tap|wg|tailscale|zt|bridge)/i;
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(?:1[6-9]|2\d|3[01])\./];

/** Where a phone on the same network finds the server, if it can. A laptop's VPNs and containers are the last choice. */
export function networkUrl({ address, port }: AddressInfo, interfaces = networkInterfaces()): string | undefined {
  if (!isEveryInterface(address)) return isLoopback(address) ? undefined : urlAt(address, port);
  const [best] = Object.entries(interfaces)
    .flatMap(([name, links = []]) => links.map((link) => ({ name, ...link })))
    .filter((link) => link.family === 'IPv4' && !link.internal && !link.address.startsWith('169.254.'))
    .map((link) => {
      const range = HOME_RANGES.findIndex((pattern) => pattern.test(link.address));
      return { ...link, rank: (VIRTUAL.test(link.name) ? 10 : 0) + (range < 0 ? HOME_RANGES.length : range) };
    })
    .sort((a, b) => a.rank - b.rank);
  return best && urlAt(best.address, port);
}

/** What a rate is counted by. One home or phone has a whole /64 of IPv6, so that counts as one address. */
export function callerOf(ip: string): string {
  if (!isIPv6(ip) || ip.includes('.')) return ip.replace(/^::ffff:/i, '');
  const [head = [], tail = []] = ip.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}
