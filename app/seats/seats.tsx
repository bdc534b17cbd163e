import { ask } from '@/browser/api';
import { overlayPath, seatPath } from '@/browser/seats';
import { Presence } from '@/party/presence';
import { useAccepted, useRuleset, useTable, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog, useClose } from '@/ui/dialog';
import { OpenButton } from '@/ui/open-button';
import { useOverlays } from '@/ui/overlays';
import { Badge, Section } from '@/ui/sections';
import type { Id, Seat, Seated } from '@plotpoint/protocol';
import { MonitorPlay, Radio, Tv } from 'lucide-react';
import { RenameSeat } from './own-seat';
import { PairDialog } from './pair-screen';
import { SeatQuestion } from './seat-question';
import { ShareLink } from './share-link';

/** Asks for a link that the server gives only once, and shows it. */
function useNewLink() {
  const { pass } = useTable();
  const accepted = useAccepted();
  const { open } = useOverlays();
  return async (path: string, title: string, advice: string, pathOf = seatPath) => {
    const seated = await accepted(ask<Seated>(path, { pass, method: 'POST' }));
    if (!seated) return;
    open(
      <Dialog title={title}>
        <p>{advice} It is shown only this once.</p>
        <ShareLink label={title} path={pathOf(seated)} />
      </Dialog>,
    );
  };
}

export function SeatsDialog() {
  const newLink = useNewLink();
  const seats = Object.values(useView((view) => view.seats));
  return (
    <Dialog title="Seats and screens">
      <SeatList seats={seats.filter(({ role }) => role !== 'watcher')} />
      <Section title="Shared screens">
        <p className="hint">The stage, for a television or a stream. It shows only what is public.</p>
        <SeatList seats={seats.filter(({ role }) => role === 'watcher')} />
        <OpenButton icon={Tv} dialog={<PairDialog />}>
          Pair a television
        </OpenButton>
        <Button
          icon={MonitorPlay}
          onClick={() => newLink('/screens', 'Shared screen link', 'Open this link on the screen.')}
        >
          Add a shared screen
        </Button>
        <Button
          icon={Radio}
          onClick={() =>
            newLink(
              '/screens',
              'Stream overlay link',
              'Make this a browser source of 1920 by 1080 in your streaming program.',
              overlayPath,
            )
          }
        >
          Add a stream overlay
        </Button>
      </Section>
    </Dialog>
  );
}

function SeatList({ seats }: { seats: Seat[] }) {
  const { words } = useRuleset();
  return (
    <ul className="card divide-y py-0 pr-1 empty:hidden">
      {seats.map(({ id, name, role }) => (
        <li key={id} className="row py-1">
          <Presence seat={id} /> {role === 'gm' && <Badge>{words.referee}</Badge>}
          <OpenButton look="quiet" className="ml-auto" label={`Manage ${name}`} dialog={<SeatDialog id={id} />}>
            Manage
          </OpenButton>
        </li>
      ))}
    </ul>
  );
}

function SeatDialog({ id }: { id: Id }) {
  const { referee } = useRuleset().words;
  const close = useClose();
  const newLink = useNewLink();
  const seat = useView((view) => view.seats[id]);
  const isOwn = useView((view) => view.you.seat === id);
  if (!seat) return null;
  const { name, role } = seat;
  const change = role === 'gm' ? 'Make a player' : `Make a co-${referee}`;
  const removal = role === 'watcher' ? 'Revoke' : 'Remove';
  return (
    <Dialog title={name}>
      <RenameSeat seat={id} label="Name" />
      {role !== 'watcher' && (
        <OpenButton
          dialog={
            <SeatQuestion
              order={{ type: 'setRole', seat: id, role: role === 'gm' ? 'player' : 'gm' }}
              question={`${change} of ${name}?`}
              consequence={
                role === 'gm'
                  ? 'They no longer see the table’s secrets.'
                  : 'They see every secret, and can do all that you can.'
              }
              yes={change}
            />
          }
        >
          {change}
        </OpenButton>
      )}
      {!isOwn && (
        <>
          <ConfirmButton
            question={`A new link for ${name}?`}
            consequence="Every device that has this seat is shut out until it opens the new link."
            yes="Issue it"
            onConfirm={() => newLink(`/seats/${id}/link`, 'New seat link', `Give this to ${name} alone.`)}
          >
            Issue a new seat link
          </ConfirmButton>
          <OpenButton
            look="danger"
            dialog={
              <SeatQuestion
                order={{ type: 'removeSeat', seat: id }}
                question={`${removal} ${name}?`}
                consequence={
                  role === 'watcher'
                    ? 'Its link stops working at once.'
                    : 'They are shut out at once, and their characters pass to you. Replace the join link too, or they can join again.'
                }
                yes={removal}
                onDone={close}
              />
            }
          >
            {removal} this {role === 'watcher' ? 'screen' : 'seat'}
          </OpenButton>
        </>
      )}
    </Dialog>
  );
}
