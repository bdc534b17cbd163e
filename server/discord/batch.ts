import type { Entry, Table, Webhook } from '@plotpoint/table';
import { z } from 'zod';
import { MESSAGE_LENGTH } from './markdown';
import { linesOfEntry, pingLine, type Wait } from './posts';
import type { Message } from './send';

/** After an outage, a channel is not flooded with calls that are long over. */
const STALE_MS = 60 * 60_000;
const MOST_ENTRIES = 1000;

const bookmarkSchema = z.object({
  /** The first entry that is not wholly posted, and how many of its lines are. */
  position: z.int(),
  lines: z.int(),
  turn: z.string().optional(),
  /** The waits that have had their ping. */
  pinged: z.array(z.string()),
});

/** How far posting has come. It is kept in the store, so that a restart or another server goes on from there. */
export type Bookmark = z.infer<typeof bookmarkSchema>;

export function bookmarkAt(table: Table, webhook: Webhook, saved: string | undefined): Bookmark {
  const bookmark = bookmarkSchema.safeParse(JSON.parse(saved ?? 'null')).data;
  if (bookmark && bookmark.position > webhook.position) return bookmark;
  // A table that was copied from another store comes without its bookmark, and must not tell its story again.
  const isCopied = !bookmark && Date.now() - webhook.at > STALE_MS;
  return { position: (isCopied ? table.length : webhook.position) + 1, lines: 0, pinged: [] };
}

interface Source {
  table: Table;
  read: (from: number, to: number) => AsyncIterable<Entry>;
  /** All that waits, and the part of it that is due a ping. */
  waits: Wait[];
  due: Wait[];
  /** Where a ping leads. */
  link?: string;
}

/** As much of what follows a bookmark as one message holds, and the bookmark after it. The message may be empty. */
export async function nextBatch(from: Bookmark, { table, read, waits, due, link }: Source) {
  const message: Message = { lines: [], pings: [] };
  const bookmark = { ...from, pinged: from.pinged.filter((key) => waits.some((wait) => wait.key === key)) };
  let length = -1;
  const add = (line: string) => (length += line.length + 1) <= MESSAGE_LENGTH && message.lines.push(line) > 0;

  for await (const entry of read(from.position, Math.min(table.length, from.position + MOST_ENTRIES))) {
    const isStale = Date.now() - entry.at > STALE_MS;
    const { lines, turn } = await linesOfEntry(entry, bookmark.position, { table, read, turn: bookmark.turn, isStale });
    for (const line of lines.slice(bookmark.lines)) {
      if (!add(line)) return { message, bookmark };
      bookmark.lines++;
    }
    Object.assign(bookmark, { position: bookmark.position + 1, lines: 0, turn });
  }

  for (const wait of due) {
    // Someone with several things waiting is pinged once for all of them.
    if (!message.pings.includes(wait.discordId)) {
      if (!add(pingLine(wait, link))) break;
      message.pings.push(wait.discordId);
    }
    bookmark.pinged.push(wait.key);
  }
  return { message, bookmark };
}
