import { later } from '@/browser/later';
import { useSeatStored } from '@/table/seat-storage';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { useOverlays } from '@/ui/overlays';
import { scrollIntoSight } from '@/ui/scroller';
import { dayText } from '@/ui/time';
import type { Id, View } from '@plotpoint/protocol';
import { limits } from '@plotpoint/rules';
import { X } from 'lucide-react';
import { useState } from 'react';

const RecapDialog = later(() => import('./recap'));

/** An evening that nobody ended is over once the table has been quiet for long enough. */
function lastFinished({ evenings, feed }: View, now: number) {
  const isQuiet = now - (feed.at(-1)?.at ?? now) > limits.eveningQuietMs;
  return evenings.findLast(({ endedAt }) => isQuiet || endedAt !== undefined);
}

/** The last evening, until this seat has read its recap or skipped it. */
export function useOfferedRecap() {
  const [arrivedAt] = useState(Date.now);
  const evening = useView((view) => lastFinished(view, arrivedAt));
  const [recapped, setRecapped] = useSeatStored<Id>('localStorage', 'recapped');
  return [evening?.id === recapped ? undefined : evening, setRecapped] as const;
}

/** Greets a seat that comes back with the recap of the last evening, once. */
export function LastEvening() {
  const { open } = useOverlays();
  const [evening, setRecapped] = useOfferedRecap();
  if (!evening) return null;
  return (
    <div ref={scrollIntoSight} className="card row bg-glow py-2 pr-1">
      <p className="grow font-serif text-lg leading-tight font-semibold">
        Last time <span className="hint block font-sans">{dayText(evening.startedAt)}</span>
      </p>
      <Button
        look="primary"
        onClick={() => {
          setRecapped(evening.id);
          open(<RecapDialog evening={evening} />);
        }}
      >
        Read the recap
      </Button>
      <Button look="quiet" icon={X} label="Skip the recap" onClick={() => setRecapped(evening.id)} />
    </div>
  );
}
