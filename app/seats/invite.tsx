import { useSeatStored } from '@/table/seat-storage';
import { useSend, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog } from '@/ui/dialog';
import { Toggle } from '@/ui/fields';
import { useOverlays } from '@/ui/overlays';
import { playersOf } from '@plotpoint/protocol';
import { KeyRound, X } from 'lucide-react';
import { OwnSeatDialog } from './own-seat';
import { ShareLink } from './share-link';

const JoinLink = () => (
  <ShareLink isInvite label="Join link" path={`/join/${useView((view) => view.table.invite ?? '')}`} />
);

export function InviteDialog() {
  const send = useSend();
  const isLocked = useView((view) => view.table.locked);
  return (
    <Dialog title="Invite players">
      <JoinLink />
      <Toggle
        label="Lock the table to newcomers"
        hint="Those who have a seat can still come back."
        value={isLocked}
        onChange={(locked) => send({ type: 'changeSettings', locked })}
      />
      <ConfirmButton
        look="quiet"
        question="Replace the join link?"
        consequence="The old link stops working. Everyone who has a seat keeps it."
        yes="Replace it"
        onConfirm={() => send({ type: 'replaceInvite' })}
      >
        Replace the join link
      </ConfirmButton>
    </Dialog>
  );
}

/** A new table's first steps: bring in the players, and keep the way back in. */
export function FirstSteps() {
  const { open } = useOverlays();
  const isAlone = useView((view) => playersOf(view.seats).length === 0);
  const [isUrged, setUrged] = useSeatStored<boolean>('localStorage', 'urged');
  return (
    <>
      {isAlone && (
        <section className="card stack">
          <div>
            <h2 className="text-xl">Invite your players</h2>
            <p className="hint">They scan the code or open the link, type a name, and are in.</p>
          </div>
          <JoinLink />
        </section>
      )}
      {!isUrged && (
        <div className="row gap-1 rounded-xl bg-glow py-1 pr-1 pl-3 text-sm">
          <p className="grow">Keep your seat link. It is your way back in from another browser.</p>
          <Button
            icon={KeyRound}
            onClick={() => {
              setUrged(true);
              open(<OwnSeatDialog />);
            }}
          >
            My link
          </Button>
          <Button look="quiet" icon={X} label="Not now" onClick={() => setUrged(true)} />
        </div>
      )}
    </>
  );
}
