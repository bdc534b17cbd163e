import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';

export interface Listening {
  address: AddressInfo;
  /** Takes no more connections, and resolves when those that are open have finished or been cut. */
  close(): Promise<void>;
}

const GRACE_MS = 5000;

function explain({ code, message }: NodeJS.ErrnoException, port: number, host: string | undefined, flag: string) {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Stop what is using it, or choose another with ${flag}.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose one above 1023 with ${flag}.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `Cannot listen on ${host ?? ''}: it is not an address of this machine.`;
  }
  return `Cannot listen on port ${port}: ${message}`;
}

/** Rejects with one sentence that says what to do. `flag` is the one that sets this port. */
export async function listen(
  server: Server,
  { port, host }: { port: number; host?: string },
  flag: string,
): Promise<Listening> {
  // Node's own list leaves out WebSockets, and the connections that a browser opens ahead of need.
  const connections = new Set<Socket>();
  server.on('connection', (socket) => {
    connections.add(socket);
    socket.once('close', () => connections.delete(socket));
  });
  try {
    await once(server.listen({ port, host }), 'listening');
  } catch (error) {
    throw new Error(explain(error as NodeJS.ErrnoException, port, host, flag), { cause: error });
  }

  return {
    address: server.address() as AddressInfo,
    async close() {
      const deadline = performance.now() + GRACE_MS;
      const sweep = setInterval(() => {
        server.closeIdleConnections();
        for (const socket of connections) if (socket.bytesRead === 0 || performance.now() > deadline) socket.destroy();
      }, 20);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
    },
  };
}
