import { later } from '@/browser/later';
import { BUILDING, returnedIn, TAKING, useBuildDraft } from '@/builder/build-draft';
import { useIsPending, useSend, useView } from '@/table/table';
import { ConfirmButton } from '@/ui/confirm';
import { OpenButton } from '@/ui/open-button';
import { Hammer } from 'lucide-react';
import type { ReactNode } from 'react';

const Builder = later(() => import('@/builder/builder'));

const Sign = ({ children, buttons }: { children: ReactNode; buttons?: ReactNode }) => (
  <div className="wrap rounded-lg bg-glow px-3 py-2">
    <p role="status" className="grow basis-48">
      {children}
    </p>
    <div className="wrap empty:hidden">{buttons}</div>
  </div>
);

/** Characters that are not in play yet: one on its way, a draft, and those that were sent back. */
export function Unfinished() {
  const [draft] = useBuildDraft();
  const send = useSend();
  const isBuilt = useIsPending(BUILDING);
  const isTaken = useIsPending(TAKING);
  const characters = useView((view) => view.characters);
  const you = useView((view) => view.you);
  if (isBuilt || isTaken) return <Sign>Your character is waiting to be sent, and will arrive once.</Sign>;
  return (
    <>
      {draft && (
        <Sign
          buttons={
            <OpenButton icon={Hammer} dialog={<Builder />}>
              Continue building
            </OpenButton>
          }
        >
          Your draft of <bdi className="font-semibold">{draft.name.trim() || 'a character'}</bdi> is kept.
        </Sign>
      )}
      {returnedIn({ characters, you }).map(({ id, name }) => (
        <Sign
          key={id}
          buttons={
            <>
              <OpenButton icon={Hammer} dialog={<Builder returned={id} />}>
                Mend it
              </OpenButton>
              <ConfirmButton
                look="quiet"
                question="Set this character aside?"
                consequence="It stays among the table’s retired characters, and is no longer offered to you."
                yes="Set it aside"
                onConfirm={() => send({ type: 'sitOut', character: id, sittingOut: true })}
              >
                Set aside
              </ConfirmButton>
            </>
          }
        >
          <bdi className="font-semibold">{name}</bdi> was not brought into play, and is back with you to mend.
        </Sign>
      ))}
    </>
  );
}
