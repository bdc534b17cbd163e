import { CallTitle } from '@/checks/titles';
import { callTitle } from '@/checks/words';
import { ActButton } from '@/table/actions';
import { useSend, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { ConfirmButton } from '@/ui/confirm';
import { Names } from '@/ui/names';
import { Section } from '@/ui/sections';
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
          const called = calledBy(cast, draft);
          return (
            <li key={id} className="row gap-0 py-1.5">
              <div className="min-w-0 grow">
                <p className="font-semibold">
                  <CallTitle call={draft} />{' '}
                  <span className="hint block wrap-anywhere">
                    {draft.characters ? <Names names={called.map(({ name }) => name)} /> : 'The party'}
                    {called.length === 0 && draft.characters && 'Nobody who is in play'}
                    {draft.reason && (
                      <>
                        {' '}
                        · <bdi>{draft.reason}</bdi>
                      </>
                    )}
                  </span>
                </p>
                <CallAudience secrecy={draft.secrecy} called={called} brief className="mt-0.5" />
              </div>
              <ConfirmButton
                look="quiet"
                icon={Trash2}
                label={`Delete ${title}`}
                question="Delete this saved call?"
                consequence={
                  <>
                    <CallTitle call={draft} /> cannot be brought back.
                  </>
                }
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
