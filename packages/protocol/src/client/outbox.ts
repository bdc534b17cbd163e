import { limits, type Refusal } from '@plotpoint/rules';
import type { Command, Order } from '../schemas/commands';
import type { Ack } from '../socket';

/** Where unacknowledged commands wait out a reload. */
export interface OutboxStorage {
  load(): Command[];
  save(commands: Command[]): void;
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how phones reach a server at home. */
export const newCommandId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');

const tooLarge: Refusal = {
  code: 'too-large',
  message: 'That is over the limit of 256 kB for one command.',
  reason: 'command-too-large',
};

/** Commands in the order that they were given. Each keeps its id until it is answered, so resending is safe. */
export class Outbox {
  #commands: Command[];
  readonly #waiting = new Map<string, ((ack: Ack) => void)[]>();
  readonly #storage: OutboxStorage | undefined;

  constructor(storage?: OutboxStorage) {
    this.#storage = storage;
    this.#commands = storage?.load() ?? [];
  }

  get commands(): readonly Command[] {
    return this.#commands;
  }

  /** An id that is waiting already is the same command, and gets the same answer. */
  add(order: Order, id = newCommandId()): Promise<Ack> {
    const command = { ...order, id };
    // The transport answers an oversized message only by closing, and it would be resent for ever.
    if (new Blob([JSON.stringify(command)]).size > limits.commandBytes) {
      return Promise.resolve({ ok: false, refusal: tooLarge });
    }
    if (!this.#commands.some((waiting) => waiting.id === id)) this.#keep([...this.#commands, command]);
    return new Promise((resolve) => this.#waiting.set(id, [...(this.#waiting.get(id) ?? []), resolve]));
  }

  /** Returns whether anyone was waiting for the answer; after a reload nobody is. */
  settle(id: string, ack: Ack) {
    this.#keep(this.#commands.filter((command) => command.id !== id));
    for (const resolve of this.#waiting.get(id) ?? []) resolve(ack);
    return this.#waiting.delete(id);
  }

  #keep(commands: Command[]) {
    this.#commands = commands;
    this.#storage?.save(commands);
  }
}
