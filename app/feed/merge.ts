import type { Line } from '@plotpoint/protocol';

/** Lines that were read earlier, brought up to date. The recent lines are the truth for the stretch that they cover. */
export function mergeLines(past: Line[], recent: Line[]) {
  const ids = new Set(recent.map(({ id }) => id));
  const overlap = past.findIndex(({ id }) => ids.has(id));
  return [...(overlap === -1 ? past : past.slice(0, overlap)), ...recent];
}
