import { ActButton } from '@/table/actions';
import { useSeatStored } from '@/table/seat-storage';
import { useIsGm, useView } from '@/table/table';
import { AddForm } from '@/table/text-forms';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Section } from '@/ui/sections';
import type { Boundary, Id } from '@plotpoint/protocol';
import { Shield, Trash2 } from 'lucide-react';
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

export const BoundariesDialog = () => (
  <Dialog title="Lines and veils">
    <p>
      Anyone can add to these lists, and nobody learns who did. The same goes for the raised hand at the top, which
      pauses the game.
    </p>
    <Boundaries kind="line" title="Lines" means="Left out of the story altogether." />
    <Boundaries kind="veil" title="Veils" means="May happen, but out of sight." />
  </Dialog>
);

function Boundaries({ kind, title, means }: { kind: Boundary['kind']; title: string; means: string }) {
  const isGm = useIsGm();
  const boundaries = useView((view) => view.boundaries).filter((boundary) => boundary.kind === kind);
  return (
    <Section title={title}>
      <p className="hint">{means}</p>
      <ul className="card divide-y py-0 empty:hidden">
        {boundaries.map(({ id, text }) => (
          <li key={id} className="target row">
            <span className="typed grow py-1">{text}</span>
            {isGm && (
              <ActButton
                look="quiet"
                icon={Trash2}
                label={`Remove ${text}`}
                order={{ type: 'removeBoundary', boundary: id }}
              />
            )}
          </li>
        ))}
      </ul>
      <AddForm
        label={`A new ${kind}`}
        thing={kind}
        path="text"
        placeholder={`Add a ${kind}`}
        orderFor={(text) => ({ type: 'addBoundary', kind, text })}
      />
    </Section>
  );
}
