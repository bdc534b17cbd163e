import { ActButton } from '@/table/actions';
import { useRuleset } from '@/table/table';
import { OpenButton } from '@/ui/open-button';
import { statLabel } from '@plotpoint/rules';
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
  return (
    <section aria-label="A fight" className="stack gap-1">
      <div className="wrap text-sm">
        <ActButton icon={Swords} intention="start the fight" order={start}>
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
      <p className="hint">
        The party and the cast
        {stat && (
          <>
            , by <bdi>{statLabel(ruleset, stat)}</bdi>
          </>
        )}
        .
      </p>
      <NamesAudience fighters={cast} />
    </section>
  );
}
