import { later } from '@/browser/later';
import { ailmentsOf, Health } from '@/sheet/health';
import { ActButton } from '@/table/actions';
import { useCharacter, useIsGm, useSend, useView } from '@/table/table';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog } from '@/ui/dialog';
import { OpenButton } from '@/ui/open-button';
import { Badge, Section } from '@/ui/sections';
import { controls, type Id } from '@plotpoint/protocol';
import { ChevronLeft, ChevronRight, HeartCrack, Swords } from 'lucide-react';

const ArrangeDialog = later(() => import('./arrange'));

export function TurnOrder() {
  const isGm = useIsGm();
  const send = useSend();
  const fight = useView((view) => view.fight);
  if (!fight) {
    return (
      isGm && (
        <OpenButton icon={Swords} className="self-start" dialog={<ArrangeDialog />}>
          Start a fight
        </OpenButton>
      )
    );
  }
  const pass = { type: 'passTurn', from: fight.turn } as const;
  return (
    <Section
      title={`Round ${fight.round}`}
      aside={
        isGm && (
          <ConfirmButton
            look="quiet"
            className="text-sm"
            question="End the fight?"
            consequence={`The turn order of ${fight.order.length} and the count of rounds go for everyone. Wounds and conditions stay.`}
            yes="End it"
            onConfirm={() => send({ type: 'endFight' })}
          >
            End the fight
          </ConfirmButton>
        )
      }
    >
      <ol aria-label="Turn order" className="card p-1">
        {fight.order.map(({ id, name }) => (
          <Fighter key={id} id={id} name={name} hasTurn={id === fight.turn} />
        ))}
      </ol>
      {isGm && (
        <div className="wrap">
          <ActButton icon={ChevronLeft} label="Previous turn" order={{ ...pass, back: true }} />
          <ActButton look="primary" icon={ChevronRight} className="grow" order={pass}>
            Next turn
          </ActButton>
          <OpenButton dialog={<ArrangeDialog />}>Arrange</OpenButton>
        </div>
      )}
    </Section>
  );
}

function Fighter({ id, name, hasTurn }: { id: Id; name: string; hasTurn: boolean }) {
  const character = useCharacter(id);
  const mayHurt = useView(({ you }) => character && controls(you, character));
  const health = (
    <Dialog title={name}>
      <Health id={id} isOwn />
    </Dialog>
  );
  return (
    <li aria-current={hasTurn} className="target row rounded-lg pl-2 aria-[current=true]:bg-glow">
      <ChevronRight className={hasTurn ? 'text-accent' : 'invisible'} />
      <span className="wrap grow py-1">
        <bdi className="font-serif text-lg font-semibold">{name}</bdi>
        {character && ailmentsOf(character).map((mark, index) => <Badge key={index}>{mark}</Badge>)}
      </span>
      {mayHurt && (
        <OpenButton look="quiet" icon={HeartCrack} label={`Wounds and conditions of ${name}`} dialog={health} />
      )}
    </li>
  );
}
