import { ActButton } from '@/table/actions';
import { useRuleset } from '@/table/table';
import { withNames } from '@/ui/names';
import { OpenButton } from '@/ui/open-button';
import { listed, statLabel } from '@plotpoint/rules';
import { Dices, Swords } from 'lucide-react';
import { ArrangeDialog } from './arrange';
import { fieldsOf } from './lineup';
import { NamesAudience } from './names-audience';
import { useOpening } from './use-opening';

/** A scene with a cast starts its fight in one tap. */
export function StartFight() {
  const ruleset = useRuleset();
  const { cast, stat, lineup } = useOpening();
  if (cast.length === 0) {
    return (
      <OpenButton icon={Swords} className="self-start" dialog={<ArrangeDialog />}>
        Start a fight
      </OpenButton>
    );
  }
  const start = { type: 'setTurnOrder' as const, ...fieldsOf(lineup), was: [] };
  const foes = lineup.map((turn) => cast.filter(({ id }) => turn.includes(id))).filter(({ length }) => length > 0);
  return (
    <section aria-label="A fight" className="card stack gap-2">
      <p className="text-sm">
        {withNames((isolate) => {
          const names = foes.map((turn) => isolate(turn[0]?.name ?? '') + (turn.length > 1 ? ` × ${turn.length}` : ''));
          const sorted = stat ? `, in order of ${isolate(statLabel(ruleset, stat))}` : '';
          return `The party against ${listed(names)}${sorted}.`;
        })}
      </p>
      <NamesAudience fighters={cast} />
      <div className="wrap text-sm">
        <ActButton icon={Swords} className="grow" intention="start the fight" order={start}>
          Start the fight
        </ActButton>
        {ruleset.dice && (
          <ActButton icon={Dices} intention="start the fight" order={{ ...start, initiative: { stat, roll: true } }}>
            Roll initiative
          </ActButton>
        )}
        <OpenButton look="quiet" dialog={<ArrangeDialog />}>
          Arrange first
        </OpenButton>
      </div>
    </section>
  );
}
