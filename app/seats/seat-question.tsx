import { ActButton } from '@/table/actions';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Dialog, useClose } from '@/ui/dialog';
import { Toggle } from '@/ui/fields';
import { withNames } from '@/ui/names';
import { linkedBy, type Order } from '@plotpoint/protocol';
import { listed } from '@plotpoint/rules';
import { useState } from 'react';

interface Props {
  order: Extract<Order, { type: 'removeSeat' | 'setRole' }>;
  question: string;
  consequence: string;
  yes: string;
  onDone?: () => void;
}

/** Confirms a change of a seat. Someone who has been a GM may have kept the links that they made, so those can end too. */
export function SeatQuestion({ order, question, consequence, yes, onDone }: Props) {
  const close = useClose();
  const seats = useView((view) => view.seats);
  const own = useView((view) => view.you.seat);
  const isLeaving = order.seat !== own && (order.type === 'removeSeat' || order.role === 'player');
  // A screen that does not name its maker may be any GM's, and no player's.
  const seen = linkedBy(seats, order.seat).filter(
    ({ id, linkBy }) => isLeaving && id !== own && (linkBy !== undefined || seats[order.seat]?.role === 'gm'),
  );
  const [endLinks, setEndLinks] = useState(true);
  return (
    <Dialog title={question}>
      <p>{consequence}</p>
      {seen.length > 0 && (
        <Toggle
          label="Also end the links that they have seen"
          hint={withNames(
            (isolate) =>
              `Otherwise they can still open: ${listed(seen.map(({ name }) => isolate(name)))}. A screen is then paired again, and a player asks for their seat back.`,
          )}
          value={endLinks}
          onChange={setEndLinks}
        />
      )}
      <div className="wrap justify-end">
        <Button data-first onClick={close}>
          Cancel
        </Button>
        <ActButton
          look="danger"
          order={{ ...order, endLinks: endLinks && seen.length > 0 }}
          onDone={() => {
            close();
            onDone?.();
          }}
        >
          {yes}
        </ActButton>
      </div>
    </Dialog>
  );
}
