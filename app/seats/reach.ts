import { useAnswer } from '@/browser/api';
import type { ServerInfo } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { useEffect, useState } from 'react';

const ASK_EVERY_MS = 3000;

const THIS_COMPUTER = /^(?:(?:.+\.)?localhost|127\.[\d.]+|\[::1\])$/;
const THIS_NETWORK =
  /^(?:(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+|\[f[cd].*|[\w-]+|.+\.(?:local|lan|home|internal|arpa|test))$/;

/** From where a link with this origin can be opened. */
export function reachOf(origin: string) {
  const { hostname, protocol } = new URL(origin);
  if (THIS_COMPUTER.test(hostname)) return 'computer';
  return protocol === 'http:' && THIS_NETWORK.test(hostname) ? 'network' : 'anywhere';
}

/** Undefined until the server has answered, and null if it cannot. A tunnel comes and goes, so then it keeps asking. */
export function useServerInfo() {
  const [round, setRound] = useState(0);
  const answer = useAnswer<ServerInfo>('/api/server', undefined, round);
  const info = isRefused(answer) ? null : answer;
  useEffect(() => {
    if (!info?.sharing) return;
    const timer = setTimeout(() => setRound((last) => last + 1), ASK_EVERY_MS);
    return () => clearTimeout(timer);
  }, [info]);
  return info;
}

/** Where another device reaches this server. `localhost` means something else on a phone. */
export function originFor(server: ServerInfo | null) {
  const isOwnGood = !server?.isPublic && reachOf(location.origin) !== 'computer';
  return isOwnGood ? location.origin : (server?.address ?? location.origin);
}

/** The same for a device in the room, to which the network's address is shorter than a tunnel's, and lasts. */
export function useSharedOrigin() {
  const server = useServerInfo();
  return server === undefined ? undefined : (server?.networkAddress ?? originFor(server));
}
