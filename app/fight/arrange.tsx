import { StatSelect } from '@/calling/stat-picker';
import { ActForm } from '@/table/actions';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Chip, Chips, toggled } from '@/ui/chips';
import { Clash } from '@/ui/clash';
import { Dialog } from '@/ui/dialog';
import { useEdits } from '@/ui/edits';
import { Names } from '@/ui/names';
import { Submit } from '@/ui/form';
import { inPlayOf, isInParty, type Character, type Id } from '@plotpoint/protocol';
import { ratingOf, scoreText, termsFor, type Stat } from '@plotpoint/rules';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState } from 'react';

export default function ArrangeDialog() {
  const { ruleset, characters, fight } = useView((view) => view);
  const inPlay = inPlayOf(characters);
  const [isEmptied, setEmptied] = useState(false);
  const inForce = fight?.order.map(({ id }) => id) ?? [];
  const edits = useEdits({ ids: inForce });
  const ids = edits.changes.ids ?? (fight || isEmptied ? inForce : inPlay.filter(isInParty).map(({ id }) => id));
  function setIds(next: Id[]) {
    setEmptied(next.length === 0);
    edits.change({ ids: next });
  }
  const [stat, setStat] = useState<Stat>();

  const fighters = ids.flatMap((id) => inPlay.find((character) => character.id === id) ?? []);
  const order = fighters.map(({ id }) => id);
  const rating = (character: Character, by = stat) => ratingOf(termsFor(ruleset, character, by));
  const move = (id: string, to: number) => setIds(order.filter((other) => other !== id).toSpliced(to, 0, id));
  function sortBy(by: Stat | undefined) {
    setStat(by);
    setIds(fighters.toSorted((a, b) => rating(b, by) - rating(a, by)).map(({ id }) => id));
  }

  return (
    <Dialog title="Turn order">
      <ActForm
        order={{ type: 'setTurnOrder', characters: order, was: edits.was.ids ?? inForce }}
        unless={edits.clashes.length > 0 && 'Say first whose order stands.'}
      >
        <Chips label="Who fights" path="characters">
          {inPlay.map(({ id, name }) => (
            <Chip key={id} on={ids.includes(id)} onClick={() => setIds(toggled(ids, id))}>
              {name}
            </Chip>
          ))}
        </Chips>
        <StatSelect
          label="Sort by"
          none="Your own order"
          ruleset={ruleset}
          characters={fighters}
          value={stat}
          onChange={sortBy}
        />
        <ol className="card divide-y py-0 pr-1 empty:hidden">
          {fighters.map((character, index) => (
            <li key={character.id} className="row gap-0">
              <span className="grow font-semibold">
                <bdi>{character.name}</bdi>{' '}
                {stat && <span className="hint">{scoreText(ruleset, rating(character))}</span>}
              </span>
              <Button
                look="quiet"
                icon={ArrowUp}
                label={`${character.name} earlier`}
                disabled={index === 0}
                onClick={() => move(character.id, index - 1)}
              />
              <Button
                look="quiet"
                icon={ArrowDown}
                label={`${character.name} later`}
                disabled={index === order.length - 1}
                onClick={() => move(character.id, index + 1)}
              />
            </li>
          ))}
        </ol>
        <Clash edits={edits}>
          {fight ? (
            <>
              The order is now <Names names={fight.order.map(({ name }) => name)} />.
            </>
          ) : (
            'The fight has ended.'
          )}
        </Clash>
        <Submit disabled={order.length === 0}>{fight ? 'Use this order' : 'Start the fight'}</Submit>
      </ActForm>
    </Dialog>
  );
}
