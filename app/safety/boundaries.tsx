import { ActButton } from '@/table/actions';
import { useIsGm, useView } from '@/table/table';
import { AddForm } from '@/table/text-forms';
import { Dialog } from '@/ui/dialog';
import { Section } from '@/ui/sections';
import type { Boundary } from '@plotpoint/protocol';
import { Trash2 } from 'lucide-react';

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
