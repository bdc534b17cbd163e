import * as ws from 'ws';

/** `ws` exports its framing, which socket.io's own broadcasts use, but has no types for it. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };

const WHOLE_TEXT = { opcode: 1, fin: true, mask: false, rsv1: false, readOnly: false };

/** What `emit` would write. It would first search a whole view for binary data, and encode a patch again for each seat. */
export const packetOf = (event: string, json: string) => `2["${event}",${json}]`;

function framed(patch: string) {
  const packet = packetOf('update', patch);
  // To engine.io, 4 marks a message. It sends the frame on a WebSocket, and the packet to a client that polls.
  const frame = Buffer.concat(Sender.frame(Buffer.from(`4${packet}`), WHOLE_TEXT));
  return { patch, packet, options: { compress: false, wsPreEncodedFrame: [frame] } };
}

/** Seats are updated one after another, and most get the same patch, which is then turned into bytes once. */
export function updateFramer() {
  let last = framed('[]');
  return (patch: string) => (last.patch === patch ? last : (last = framed(patch)));
}
