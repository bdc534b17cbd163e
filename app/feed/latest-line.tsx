import { useView } from '@/table/table';
import { useState } from 'react';
import { FeedLine } from './feed-line';

/** On a phone the feed is out of sight, so its newest line shows here. */
export function LatestLine() {
  const line = useView((view) => view.feed.at(-1));
  const [first] = useState(line?.id);
  // The tray is already saying what matters more.
  const isCalled = useView((view) => view.you.role === 'player' && view.prompts.length > 0);
  if (!line || line.id === first || isCalled) return null;
  return (
    <ol
      aria-label="Latest"
      className="max-h-18 shrink-0 overflow-hidden border-t bg-sunk px-1 short:hidden [&:has(+section)]:hidden"
    >
      <FeedLine key={line.id} line={line} />
    </ol>
  );
}
