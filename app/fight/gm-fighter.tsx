import { contestProspects } from '@/calling/contest-draft';
import { useCast } from '@/calling/use-draft';
import { HealthButton, HealthDialog } from '@/sheet/health';
import { SheetDialog } from '@/sheet/sheet';
import { Visibility } from '@/sheet/visibility';
import { ActButton } from '@/table/actions';
import { useCharacter, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { OpenButton } from '@/ui/open-button';
import { publicName, type Character, type Fight, type Fighter, type Id } from '@plotpoint/protocol';
import { fightingStat, statLabel, type Stat } from '@plotpoint/rules';
import { HeartCrack, Repeat, ScrollText, Swords } from 'lucide-react';
import { momentOf, type Attack } from './attacks';
import { isStranger } from './names-audience';
import { FighterRow } from './turn-order';
import { nameIn } from './turn-text';

/** The coming attack, which lacks only its target. */
export interface Aim {
  attacker: Character;
  stat: Stat;
  /** Nobody has chosen the stat for this attack, so there is nothing new to remember. */
  isUsual: boolean;
  /** In place of what the target defends with. */
  against?: Stat;
  /** The target that its player has declared. */
  wanted?: Id;
}

const TWO_LINES = 'w-25 justify-start! gap-1! py-0! px-1.5!';

const outcomeWords = { open: 'attacks', won: 'beats', lost: 'loses to', tie: 'ties with' };

interface Props {
  fight: Fight;
  fighter: Fighter;
  aim: Aim | undefined;
  /** Its own, on this turn. */
  attack: Attack | undefined;
  /** Makes it the one to attack next. */
  onPick: () => void;
}

export function GmFighter({ fight, fighter, aim, attack, onPick }: Props) {
  const { id, name, health } = fighter;
  const character = useCharacter(id);
  const isAttacker = aim?.attacker.id === id;
  const note = attack && attack.outcome !== 'void' && (
    <strong className="text-ink">
      {outcomeWords[attack.outcome]} <bdi>{nameIn(fight, attack.target)}</bdi>
    </strong>
  );
  const label = character && isStranger(character) ? publicName(character) : undefined;
  return (
    <>
      <FighterRow {...{ fight, fighter }} hasGauge isNext={isAttacker} note={note || undefined} label={label} />
      <span className="flex shrink-0 text-sm">
        {fight.acting.includes(id)
          ? !isAttacker && <FollowUp {...{ fight, fighter, attack, onPick }} />
          : aim && character && health !== 'down' && <Target fight={fight} aim={aim} target={character} />}
      </span>
      <span className="flex min-w-15 shrink-0 justify-end text-sm *:px-1">
        <HealthButton id={id} label={`Wounds and conditions of ${name}`} dialog={<FighterDialog id={id} />} />
      </span>
    </>
  );
}

/** One tap calls the contest. It says what the target defends with, and how the attacker stands against that. */
function Target({ fight, aim, target }: { fight: Fight; aim: Aim; target: Character }) {
  const cast = useCast();
  const isPaused = useView((view) => view.table.paused);
  const { attacker, stat, isUsual, against, wanted } = aim;
  const defence = fightingStat(cast.ruleset, target, against ?? target.defendsWith);
  const [prospect] = contestProspects(cast, {
    sides: [
      { character: attacker.id, stat },
      { character: target.id, stat: defence },
    ],
  });
  const isWanted = wanted === target.id;
  const isAlly = !isWanted && (attacker.seat === undefined) === (target.seat === undefined);
  const [label, odds] = [statLabel(cast.ruleset, defence), prospect?.text ?? ''];
  return (
    <ActButton
      look={isWanted ? 'primary' : isAlly ? 'quiet' : 'plain'}
      icon={Swords}
      label={`${isWanted ? 'Accept: attack' : 'Attack'} ${target.name} (${label}, ${odds})`}
      disabled={isPaused}
      className={isAlly ? 'text-soft!' : TWO_LINES}
      intention={`attack by ${attacker.id}`}
      order={{
        type: 'attack',
        character: attacker.id,
        target: target.id,
        stat: isUsual ? undefined : stat,
        against,
        was: momentOf(fight, attacker.id),
      }}
    >
      {isAlly ? undefined : (
        <span className="block text-left leading-none">
          <span className="block truncate pb-0.5 text-xs font-normal">
            {isWanted ? (
              'Accept'
            ) : (
              <>
                v <bdi>{label.split(': ').at(-1)}</bdi>
              </>
            )}
          </span>{' '}
          {odds}
        </span>
      )}
    </ActButton>
  );
}

/** What can be done for one who has the turn and is not the next to attack. */
function FollowUp({ fight, fighter: { id, name, health }, attack, onPick }: Omit<Props, 'aim'>) {
  const className = 'px-2!';
  if (attack?.outcome === 'open') return null;
  if (attack?.loser !== undefined) {
    return (
      <ActButton
        icon={HeartCrack}
        className={TWO_LINES}
        label={`Wound ${nameIn(fight, attack.loser)}`}
        order={{ type: 'woundLosers', checks: [attack.check] }}
      >
        <span className="block text-left leading-none">
          Wound <bdi className="block truncate text-left text-xs font-normal">{nameIn(fight, attack.loser)}</bdi>
        </span>
      </ActButton>
    );
  }
  if (attack?.outcome === 'tie') {
    return (
      <ActButton
        icon={Repeat}
        className={className}
        label={`Go again: ${name}`}
        intention={`attack by ${id}`}
        order={{ type: 'attack', character: id, target: attack.target, was: momentOf(fight, id) }}
      >
        Go again
      </ActButton>
    );
  }
  const words = attack && attack.outcome !== 'void' ? 'Again' : 'Go now';
  return (
    health !== 'down' && (
      <Button look="quiet" className={className} label={`${words}: ${name}`} onClick={onPick}>
        {words}
      </Button>
    )
  );
}

function FighterDialog({ id }: { id: Id }) {
  const character = useCharacter(id);
  return (
    <HealthDialog id={id}>
      {character && character.seat === undefined && <Visibility character={character} />}
      <OpenButton icon={ScrollText} className="self-start" dialog={<SheetDialog id={id} />}>
        Open the sheet
      </OpenButton>
    </HealthDialog>
  );
}
