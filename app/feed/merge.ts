import type { Line, View } from '@plotpoint/protocol';

/**
 * Lines that were read earlier, brought up to date. The recent lines are the truth for the stretch that they cover. If
 * they do not reach back to the earlier ones, as after a long sleep, those go: nothing would show the gap.
 */
export function mergeLines(past: Line[], { feed, removedLines }: Pick<View, 'feed' | 'removedLines'>) {
  const ids = new Set(feed.map(({ id }) => id));
  const overlap = past.findIndex(({ id }) => ids.has(id));
  if (overlap === -1) return undefined;
  return [...past.slice(0, overlap).filter(({ id }) => !removedLines.includes(id)), ...feed];
}
