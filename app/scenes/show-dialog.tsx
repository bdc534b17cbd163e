import { ActButton, ActForm } from '@/table/actions';
import { useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Chip, Chips, toggled } from '@/ui/chips';
import { Clash } from '@/ui/clash';
import { Dialog, useClose } from '@/ui/dialog';
import { useEdits } from '@/ui/edits';
import { Submit } from '@/ui/form';
import { isolated } from '@/ui/names';
import { Empty } from '@/ui/sections';
import { playersOf, type HandoutView, type Id } from '@plotpoint/protocol';
import { useState } from 'react';
import { holdersOf } from './handout';

export default function ShowDialog({ id }: { id: Id }) {
  const handout = useView((view) => view.handouts[id]);
  return (
    <Dialog title={handout ? `Show “${isolated(handout.title)}”` : 'Show'}>
      {handout ? <ShowForm handout={handout} /> : <Empty>Someone else has deleted it.</Empty>}
    </Dialog>
  );
}

function ShowForm({ handout: { id, audience = [] } }: { handout: HandoutView }) {
  const close = useClose();
  const seats = useView((view) => view.seats);
  const edits = useEdits({ to: audience === 'all' ? audience : audience.filter((seat) => seats[seat]) });
  // What nobody has yet is offered to everyone, until anyone makes a choice. What was lately taken back is not.
  const wasShown = useView(({ feed }) => feed.some((line) => line.kind === 'handout' && line.handout === id));
  const [isOffered, setOffered] = useState(audience.length === 0 && !wasShown);
  if (isOffered && audience.length > 0) setOffered(false);
  const to = isOffered ? 'all' : edits.values.to;
  function pick(next: typeof to) {
    setOffered(false);
    edits.change({ to: next });
  }
  const holders = holdersOf(to, seats);
  return (
    <ActForm
      order={{ type: 'showHandout', handout: id, to, was: edits.was.to ?? audience }}
      unless={edits.clashes.length > 0 && 'Say first whose choice stands.'}
    >
      <Chips label="To" path="to">
        <Chip on={to === 'all'} onClick={() => pick('all')}>
          Everyone
        </Chip>
        {playersOf(seats).map((seat) => (
          <Chip
            key={seat.id}
            on={to !== 'all' && to.includes(seat.id)}
            onClick={() => pick(toggled(to === 'all' ? [] : to, seat.id))}
          >
            {seat.name}
          </Chip>
        ))}
      </Chips>
      <Clash edits={edits}>It is now shown to {holdersOf(audience, seats) || 'nobody'}.</Clash>
      <Audience secret={to !== 'all'}>
        {holders ? `For ${holders}${to === 'all' ? '' : ' only'}` : 'For nobody'}
      </Audience>
      <Submit disabled={to.length === 0 && audience.length === 0}>
        {to.length === 0 && audience.length > 0 ? 'Take it back' : 'Show it'}
      </Submit>
      {audience.length > 0 && to.length > 0 && (
        <ActButton order={{ type: 'showHandout', handout: id, to: [] }} onDone={close}>
          Take it back from everyone
        </ActButton>
      )}
    </ActForm>
  );
}
