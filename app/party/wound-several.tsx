import { ActForm } from '@/table/actions';
import { useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Chip, Chips, Choice, toggled } from '@/ui/chips';
import { Dialog } from '@/ui/dialog';
import { Submit } from '@/ui/form';
import { Stepper } from '@/ui/stepper';
import { inPlayOf, isInParty, type Id, type Order } from '@plotpoint/protocol';
import { limits } from '@plotpoint/rules';
import { useState } from 'react';
import { useAtHand } from './at-hand';
import { FindCharacter } from './find-character';

type Deed = 'wound' | 'heal' | 'limit';

const deeds: { value: Deed; name: string }[] = [
  { value: 'wound', name: 'Wound' },
  { value: 'heal', name: 'Heal' },
  { value: 'limit', name: 'Set a limit' },
];

/** The same for several characters, as one line and one undo. */
export function WoundSeveralDialog() {
  const characters = useView((view) => view.characters);
  const atHand = useAtHand();
  const [ids, setIds] = useState<Id[]>([]);
  const [deed, setDeed] = useState<Deed>('wound');
  const [count, setCount] = useState(1);

  const inPlay = inPlayOf(characters);
  const party = inPlay.filter(isInParty);
  const picked = inPlay.filter(({ id }) => ids.includes(id));
  const listed = [...new Set([...party, ...atHand, ...picked])];
  const who = picked.map(({ id }) => id);
  const order: Order =
    deed === 'limit'
      ? { type: 'limitWounds', characters: who, limit: count }
      : { type: 'dealWounds', characters: who, wounds: deed === 'heal' ? -count : count };
  const wounds = `${count} ${count === 1 ? 'wound' : 'wounds'}`;
  const words = { wound: `Deal ${wounds}`, heal: `Heal ${wounds}`, limit: `Down at ${wounds}` }[deed];
  const hasSecret = picked.some(({ shown }) => !shown);
  return (
    <Dialog title="Wound or heal several">
      <ActForm order={order} intention="wound several">
        <Chips label="Who" path="characters">
          {party.length > 1 && (
            <Chip className="border-dashed" onClick={() => setIds(party.map(({ id }) => id))}>
              The party
            </Chip>
          )}
          {listed.map(({ id, name }) => (
            <Chip key={id} on={ids.includes(id)} onClick={() => setIds(toggled(ids, id))}>
              {name}
            </Chip>
          ))}
          {listed.length < inPlay.length && (
            <FindCharacter
              inline
              label="Someone else"
              exclude={listed.map(({ id }) => id)}
              onPick={(id) => setIds([...ids, id])}
            />
          )}
        </Chips>
        <Choice label="What" options={deeds} value={deed} onChange={setDeed} />
        <div className="row">
          <p className="grow text-sm font-semibold">Wounds for each</p>
          <Stepper
            repeats
            label="wounds for each"
            canLower={count > 1}
            canRaise={count < limits.score}
            onStep={(by) => setCount(count + by)}
          >
            {count}
          </Stepper>
        </div>
        <Audience secret={hasSecret}>
          {hasSecret ? 'Where a sheet is secret, players see only how it looks' : 'Everyone sees it'}
        </Audience>
        <Submit disabled={who.length === 0}>{who.length === 0 ? 'Pick who' : words}</Submit>
      </ActForm>
    </Dialog>
  );
}
