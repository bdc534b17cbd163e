import { io } from 'socket.io-client';
import { commandId } from '../workload.js';

export const socketTo = (url, auth) =>
  io(url, { auth, transports: ['websocket'], forceNew: true, reconnection: false });

/** A listener that stayed would keep what arrived, and thousands of whole views make the load itself pause. */
export const next = (socket, event) =>
  new Promise((resolve, reject) => socket.once(event, resolve).once('connect_error', reject)).finally(() =>
    socket.off('connect_error'),
  );

export async function acknowledged(socket, order) {
  const ack = await socket.emitWithAck('command', { id: commandId(), ...order });
  if (!ack.ok) throw new Error(`${order.type} was refused: ${ack.refusal.message}`);
  return ack.created;
}
