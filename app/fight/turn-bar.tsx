import { later } from '@/browser/later';
import { useView } from '@/table/table';
import { isolated } from '@/ui/names';
import { OpenButton } from '@/ui/open-button';
import { Swords } from 'lucide-react';
import { attacksOf, hasAttacked } from './attacks';
import { turnsOf } from './lineup';
import { nameIn, packText, turnText } from './turn-text';

const DeclareDialog = later(() => import('./declare'));

/** Stays with a player on every pane for as long as one of their characters is in a fight. */
export default function TurnBar() {
  const { fight, characters, you, prompts, checks } = useView((view) => view);
  const own = fight?.order.filter(({ id }) => characters[id]?.seat === you.seat) ?? [];
  const standing = own.filter(({ health }) => health !== 'down');
  const fighter =
    standing.find(({ id }) => fight?.acting.includes(id)) ??
    standing.find(({ acted }) => !acted) ??
    standing[0] ??
    own[0];
  // A call that waits needs the room.
  if (!fight || !fighter || prompts.length > 0) return null;

  const { id, name, health } = fighter;
  const isDown = health === 'down';
  const hasTurn = !isDown && fight.acting.includes(id);
  const declared = fight.declared.find(({ character }) => character === id);
  const coming = turnsOf(fight)
    .flat()
    .filter((each) => each.health !== 'down' && !fight.acting.includes(each.id));
  const isNext = (coming.find(({ acted }) => !acted) ?? coming[0]) === fighter;

  function detail() {
    if (isDown) return `${isolated(name)} is down`;
    if (declared && fight) return `You aim at ${isolated(nameIn(fight, declared.target))}`;
    return `Round ${fight?.round ?? 1}${isNext ? ' · you are next' : ''}`;
  }
  return (
    <section
      aria-label="The fight"
      className={`row shrink-0 border-t px-3 py-1 ${hasTurn ? 'bg-accent text-on-accent' : 'bg-card'}`}
    >
      <Swords className={hasTurn ? 'text-xl' : 'text-soft'} />
      <p className="grow leading-tight">
        <strong className={`block truncate font-serif ${hasTurn ? 'text-xl' : ''}`}>
          {hasTurn
            ? `Your turn${own.length > 1 ? `, ${isolated(name)}` : ''}`
            : fight.acting.length > 1
              ? packText(fight.acting.map((each) => nameIn(fight, each)))
              : turnText(fight)}
        </strong>{' '}
        <span className="block truncate text-sm">{detail()}</span>
      </p>
      {!isDown && !hasAttacked(attacksOf(fight, checks), id) && (
        <OpenButton
          label={declared && 'Change target'}
          look={hasTurn ? 'plain' : 'quiet'}
          className={hasTurn ? 'text-ink' : ''}
          dialog={<DeclareDialog id={id} />}
        >
          {declared ? 'Change' : 'Pick a target'}
        </OpenButton>
      )}
    </section>
  );
}
