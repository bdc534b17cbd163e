import type { Store, StoredEntry } from './store';

/** Small enough that working through one never holds up other tables for long. */
export const PAGE = 200;

/** The entries from position `from` to `to`, a page at a time, so that a long history is never in memory whole. */
export async function* pagesOf(store: Store, table: string, from = 1, to = Infinity): AsyncGenerator<StoredEntry[]> {
  for (let next = from; next <= to; next += PAGE) {
    const page = await store.read(table, next, Math.min(PAGE, to - next + 1));
    if (page.length > 0) yield page;
    if (page.length < PAGE) return;
  }
}
