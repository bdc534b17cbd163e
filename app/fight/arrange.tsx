import { StatSelect } from '@/calling/stat-picker';
import { useAtHand } from '@/party/at-hand';
import { FindCharacter } from '@/party/find-character';
import { ActForm } from '@/table/actions';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Chip, Chips } from '@/ui/chips';
import { Clash } from '@/ui/clash';
import { Dialog } from '@/ui/dialog';
import { useEdits } from '@/ui/edits';
import { Toggle } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Names } from '@/ui/names';
import { inPlayOf, type Id } from '@plotpoint/protocol';
import { ratingOf, scoreText, termsFor, type Stat } from '@plotpoint/rules';
import { ArrowDown, ArrowUp, Link, Unlink } from 'lucide-react';
import { useState } from 'react';
import { fieldsOf, keepingOnly, sortedBy, turnsOf, withFighter, type Lineup } from './lineup';
import { NamesAudience } from './names-audience';
import { useOpening } from './use-opening';

export function ArrangeDialog() {
  const { ruleset, characters, fight } = useView((view) => view);
  const opening = useOpening();
  const atHand = useAtHand();
  const [stat, setStat] = useState(fight ? undefined : opening.stat);
  const [rolls, setRolls] = useState(false);
  const [isEmptied, setEmptied] = useState(false);
  const inForce = {
    order: fight?.order.map(({ id }) => id) ?? [],
    lineup: fight ? turnsOf(fight).map((turn) => turn.map(({ id }) => id)) : [],
  };
  const edits = useEdits({ fight: inForce });
  const lineup = keepingOnly(
    edits.changes.fight?.lineup ?? (fight || isEmptied ? inForce.lineup : opening.lineup),
    (id) => characters[id]?.status === 'ready',
  );
  const order = lineup.flat();

  /** With a stat it stays sorted, and without one it is the GM's own order. */
  function arrange(next: Lineup, by: Stat | undefined) {
    const sorted = sortedBy(ruleset, characters, next, by);
    setStat(by);
    setEmptied(next.length === 0);
    edits.change({ fight: { order: sorted.flat(), lineup: sorted } });
  }
  const toggle = (id: Id) =>
    arrange(
      order.includes(id) ? keepingOnly(lineup, (other) => other !== id) : withFighter(characters, lineup, id),
      stat,
    );

  const inPlay = inPlayOf(characters);
  const fighters = order.flatMap((id) => characters[id] ?? []);
  const listed = inPlay.filter((each) => each.seat !== undefined || atHand.includes(each) || order.includes(each.id));
  return (
    <Dialog title="Turn order">
      <ActForm
        intention="arrange the fight"
        order={{
          type: 'setTurnOrder',
          ...fieldsOf(lineup),
          initiative: rolls ? { stat, roll: true } : undefined,
          was: edits.was.fight?.order ?? inForce.order,
        }}
        unless={edits.clashes.length > 0 && 'Say first whose order stands.'}
      >
        <Chips label="Who fights" path="characters">
          {listed.map(({ id, name }) => (
            <Chip key={id} on={order.includes(id)} onClick={() => toggle(id)}>
              {name}
            </Chip>
          ))}
          {listed.length < inPlay.length && (
            <FindCharacter inline label="Someone else" exclude={listed.map(({ id }) => id)} onPick={toggle} />
          )}
        </Chips>
        <StatSelect
          label="Sort by"
          path="initiative.stat"
          none="Your own order"
          ruleset={ruleset}
          characters={fighters}
          value={stat}
          onChange={(by) => {
            if (by) opening.keep(by);
            arrange(lineup, by);
          }}
        />
        {ruleset.dice && (
          <Toggle
            label="Roll initiative"
            hint="Each turn rolls once, with that stat."
            value={rolls}
            onChange={setRolls}
          />
        )}
        <ol className="card divide-y py-0 pr-1 empty:hidden">
          {lineup.map((turn, index) => (
            <Turn key={turn[0]} {...{ lineup, index, stat }} onChange={(next) => arrange(next, undefined)} />
          ))}
        </ol>
        {fight && <p className="hint">Everyone still gets exactly one turn in this round.</p>}
        <Clash edits={edits}>
          {fight ? (
            <>
              The order is now <Names names={fight.order.map(({ name }) => name)} />.
            </>
          ) : (
            'The fight has ended.'
          )}
        </Clash>
        <NamesAudience fighters={fighters} />
        <Submit disabled={order.length === 0}>{fight ? 'Use this order' : 'Start the fight'}</Submit>
      </ActForm>
    </Dialog>
  );
}

interface TurnProps {
  lineup: Lineup;
  index: number;
  stat: Stat | undefined;
  onChange: (lineup: Lineup) => void;
}

function Turn({ lineup, index, stat, onChange }: TurnProps) {
  const { ruleset, characters } = useView((view) => view);
  const [turn = [], before] = [lineup[index], lineup[index - 1]];
  const [first, ...others] = turn.flatMap((id) => characters[id] ?? []);
  if (!first) return null;
  const move = (by: number) => onChange(lineup.toSpliced(index, 1).toSpliced(index + by, 0, turn));
  return (
    <li className="row gap-0">
      <span className="grow py-1 font-semibold">
        <Names names={[first, ...others].map(({ name }) => name)} />{' '}
        {stat && <span className="hint">{scoreText(ruleset, ratingOf(termsFor(ruleset, first, stat)))}</span>}
      </span>
      {others.length > 0 ? (
        <Button
          look="quiet"
          icon={Unlink}
          label={`Split the turn of ${first.name}`}
          onClick={() => onChange(lineup.toSpliced(index, 1, ...turn.map((id) => [id])))}
        />
      ) : (
        <Button
          look="quiet"
          icon={Link}
          label={`${first.name} shares the turn above`}
          disabled={!before}
          onClick={() => onChange(lineup.toSpliced(index - 1, 2, [...(before ?? []), ...turn]))}
        />
      )}
      <Button look="quiet" icon={ArrowUp} label={`${first.name} earlier`} disabled={!before} onClick={() => move(-1)} />
      <Button
        look="quiet"
        icon={ArrowDown}
        label={`${first.name} later`}
        disabled={index === lineup.length - 1}
        onClick={() => move(1)}
      />
    </li>
  );
}
