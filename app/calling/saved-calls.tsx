import { callTitle } from '@/checks/words';
import { ActButton } from '@/table/actions';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Section } from '@/ui/sections';
import { listed } from '@plotpoint/rules';
import { Pencil, Trash2 } from 'lucide-react';
import { calledBy, callOf } from './draft';
import { useCast, useCompose } from './use-draft';

export function SavedCalls() {
  const cast = useCast();
  const compose = useCompose();
  const saved = useView((view) => view.savedCalls);
  if (saved.length === 0) return null;
  return (
    <Section title="Saved calls">
      <ul className="card divide-y py-1">
        {saved.map(({ id, ...draft }) => {
          const call = callOf(cast, draft);
          const title = callTitle(cast.ruleset, draft);
          const who = draft.characters ? listed(calledBy(cast, draft).map(({ name }) => name)) : 'The party';
          return (
            <li key={id} className="row gap-0 py-1.5">
              <p className="grow font-semibold">
                {title}{' '}
                <span className="hint block">
                  {[who, draft.secrecy !== 'open' && draft.secrecy, draft.reason].filter(Boolean).join(' · ')}
                </span>
              </p>
              <ActButton
                look="quiet"
                icon={Trash2}
                label={`Delete ${title}`}
                order={{ type: 'deleteCall', call: id }}
              />
              <Button look="quiet" icon={Pencil} label={`Adjust ${title}`} onClick={() => compose(draft)} />
              {!('lacks' in call) && (
                <ActButton label={`Call ${title}`} className="ml-1" order={{ type: 'callCheck', ...call }}>
                  Call
                </ActButton>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
