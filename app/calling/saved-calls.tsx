import { Act } from '@/table/actions';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Section } from '@/ui/sections';
import { difficultyText, listed, statLabel } from '@plotpoint/rules';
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
          const title = `${draft.stat ? statLabel(cast.ruleset, draft.stat) : 'A plain roll'} against ${difficultyText(cast.ruleset.dice !== null, draft.difficulty)}`;
          const who = draft.characters ? listed(calledBy(cast, draft).map(({ name }) => name)) : 'The party';
          return (
            <li key={id} className="row gap-0 py-1.5">
              <p className="grow font-semibold">
                {title}{' '}
                <span className="hint block">
                  {[who, draft.secrecy !== 'open' && draft.secrecy, draft.reason].filter(Boolean).join(' · ')}
                </span>
              </p>
              <Act look="quiet" icon={Trash2} label={`Delete ${title}`} order={{ type: 'deleteCall', call: id }} />
              <Button look="quiet" icon={Pencil} label={`Adjust ${title}`} onClick={() => compose(draft)} />
              {!('lacks' in call) && (
                <Act label={`Call ${title}`} className="ml-1" order={{ type: 'callCheck', ...call }}>
                  Call
                </Act>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
