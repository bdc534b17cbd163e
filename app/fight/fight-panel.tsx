import { RecentChecks } from '@/calling/recent-checks';
import { StatSelect } from '@/calling/stat-picker';
import { Unsent } from '@/checks/unsent';
import { WoundSeveralDialog } from '@/party/wound-several';
import { ActButton } from '@/table/actions';
import { useRuleset, useSend, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { ConfirmButton } from '@/ui/confirm';
import { isolated, withNames } from '@/ui/names';
import { OpenButton } from '@/ui/open-button';
import { useIsWide } from '@/ui/panes';
import type { Character, Fight, Id } from '@plotpoint/protocol';
import { fightingStat, listed } from '@plotpoint/rules';
import { ChevronLeft, ChevronRight, Eye, HeartCrack, ListOrdered } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { ArrangeDialog } from './arrange';
import { attacksOf, passOf, yetToAttack, type Attack } from './attacks';
import { GmFighter, type Aim } from './gm-fighter';
import { isStranger } from './names-audience';
import { StartFight } from './start';
import { Fighters } from './turn-order';
import { fewNames, nameIn } from './turn-text';

/** The GM runs a fight from here: a target for whoever has the turn, a wound for the loser, and the next turn. */
export function FightPanel() {
  const fight = useView((view) => view.fight);
  return fight ? <Running fight={fight} /> : <StartFight />;
}

/** What the GM has chosen for the coming attack. It holds for one attacker on one turn. */
type Choices = Partial<Pick<Aim, 'stat' | 'against'>> & { for: string };

function useAim(fight: Fight, attacks: Attack[]) {
  const ruleset = useRuleset();
  const characters = useView((view) => view.characters);
  const [picked, pick] = useState<{ id: Id; at: string }>();
  const [choices, setChoices] = useState<Choices>();

  const moment = [fight.round, fight.turn, ...attacks.map(({ check }) => check)].join();
  const isPicked = picked?.at === moment && fight.acting.includes(picked.id);
  const attacker = characters[(isPicked ? picked.id : yetToAttack(fight, attacks)[0]) ?? ''];
  const key = `${moment} ${attacker?.id ?? ''}`;
  const { stat, against } = choices?.for === key ? choices : {};
  const declared = fight.declared.find(({ character }) => character === attacker?.id);
  const aim: Aim | undefined = attacker && {
    attacker,
    stat: fightingStat(ruleset, attacker, stat ?? declared?.stat ?? attacker.attacksWith),
    isUsual: !stat && !declared,
    against,
    wanted: declared?.target,
  };
  return {
    aim,
    choose: (changes: Partial<Choices>) => setChoices({ stat, against, ...changes, for: key }),
    pickAttacker: (id: Id) => pick({ id, at: moment }),
  };
}

function Running({ fight }: { fight: Fight }) {
  const send = useSend();
  const isWide = useIsWide();
  const checks = useView((view) => view.checks);
  const attacks = attacksOf(fight, checks);
  const { aim, choose, pickAttacker } = useAim(fight, attacks);
  const pass = passOf(fight);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    panel.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [fight.turn]);
  const isWaiting = !aim && attacks.some(({ outcome }) => outcome === 'open');
  const isOver = !aim && attacks.every(({ outcome, loser }) => outcome !== 'open' && loser === undefined);
  return (
    <section ref={panel} aria-label="The fight" className="flex flex-col gap-2 **:scroll-mt-36">
      {/* It stays in sight above a long order, and keeps its height, so that the targets below stay where they are. */}
      <div className="sticky top-0 z-10 -mx-1 -my-2 bg-paper px-1 py-2 short:static">
        <div className="row gap-1 text-sm">
          <h2 className="mr-1 text-lg">Round {fight.round}</h2>
          <span className="flourish mr-1" />
          <ActButton icon={ChevronLeft} label="Previous turn" order={{ ...pass, back: true }} />
          <ActButton look={isOver ? 'primary' : 'plain'} icon={ChevronRight} order={pass}>
            Next turn
          </ActButton>
        </div>
        <div className="mt-1 grid min-h-17 items-center pointer-fine:min-h-15">
          {aim ? (
            <Stats key={aim.attacker.id} aim={aim} onChange={choose} />
          ) : (
            <Aftermath fight={fight} attacks={attacks} />
          )}
        </div>
      </div>
      {/* A narrow screen has the checks on another pane. With no target left to pick, they can go first. */}
      {!isWide && isWaiting && <RecentChecks which="current" />}
      <Fighters
        fight={fight}
        row={(fighter) => (
          <GmFighter
            {...{ fight, fighter, aim }}
            attack={attacks.find(({ character }) => character === fighter.id)}
            onPick={() => pickAttacker(fighter.id)}
          />
        )}
      />
      <Unsent types={['attack', 'woundLosers', 'passTurn']} />
      {!isWide && !isWaiting && attacks.length > 0 && <RecentChecks which="current" />}
      <div className="-mx-2 flex flex-wrap text-sm *:px-2">
        <OpenButton look="quiet" icon={ListOrdered} dialog={<ArrangeDialog />}>
          Arrange
        </OpenButton>
        <OpenButton look="quiet" icon={HeartCrack} dialog={<WoundSeveralDialog />}>
          Wound several
        </OpenButton>
        <ConfirmButton
          look="quiet"
          question="End the fight?"
          consequence={`The turn order of ${fight.order.length} and the count of rounds go for everyone. Wounds and conditions stay.`}
          yes="End it"
          onConfirm={() => send({ type: 'endFight' })}
        >
          End the fight
        </ConfirmButton>
        <NameStrangers fight={fight} />
      </div>
    </section>
  );
}

function Stats({ aim, onChange }: { aim: Aim; onChange: (changes: Partial<Choices>) => void }) {
  const { ruleset, characters, fight } = useView((view) => view);
  const others = fight?.order.flatMap(({ id }) => (id === aim.attacker.id ? [] : (characters[id] ?? []))) ?? [];
  return (
    <div className="grid grid-cols-2 items-start gap-2 [&_label]:truncate">
      <StatSelect
        label={`${isolated(aim.attacker.name)} uses`}
        none="Their usual"
        ruleset={ruleset}
        characters={[aim.attacker]}
        value={aim.stat}
        onChange={(stat) => onChange({ stat })}
      />
      <StatSelect
        label="The target uses"
        none="Their usual"
        ruleset={ruleset}
        characters={others}
        value={aim.against}
        onChange={(against) => onChange({ against })}
      />
    </div>
  );
}

/** What is left to do once everyone on this turn has attacked. */
function Aftermath({ fight, attacks }: { fight: Fight; attacks: Attack[] }) {
  const send = useSend();
  const prompts = useView((view) => view.prompts);
  const open = attacks.filter(({ outcome }) => outcome === 'open').map(({ check }) => check);
  const lost = attacks.filter(({ loser }) => loser !== undefined);
  const namesOf = (ids: Id[], isolate: (name: string) => string) =>
    [...new Set(ids)].map((id) => isolate(nameIn(fight, id)));

  if (open.length > 0 || lost.length === 0) {
    const waiting = prompts.filter(({ check }) => open.includes(check)).map(({ character }) => character);
    return (
      <p className="hint text-center">
        {open.length > 0
          ? withNames((isolate) => `Waiting for ${listed(namesOf(waiting, isolate))}.`)
          : attacks.some(({ outcome }) => outcome === 'tie')
            ? 'A tie. Go again, or pass the turn.'
            : 'Nothing is left to do on this turn.'}
      </p>
    );
  }
  const losers = lost.flatMap(({ loser }) => loser ?? []);
  // Both are sent at once, so that a slow line costs one wait. The turn passes after the wounds, and so skips the fallen.
  const woundAndPass = () =>
    Promise.all([send({ type: 'woundLosers', checks: lost.map(({ check }) => check) }), send(passOf(fight))]);
  return (
    <Button look="primary" icon={HeartCrack} className="min-h-12!" onClick={woundAndPass}>
      {withNames((isolate) => `Wound ${fewNames(namesOf(losers, isolate))}, then next turn`)}
    </Button>
  );
}

function NameStrangers({ fight }: { fight: Fight }) {
  const send = useSend();
  const characters = useView((view) => view.characters);
  const strangers = fight.order.flatMap(({ id }) => characters[id] ?? []).filter(isStranger);
  const makeKnown = ({ id }: Character) => send({ type: 'showCharacter', character: id, shown: true, sheet: false });
  if (strangers.length === 0) return null;
  return (
    <ConfirmButton
      look="quiet"
      icon={Eye}
      question="Let the players know who they are?"
      consequence={withNames(
        (isolate) =>
          `Players see the name and face of ${listed(strangers.map(({ name }) => isolate(name)))}, and who is hurt. Every score stays secret.`,
      )}
      yes="Name them"
      onConfirm={() => Promise.all(strangers.map(makeKnown))}
    >
      Name the strangers
    </ConfirmButton>
  );
}
