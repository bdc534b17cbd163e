import { Act, ActForm } from '@/table/actions';
import { useView } from '@/table/table';
import { Chip, Chips, toggled } from '@/ui/chips';
import { Submit } from '@/ui/form';
import { Dialog, useClose } from '@/ui/overlays';
import type { HandoutView } from '@plotpoint/protocol';
import { useState } from 'react';

export default function ShowDialog({ handout: { id, title, audience = [] } }: { handout: HandoutView }) {
  const close = useClose();
  const players = Object.values(useView((view) => view.seats)).filter(({ role }) => role === 'player');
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
          <Act order={{ type: 'showHandout', handout: id, to: [] }} onDone={close}>
            Take it back from everyone
          </Act>
        )}
      </ActForm>
    </Dialog>
  );
}
