import { Isolated } from '@/checks/isolated';
import { callTitle } from '@/checks/words';
import { ActButton } from '@/table/actions';
import { useSend, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { ConfirmButton } from '@/ui/confirm';
import { Section } from '@/ui/sections';
import { listed } from '@plotpoint/rules';
import { Pencil, Trash2 } from 'lucide-react';
import { CallAudience } from './call-audience';
import { adjustmentOf, calledBy, callOf } from './draft';
import { useCast, useCompose } from './use-draft';

export function SavedCalls() {
  const cast = useCast();
  const send = useSend();
  const compose = useCompose();
  const saved = useView((view) => view.savedCalls);
  if (saved.length === 0) return null;
  return (
    <Section title="Saved calls">
      <ul className="card divide-y py-1">
        {saved.map((draft) => {
          const { id } = draft;
          const call = callOf(cast, draft);
          const title = callTitle(cast.ruleset, draft);
          const who = draft.characters ? listed(calledBy(cast, draft).map(({ name }) => name)) : 'The party';
          return (
            <li key={id} className="row gap-0 py-1.5">
              <div className="min-w-0 grow">
                <p className="font-semibold">
                  <Isolated>{title}</Isolated>{' '}
                  <span className="hint block wrap-anywhere">
                    <Isolated>{[who || 'Nobody who is in play', draft.reason].filter(Boolean).join(' · ')}</Isolated>
                  </span>
                </p>
                <CallAudience secrecy={draft.secrecy} called={calledBy(cast, draft)} className="mt-0.5" />
              </div>
              <ConfirmButton
                look="quiet"
                icon={Trash2}
                label={`Delete ${title}`}
                question="Delete this saved call?"
                consequence={<Isolated>{`${title} cannot be brought back.`}</Isolated>}
                yes="Delete"
                onConfirm={() => send({ type: 'deleteCall', call: id })}
              />
              <Button
                look="quiet"
                icon={Pencil}
                label={`Adjust ${title}`}
                onClick={() => compose(adjustmentOf(draft))}
              />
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
