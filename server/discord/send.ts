import { z } from 'zod';
import { version } from '../../package.json';

export interface Message {
  lines: string[];
  /** The only users whom it may ping. */
  pings: string[];
}

export interface Delivery {
  /** `refused`: this message will never be taken. `failed`: it may be, later. `gone`: none ever will. */
  outcome: 'posted' | 'limited' | 'refused' | 'failed' | 'gone';
  /** For the log. */
  status?: number;
  /** How long Discord asks to be left alone: by this webhook, or by the whole server. */
  waitMs: number;
  isGlobal?: boolean;
}

export const POST_MS = 10_000;
const LONGEST_WAIT_MS = 60 * 60_000;
const SUPPRESS_EMBEDS = 1 << 2;

const limitSchema = z.object({ retry_after: z.number(), global: z.boolean().optional() });

const msOf = (seconds: number | string | null) => Math.min(1000 * Number(seconds) || 0, LONGEST_WAIT_MS);

function outcomeOf(status: number): Delivery['outcome'] {
  if (status < 300) return 'posted';
  if (status === 429) return 'limited';
  if (status === 401 || status === 404) return 'gone';
  return status === 400 || status === 413 ? 'refused' : 'failed';
}

/** Never rejects, since an error of `fetch` may name the address. */
export async function send(url: string, { lines, pings }: Message, stopping: AbortSignal): Promise<Delivery> {
  const address = new URL(url);
  // Without this, Discord answers before it has saved the message, and says nothing if it then does not.
  address.searchParams.set('wait', 'true');
  const posting = new AbortController();
  const giveUp = () => posting.abort();
  const timer = setTimeout(giveUp, POST_MS);
  stopping.addEventListener('abort', giveUp);
  try {
    stopping.throwIfAborted();
    const response = await fetch(address, {
      method: 'POST',
      redirect: 'manual',
      signal: posting.signal,
      headers: { 'content-type': 'application/json', 'user-agent': `Plotpoint/${version}` },
      body: JSON.stringify({
        content: lines.join('\n'),
        allowed_mentions: { parse: [], users: pings },
        flags: SUPPRESS_EMBEDS,
      }),
    });
    const { status, headers } = response;
    const limit = limitSchema.safeParse(await response.json().catch(() => undefined)).data;
    const isSpent = headers.get('x-ratelimit-remaining') === '0';
    const waitMs = Math.max(
      msOf(limit?.retry_after ?? headers.get('retry-after')),
      isSpent ? msOf(headers.get('x-ratelimit-reset-after')) : 0,
    );
    return { outcome: outcomeOf(status), status, waitMs, isGlobal: limit?.global };
  } catch {
    return { outcome: 'failed', waitMs: 0 };
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', giveUp);
  }
}
