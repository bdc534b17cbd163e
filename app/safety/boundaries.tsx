import { Act, ActForm } from '@/table/actions';
import { useIsGm, useView } from '@/table/table';
import { TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Dialog } from '@/ui/overlays';
import { Section } from '@/ui/sections';
import type { Boundary } from '@plotpoint/protocol';
import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';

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
  const [text, setText] = useState('');
  return (
    <Section title={title}>
      <p className="hint">{means}</p>
      <ul className="card divide-y py-0 empty:hidden">
        {boundaries.map(({ id, text }) => (
          <li key={id} className="target row">
            <span className="typed grow py-1">{text}</span>
            {isGm && (
              <Act
                look="quiet"
                icon={Trash2}
                label={`Remove ${text}`}
                order={{ type: 'removeBoundary', boundary: id }}
              />
            )}
          </li>
        ))}
      </ul>
      <ActForm className="row" order={{ type: 'addBoundary', kind, text }} onDone={() => setText('')}>
        <TextField
          bare
          label={`A new ${kind}`}
          placeholder={`Add a ${kind}`}
          className="grow"
          required
          value={text}
          onChange={setText}
        />
        <Submit look="plain" icon={Plus} label={`Add the ${kind}`} />
      </ActForm>
    </Section>
  );
}
