import { setMaxListeners } from 'node:events';
import type { Id } from '@plotpoint/protocol';
import type { Services } from '../services';
import { Outage } from '../store/store';
import { Herald, type Pace } from './herald';
import { send, type Message } from './send';

const PACE: Pace = { lookMs: 1000, pingMs: 30_000 };
/** Discord takes 50 requests a second from one address. */
const MOST_A_LOOK = 40;
/** What a server that is stopping gives its last posts. */
const GRACE_MS = 2000;

/** Posts to Discord for the tables in this server's memory. It looks at them in its own time, so play never waits for it. */
export class Heralds {
  readonly #heralds = new Map<Id, Herald>();
  readonly #working = new Map<Id, Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #pace: Pace;
  readonly #timer: NodeJS.Timeout;
  #resumeAt = 0;

  constructor(private readonly services: Services) {
    this.#pace = { ...PACE, ...services.settings.discordPace };
    setMaxListeners(0, this.#stopping.signal);
    this.#timer = setInterval(() => this.#look(), this.#pace.lookMs);
  }

  /** A GM ends the evening and stops the server at once, so what has just happened is posted first. */
  async close() {
    clearInterval(this.#timer);
    const timer = setTimeout(() => this.#stopping.abort(), GRACE_MS);
    await Promise.all(this.#working.values());
    this.#look();
    await Promise.all(this.#working.values());
    clearTimeout(timer);
    for (const [id, herald] of this.#heralds) this.#start(id, () => herald.retire());
    await Promise.all(this.#working.values());
  }

  #look() {
    const { rooms, health } = this.services;
    if (!health.isUp || performance.now() < this.#resumeAt) return;

    for (const [id, herald] of this.#heralds) {
      const webhook = rooms.loaded.get(id)?.table.records.webhook;
      if (this.#working.has(id) || (webhook?.position === herald.position && webhook.trouble !== 'gone')) continue;
      this.#heralds.delete(id);
      this.#start(id, () => herald.retire());
    }

    for (const [id, { table }] of rooms.loaded) {
      const { webhook } = table.records;
      if (!webhook || webhook.trouble === 'gone' || this.#heralds.has(id)) continue;
      this.#heralds.set(id, new Herald(id, webhook.position, this.services, this.#pace, this.#send));
    }

    const due = [...this.#heralds].filter(([id, herald]) => {
      const room = rooms.loaded.get(id);
      const webhook = room?.table.records.webhook;
      return webhook && !this.#working.has(id) && herald.hasWork(room.table, webhook, room.online);
    });
    for (const [id, herald] of due.slice(0, MOST_A_LOOK)) {
      // It goes to the back of the line, so that busy tables cannot keep others out.
      this.#heralds.delete(id);
      this.#heralds.set(id, herald);
      this.#start(id, () => herald.work());
    }
  }

  #start(table: Id, work: () => Promise<void>) {
    const working = work()
      .catch((error: unknown) => {
        if (!(error instanceof Outage)) this.services.log.error({ err: error, table }, 'Posting to a webhook failed');
      })
      .finally(() => this.#working.delete(table));
    this.#working.set(table, working);
  }

  readonly #send = async (url: string, message: Message) => {
    const delivery = await send(url, message, this.#stopping.signal);
    if (delivery.isGlobal) this.#resumeAt = performance.now() + delivery.waitMs;
    return delivery;
  };
}
