import { ActButton, ActForm } from '@/table/actions';
import { useView } from '@/table/table';
import { Chip, Chips, toggled } from '@/ui/chips';
import { Dialog, useClose } from '@/ui/dialog';
import { Submit } from '@/ui/form';
import { playersOf, type HandoutView } from '@plotpoint/protocol';
import { useState } from 'react';

export default function ShowDialog({ handout: { id, title, audience = [] } }: { handout: HandoutView }) {
  const close = useClose();
  const players = playersOf(useView((view) => view.seats));
  const [picked, setPicked] = useState(
    audience === 'all' ? [] : audience.filter((seat) => players.some(({ id }) => id === seat)),
  );
  return (
    <Dialog title={`Show “${title}”`}>
      <ActForm order={{ type: 'showHandout', handout: id, to: picked.length > 0 ? picked : 'all' }}>
        <Chips label="To">
          <Chip on={picked.length === 0} onClick={() => setPicked([])}>
            Everyone
          </Chip>
          {players.map((seat) => (
            <Chip key={seat.id} on={picked.includes(seat.id)} onClick={() => setPicked(toggled(picked, seat.id))}>
              {seat.name}
            </Chip>
          ))}
        </Chips>
        <Submit>Show it</Submit>
        {audience.length > 0 && (
          <ActButton order={{ type: 'showHandout', handout: id, to: [] }} onDone={close}>
            Take it back from everyone
          </ActButton>
        )}
      </ActForm>
    </Dialog>
  );
}
