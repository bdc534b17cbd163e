import { seatPath, useKeptSeats } from '@/browser/seats';
import { Section } from '@/ui/sections';
import { dayText } from '@/ui/time';
import { ChevronRight } from 'lucide-react';
import { SampleCall } from './sample-call';

const roleWords = { gm: 'Run by you, as', player: 'Playing as', watcher: 'Watching as' };

export function KeptTables() {
  const seats = useKeptSeats().flatMap(({ about, ...pass }) => (about ? [{ pass, ...about }] : []));
  if (seats.length === 0) return <SampleCall />;
  return (
    <Section title="Your tables">
      <ul className="stack gap-2">
        {seats.map(({ pass, tableName, game, name, role, at }) => (
          <li key={pass.token}>
            <a href={seatPath(pass)} className="card row hover:bg-sunk">
              <span className="grow">
                <span className="block truncate font-serif text-lg font-semibold">{tableName}</span>
                <span className="hint">
                  {roleWords[role]} <bdi>{name}</bdi> · {game} · {dayText(at)}
                </span>
              </span>
              <ChevronRight className="text-accent" />
            </a>
          </li>
        ))}
      </ul>
    </Section>
  );
}
