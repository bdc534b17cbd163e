import { forgetSeat, recoverSeats, seatPath, useKeptSeats, type KeptSeat } from '@/browser/seats';
import { ForgetQuestion } from '@/seats/shut-out';
import { Button } from '@/ui/button';
import { Badge, Section } from '@/ui/sections';
import { dayText } from '@/ui/time';
import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { SampleCall } from './sample-call';

const roleWords = { gm: 'Run by you, as', player: 'Playing as', watcher: 'Watching as' };

export function KeptTables() {
  useEffect(() => void recoverSeats(), []);
  // A seat that was made a moment before its page was closed has never been opened, and is the only way in.
  const seats = useKeptSeats().filter(({ about, isShut }) => about ?? !isShut);
  if (seats.length === 0) return <SampleCall />;
  return (
    <Section title="Your tables">
      <ul className="stack gap-2">
        {seats.map((seat) => (
          <KeptTable key={seat.token} seat={seat} />
        ))}
      </ul>
    </Section>
  );
}

function KeptTable({ seat }: { seat: KeptSeat }) {
  const [isAsking, setAsking] = useState(false);
  const { about, isShut } = seat;
  const title = about?.tableName ?? 'A table that you have not opened yet';
  return (
    <li className="card stack gap-0 p-1">
      <div className="row gap-0">
        <a href={seatPath(seat)} className="target grow rounded-lg p-2 hover:bg-sunk">
          <bdi className="block truncate text-left font-serif text-lg font-semibold">{title}</bdi>
          {about && (
            <span className="hint">
              {roleWords[about.role]} <bdi>{about.name}</bdi> · {about.game} · {dayText(about.at)}{' '}
              {isShut && <Badge>did not open last time</Badge>}
            </span>
          )}
        </a>
        <Button look="quiet" icon={X} label={`Forget ${title}`} onClick={() => setAsking(!isAsking)} />
      </div>
      {isAsking && <ForgetQuestion onYes={() => forgetSeat(seat)} onNo={() => setAsking(false)} />}
    </li>
  );
}
