import { useSeatStored } from '@/table/seat-storage';
import { useView } from '@/table/table';
import { Choice } from '@/ui/chips';
import { optionsOf } from '@/ui/fields';
import { OpenButton } from '@/ui/open-button';
import type { Id, View } from '@plotpoint/protocol';
import { Plus } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Blow } from './blow';
import { HealthButton } from './health';
import { NewCharacter, NewCharacterDialog } from './new-character';
import { Purse } from './purse';
import { Sheet } from './sheet';
import { Unfinished } from './unfinished';

const ownCharacters = ({ characters, you }: View) =>
  Object.values(characters).filter(({ seat, status }) => seat === you.seat && status !== 'retired');

/** The character in front: the one that a call waits for, or else the one that the player picked. */
function useOwnCharacter() {
  const [picked, pick] = useSeatStored<Id>('sessionStorage', 'character');
  const id = useView((view) => {
    const own = ownCharacters(view);
    return view.prompts[0]?.character ?? (own.find(({ id }) => id === picked) ?? own[0])?.id;
  });
  return [id, pick] as const;
}

/** Health and the purse, which stay in sight on every pane. */
export function OwnVitals() {
  const [id] = useOwnCharacter();
  const own = useView((view) =>
    ownCharacters(view)
      .map((character) => character.id)
      .join(' '),
  );
  return (
    id && (
      <span className="flex shrink-0 gap-1 pr-1 text-lg">
        {own.split(' ').map((each) => (
          <Blow key={each} id={each} />
        ))}
        <HealthButton id={id} label="Health" />
        <Purse key={`purse ${id}`} character={id} named />
      </span>
    )
  );
}

export function OwnSheet() {
  const [id, pick] = useOwnCharacter();
  return id === undefined ? (
    <>
      <Unfinished />
      <NewCharacter />
    </>
  ) : (
    <InPlay id={id} onPick={pick} />
  );
}

function InPlay({ id, onPick }: { id: Id; onPick: (id: Id) => void }) {
  const top = useRef<HTMLSpanElement>(null);
  // The pane is still scrolled to wherever the character was in the list of ready-mades.
  useEffect(() => {
    top.current?.closest('[data-scroller]')?.scrollTo({ top: 0 });
  }, []);
  return (
    <>
      <span ref={top} hidden />
      <Unfinished />
      <CharacterSwitch id={id} onPick={onPick} />
      <Sheet key={id} id={id} />
      <OpenButton look="quiet" icon={Plus} className="self-center" dialog={<NewCharacterDialog />}>
        Another character
      </OpenButton>
    </>
  );
}

function CharacterSwitch({ id, onPick }: { id: Id; onPick: (id: Id) => void }) {
  const own = ownCharacters(useView((view) => view));
  return (
    own.length > 1 && <Choice bare label="Your characters" options={optionsOf(own)} value={id} onChange={onPick} />
  );
}
