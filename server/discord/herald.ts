import { randomUUID } from 'node:crypto';
import type { Id, WebhookTrouble } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { reportOnWebhook, type Table, type Webhook, type WebhookNews } from '@plotpoint/table';
import { entriesOf } from '../rooms/entries';
import type { Services } from '../services';
import { Outage } from '../store/store';
import { bookmarkAt, nextBatch, type Bookmark } from './batch';
import { checkWebhook } from './origins';
import { testLines, waitsAt } from './posts';
import { POST_MS, type Delivery, type Message } from './send';

export interface Pace {
  /** How often tables are looked at. Each posts at most one message a look. */
  lookMs: number;
  /** How long something waits for a player who is away before they are pinged. */
  pingMs: number;
}

/** Outlasts a post, so that no other server begins while one is on its way. */
const LEASE_MS = POST_MS + 5000;
const FAILURES_TO_TELL = 3;
const LONGEST_BACKOFF_LOOKS = 60;
/** About an hour of them. A message that was tried for ever would keep its table in memory. */
const FAILURES_TO_GIVE_UP = 65;

/** Posts for one webhook of one table. Every server that has the table has one, and the store's lease lets one speak. */
export class Herald {
  readonly #holder = randomUUID();
  /** As this server last saw it. */
  #bookmark: Bookmark | undefined;
  #unsaved: string | undefined;
  #failures = 0;
  /** After a failure, which a test need not wait out, and by Discord's wish, which it must. */
  #retryAt = 0;
  #resumeAt = 0;
  /** When each wait was first seen with its player away. */
  #awaySince = new Map<string, number>();

  constructor(
    private readonly id: Id,
    /** Where in the log the webhook was set, which tells it from the next one. */
    readonly position: number,
    private readonly services: Services,
    private readonly pace: Pace,
    private readonly send: (url: string, message: Message) => Promise<Delivery>,
  ) {}

  /** Asks only this server's memory, so a table where nothing happens costs the store nothing. */
  hasWork(table: Table, webhook: Webhook, online: Id[]) {
    const { due } = this.#waits(table, online);
    const now = performance.now();
    if (now < this.#resumeAt) return false;
    if (webhook.test === 'waiting' || this.#unsaved !== undefined) return true;
    return now >= this.#retryAt && (due.length > 0 || (this.#bookmark?.position ?? 0) <= table.length);
  }

  /** Posts at most one message. */
  async work() {
    try {
      await this.#post();
    } catch (error) {
      // A fault of our own would otherwise fill the log, once a look.
      if (!(error instanceof Outage)) this.#resumeAt = performance.now() + LONGEST_BACKOFF_LOOKS * this.pace.lookMs;
      throw error;
    }
  }

  async #post() {
    const { store, rooms, publicUrl } = this.services;
    const { isHeld, bookmark: saved } = await this.#lease(LEASE_MS);
    // Read after the lease, so that it is never older than the bookmark, nor has a webhook that the GM has ended.
    const found = await rooms.at(this.id).read((table, end) => ({ table, end, webhook: table.records.webhook }));
    if (isRefused(found) || found.webhook?.position !== this.position) return;
    const { table, end, webhook } = found;
    this.#bookmark = bookmarkAt(table, webhook, saved);
    if (!isHeld || webhook.trouble === 'gone') return;

    if (webhook.test === 'waiting') await this.#deliver(webhook, { lines: testLines(table), pings: [] });
    else {
      const address = publicUrl();
      const { message, bookmark } = await nextBatch(this.#bookmark, {
        table,
        read: (from, to) => entriesOf(store, this.id, end, from, to),
        ...this.#waits(table, rooms.at(this.id).online),
        link: address && `${address}/t/${this.id}`,
      });
      if (message.lines.length === 0 || (await this.#deliver(webhook, message))) {
        this.#bookmark = bookmark;
        this.#unsaved = JSON.stringify(bookmark);
      }
    }
    // The lease covers the wait, so that no other server posts in it.
    await this.#lease(Math.max(0, this.#resumeAt - performance.now(), this.#retryAt - performance.now()) + LEASE_MS);
  }

  /** Lets another server, or this one's next start, take over at once. */
  async retire() {
    await this.#lease(0);
  }

  async #lease(ms: number) {
    const lease = await this.services.store.lease(this.id, this.#holder, ms, this.#unsaved);
    this.#unsaved = undefined;
    return lease;
  }

  #waits(table: Table, online: Id[]) {
    const now = performance.now();
    const waits = waitsAt(table);
    const away = table.paused ? [] : waits.filter(({ seat }) => !online.includes(seat));
    this.#awaySince = new Map(away.map(({ key }) => [key, this.#awaySince.get(key) ?? now]));
    const isDue = (key: string) =>
      now - (this.#awaySince.get(key) ?? now) >= this.pace.pingMs && !this.#bookmark?.pinged.includes(key);
    return { waits, due: away.filter(({ key }) => isDue(key)) };
  }

  /** Says whether the message is done with. */
  async #deliver(webhook: Webhook, message: Message) {
    const isBarred = checkWebhook(webhook.url, this.services.settings.webhookOrigins) !== undefined;
    const delivery: Delivery = isBarred ? { outcome: 'refused', waitMs: 0 } : await this.send(webhook.url, message);
    const { outcome, status, waitMs } = delivery;
    this.#resumeAt = performance.now() + waitMs;
    if (outcome === 'limited') return false;

    this.#failures = outcome === 'posted' ? 0 : this.#failures + 1;
    const looks = outcome === 'failed' ? Math.min(2 ** (this.#failures - 1), LONGEST_BACKOFF_LOOKS) : 0;
    this.#retryAt = performance.now() + looks * this.pace.lookMs;

    const isTest = webhook.test === 'waiting';
    let trouble: WebhookTrouble | undefined = outcome === 'posted' ? undefined : webhook.trouble;
    if (outcome === 'gone') trouble = 'gone';
    else if (isBarred) trouble = 'barred';
    else if (this.#failures >= (isTest ? 1 : FAILURES_TO_TELL)) trouble = 'failing';

    if (trouble !== webhook.trouble || isTest) {
      if (trouble && trouble !== webhook.trouble)
        this.services.log.warn({ table: this.id, trouble, status }, 'A webhook does not work');
      const news: WebhookNews = {
        position: this.position,
        trouble,
        ...(isTest && { test: trouble ? undefined : 'arrived' }),
      };
      await this.services.rooms.at(this.id).act({ decide: (table, context) => reportOnWebhook(table, news, context) });
    }
    return outcome === 'posted' || outcome === 'refused' || this.#failures >= FAILURES_TO_GIVE_UP;
  }
}
