import { Face } from '@/pictures/portrait';
import { ailmentsOf, HealthMark } from '@/sheet/health-mark';
import { useCharacter, useRuleset, useView } from '@/table/table';
import { Section } from '@/ui/sections';
import type { Fight, Fighter } from '@plotpoint/protocol';
import { statLabel } from '@plotpoint/rules';
import { Check, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { turnsOf } from './lineup';
import { nameIn } from './turn-text';

/** The fight as a player follows it. */
export default function TurnOrder() {
  const fight = useView((view) => view.fight);
  return (
    fight && (
      <Section title={`Round ${fight.round}`}>
        <Fighters fight={fight} row={(fighter) => <FighterRow fight={fight} fighter={fighter} />} />
      </Section>
    )
  );
}

/** A bar down the side joins those who share a turn. */
export const Fighters = ({ fight, row }: { fight: Fight; row: (fighter: Fighter) => ReactNode }) => (
  <ol aria-label="Turn order" className="card p-1">
    {turnsOf(fight).flatMap((turn) =>
      turn.map((fighter, index) => (
        <li
          key={fighter.id}
          aria-current={fight.acting.includes(fighter.id)}
          className={`relative flex min-h-12 items-center gap-1 pointer-fine:min-h-10.5 aria-[current=true]:bg-glow ${index === 0 ? 'rounded-t-lg' : ''} ${index === turn.length - 1 ? 'rounded-b-lg' : ''}`}
        >
          {turn.length > 1 && (
            <span
              className={`absolute left-0 w-0.5 bg-edge ${index === 0 ? 'top-2' : 'top-0'} ${index === turn.length - 1 ? 'bottom-2' : 'bottom-0'}`}
            />
          )}
          {row(fighter)}
          {index > 0 && <span className="sr-only">, shares the turn above</span>}
        </li>
      )),
    )}
  </ol>
);

interface RowProps {
  fight: Fight;
  fighter: Fighter;
  /** Whether the arrow points at it, if not just when it has the turn. */
  isNext?: boolean;
  /** In place of what it has declared, or of its ailments. */
  note?: ReactNode;
  /** What players call it, where that is not its name. */
  label?: string;
  /** The row shows its wounds elsewhere. */
  hasGauge?: boolean;
}

export function FighterRow(props: RowProps) {
  const { fight, fighter, isNext = fight.acting.includes(fighter.id), note, label, hasGauge } = props;
  const ruleset = useRuleset();
  const { id, name, health, acted } = fighter;
  const character = useCharacter(id);
  const declared = fight.declared.find((each) => each.character === id);
  const isDown = health === 'down';
  const ailments = character && (hasGauge || isDown ? character.conditions : ailmentsOf(ruleset, character));
  const marks = [...(ailments ?? []), ...(label === undefined ? [] : [`“${label}”`])].join(', ');
  const aim = declared && (
    <>
      aims at <bdi>{nameIn(fight, declared.target)}</bdi> with <bdi>{statLabel(ruleset, declared.stat)}</bdi>
    </>
  );
  return (
    <>
      <span className="ml-0.5 grid w-4 shrink-0 place-items-center">
        {isNext && <ChevronRight className="text-accent" strokeWidth={3} />}
        {acted && !isDown && (
          <Check className="text-sm text-soft" role="img" aria-hidden={false} aria-label="has acted" />
        )}
      </span>
      <Face id={id} name={name} className={`mr-1 size-8 ${isDown ? 'opacity-50 grayscale' : ''}`} />
      <span className="flex-1 leading-tight">
        <bdi className={`block truncate text-left font-serif font-semibold ${isDown ? 'text-soft line-through' : ''}`}>
          {name}
        </bdi>{' '}
        <span className="block truncate text-xs text-soft" title={marks}>
          {note ?? aim ?? <bdi>{marks}</bdi>}
        </span>
      </span>
      {!hasGauge && (
        <span className="flex shrink-0 pr-2">
          <HealthMark health={health} />
        </span>
      )}
    </>
  );
}
