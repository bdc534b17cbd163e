import { useTable, useView, viewIn } from '@/table/table';
import { useEffect, useState } from 'react';
import { sentencesBetween } from './sentences';

const MOST_SPOKEN = 10;

/** What a screen reader says aloud. */
export function Speech() {
  const { link } = useTable();
  const [spoken, setSpoken] = useState<{ key: number; sentence: string; line?: string }[]>([]);
  const removedLines = useView((view) => view.removedLines);
  useEffect(() => {
    let known = viewIn(link.state);
    let count = 0;
    return link.subscribe(() => {
      const view = viewIn(link.state);
      const fresh = sentencesBetween(known, view).map((said) => ({ key: count++, ...said }));
      known = view;
      if (fresh.length > 0) setSpoken((old) => [...old, ...fresh].slice(-MOST_SPOKEN));
    });
  }, [link]);
  return (
    <div role="log" aria-label="Announcements" className="sr-only top-0">
      {spoken
        .filter(({ line = '' }) => !removedLines.includes(line))
        .map(({ key, sentence }) => (
          <p key={key}>{sentence}</p>
        ))}
    </div>
  );
}
