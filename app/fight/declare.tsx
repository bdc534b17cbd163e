import { StatSelect } from '@/calling/stat-picker';
import { Face } from '@/pictures/portrait';
import { HealthMark } from '@/sheet/health-mark';
import { ActButton } from '@/table/actions';
import { useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Dialog, useClose } from '@/ui/dialog';
import { Empty, Fold } from '@/ui/sections';
import { attemptText, type Fighter, type Id } from '@plotpoint/protocol';
import { fightingStat, termsFor, type Stat } from '@plotpoint/rules';
import { useState } from 'react';

/** A player says whom they go for, and with what. The GM accepts it with one tap when the turn comes. */
export default function DeclareDialog({ id }: { id: Id }) {
  const { ruleset, characters, fight } = useView((view) => view);
  const close = useClose();
  const [chosen, choose] = useState<Stat>();
  const character = characters[id];
  if (!character || !fight?.order.some((fighter) => fighter.id === id)) {
    return (
      <Dialog title="Pick a target">
        <Empty>The fight is over for now.</Empty>
      </Dialog>
    );
  }

  const declared = fight.declared.find((each) => each.character === id);
  const stat = fightingStat(ruleset, character, chosen ?? declared?.stat ?? character.attacksWith);
  const others = fight.order.filter((fighter) => fighter.id !== id && fighter.health !== 'down');
  const allies = others.filter((fighter) => characters[fighter.id]?.seat !== undefined);
  const foes = others.filter((fighter) => !allies.includes(fighter));
  const buttonFor = ({ id: target, name, health }: Fighter) => (
    <ActButton
      key={target}
      label={`Attack ${name}${health === 'hurt' ? ', hurt' : ''}`}
      aria-current={target === declared?.target}
      className="justify-start! aria-[current=true]:bg-glow *:grow"
      order={{ type: 'declareAttack', character: id, target, stat }}
      onDone={close}
    >
      <span className="row">
        <Face id={target} name={name} className="size-8" />
        <bdi className="grow truncate text-left font-serif text-lg">{name}</bdi> <HealthMark health={health} />
      </span>
    </ActButton>
  );
  return (
    <Dialog title="Pick a target">
      <StatSelect
        label="Attack with"
        hint={attemptText(ruleset, termsFor(ruleset, character, stat), undefined)}
        none="Your usual"
        ruleset={ruleset}
        characters={[character]}
        value={stat}
        onChange={choose}
      />
      <div className="stack gap-1.5">
        <Audience>Everyone sees it, and the {ruleset.words.referee} accepts it</Audience>
        {(foes.length > 0 ? foes : allies).map(buttonFor)}
        {others.length === 0 && <Empty>Nobody else is standing.</Empty>}
        {foes.length > 0 && allies.length > 0 && <Fold title="One of the party">{allies.map(buttonFor)}</Fold>}
      </div>
      {declared && (
        <ActButton look="quiet" order={{ type: 'declareAttack', character: id, target: null }} onDone={close}>
          Take it back
        </ActButton>
      )}
    </Dialog>
  );
}
