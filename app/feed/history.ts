import { ask } from '@/browser/api';
import { useAccepted, useTable, useView } from '@/table/table';
import type { FeedFilter, FeedPage, Id, Line } from '@plotpoint/protocol';
import { limits } from '@plotpoint/rules';
import { useState } from 'react';
import { mergeLines } from './merge';

interface Reading {
  lines: Line[];
  /** The view's feed when `lines` was last brought up to date. */
  recent: Line[];
  removedLines: Id[];
  more: boolean;
}

/** The view's recent lines and, while someone reads back, the older ones too. */
export function useHistory(filter: FeedFilter) {
  const { pass } = useTable();
  const accepted = useAccepted();
  const recent = useView((view) => view.feed);
  const removedLines = useView((view) => view.removedLines);
  const [reading, setReading] = useState<Reading>();
  if (reading && (reading.recent !== recent || reading.removedLines !== removedLines)) {
    const lines = mergeLines(reading.lines, { feed: recent, removedLines });
    setReading(lines && { ...reading, recent, removedLines, lines });
  }

  // Removed lines leave a full window short, so only a feed that is far from full is surely whole.
  const current = reading ?? { recent, removedLines, lines: recent, more: recent.length > limits.recentLines / 2 };

  async function readEarlier() {
    const [oldest] = current.lines;
    if (!oldest) return;
    const { topic, search } = filter;
    const query = new URLSearchParams({
      before: oldest.id,
      at: String(oldest.at),
      ...(topic && { topic }),
      ...(search && { search }),
    });
    const page = await accepted(ask<FeedPage>(`/feed?${query}`, { pass }));
    if (!page) return;
    // The same page may have been asked for twice.
    setReading((now = current) =>
      now.lines[0]?.id === oldest.id ? { ...now, lines: [...page.lines, ...now.lines], more: page.more } : now,
    );
  }

  return {
    ...current,
    readEarlier,
    /** Keeps lines from sliding out of the window while they are being read. */
    hold: () => setReading(current),
    release: () => setReading(undefined),
  };
}
