import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new, empty folder, and the way to remove it. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'plotpoint-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/**
 * A loopback port that is free now. It lies below the range that the system hands to outgoing connections, so it is
 * still free when a server that was killed comes back to it.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const probe = createServer();
    const listening = await new Promise<boolean>((resolve) => {
      probe.once('error', () => resolve(false));
      probe.listen(10_000 + Math.floor(Math.random() * 22_000), '127.0.0.1', () => resolve(true));
    });
    if (!listening) continue;
    const { port } = probe.address() as AddressInfo;
    await new Promise((resolve) => probe.close(resolve));
    return port;
  }
}
