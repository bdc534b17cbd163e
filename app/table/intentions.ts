import type { Command, Order } from '@plotpoint/protocol';
import { newCommandId } from '@plotpoint/protocol/client';
import { refuse } from '@plotpoint/rules';

// An intention keeps its id until it is settled, so a second tap or a reopened form is the same command. One that has a
// name carries it at the start of its id. One that has none is known by what it orders.

/** Names every command that saves a text as it is typed. */
export const TYPING = 'typing';

const ROOM_FOR_NAME = 39;
const prefixOf = (intention: string) => `${intention.slice(-ROOM_FOR_NAME)}:`;

export const newIdFor = (intention: string) => prefixOf(intention) + newCommandId();

export const isFor = (intention: string, { id }: Pick<Command, 'id'>) => id.startsWith(prefixOf(intention));

const orders = (order: Order, command: Command) =>
  command.type === order.type && JSON.stringify(command) === JSON.stringify({ ...order, id: command.id });

export const pendingFor = (pending: readonly Command[], order: Order, intention?: string) =>
  pending.find((command) => (intention === undefined ? orders(order, command) : isFor(intention, command)));

/** Under a waiting command's id, another order would be answered as done and never be carried out. */
export function idFor(pending: readonly Command[], order: Order, intention?: string) {
  const waiting = pendingFor(pending, order, intention);
  if (!waiting) return intention === undefined ? newCommandId() : newIdFor(intention);
  if (orders(order, waiting)) return waiting.id;
  return refuse(
    'conflict',
    'The one before this has not reached the table yet. Try again when it has.',
    'one-at-a-time',
  );
}
