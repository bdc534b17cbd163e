import type { Fight } from '@plotpoint/protocol';

/** `Wren’s turn` */
export const turnText = ({ order, turn }: Fight) => `${order.find(({ id }) => id === turn)?.name ?? ''}’s turn`;
