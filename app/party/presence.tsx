import { useView } from '@/table/table';
import { Section } from '@/ui/sections';
import type { Id } from '@plotpoint/protocol';

/** A seat's name, with a full dot while it is connected and a hollow one while it is away. */
export function Presence({ seat }: { seat: Id }) {
  const name = useView((view) => view.seats[seat]?.name);
  const isHere = useView((view) => view.online.includes(seat));
  return (
    <span className="hint relative inline-flex max-w-full items-center gap-1.5">
      <span className={`size-2 shrink-0 rounded-full border ${isHere ? 'border-good bg-good' : 'border-edge'}`} />
      <bdi className="max-w-[85%] shrink-0 truncate">{name}</bdi>{' '}
      <span className={isHere ? 'sr-only' : 'truncate italic @max-[6rem]:sr-only'}>
        {isHere ? 'connected' : 'away'}
      </span>
    </span>
  );
}

export function AtTheTable() {
  const seats = Object.values(useView((view) => view.seats)).filter(({ role }) => role !== 'watcher');
  const { referee } = useView((view) => view.ruleset.words);
  return (
    <Section title="At the table">
      <ul aria-label="At the table" className="wrap gap-x-4">
        {seats.map(({ id, role }) => (
          <li key={id} className="row gap-1">
            <Presence seat={id} /> {role === 'gm' && <span className="hint shrink-0">({referee})</span>}
          </li>
        ))}
      </ul>
    </Section>
  );
}
