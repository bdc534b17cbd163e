import type { Socket } from 'socket.io';

/** How much may wait behind what is already on its way. Reconnecting costs a reader less than catching up on more. */
const BACKLOG = 2 * 2 ** 20;

/** engine.io queues without bound for a reader that has stopped, such as a phone in a tunnel. */
export function dropWhenStalled(connection: Socket['conn'], onDrop: () => void): void {
  let waiting = 0;
  connection.on('flush', () => (waiting = 0));
  connection.on('packetCreate', ({ data }: { data?: unknown }) => {
    // The new packet is not counted yet, so that one large view is never taken for a stall.
    if (waiting > BACKLOG) {
      waiting = -Infinity;
      onDrop();
      // Not in the middle of a round of updates, which closing would start again.
      setImmediate(() => connection.close(true));
    }
    if (typeof data === 'string') waiting += data.length;
  });
}
