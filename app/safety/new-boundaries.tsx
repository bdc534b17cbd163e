import { useSeatStored } from '@/table/seat-storage';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import type { Id } from '@plotpoint/protocol';
import { Shield } from 'lucide-react';
import { useEffect } from 'react';

/** Stays in front of the GM until it has been read, since a line in a busy feed would not. */
export function NewBoundaries() {
  const boundaries = useView((view) => view.boundaries);
  const [read, setRead] = useSeatStored<Id[]>('localStorage', 'boundaries-read');
  const markRead = () => setRead(boundaries.map(({ id }) => id));
  const unread = boundaries.filter(({ id }) => read && !read.includes(id));
  // On a new device, those that are there already are not news.
  useEffect(() => {
    if (!read) markRead();
  });
  if (unread.length === 0) return null;
  return (
    <div className="row justify-center gap-3 border-b bg-glow px-3 py-2">
      <Shield className="text-xl" />
      <ul className="max-h-[25dvh] overflow-auto">
        {unread.map(({ id, kind, text }) => (
          <li key={id}>
            <strong>A new {kind}:</strong> <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
      <Button onClick={markRead}>Understood</Button>
    </div>
  );
}
