import { ActButton } from '@/table/actions';
import { useRuleset, useView } from '@/table/table';
import { Toggle } from '@/ui/fields';
import type { Request } from '@plotpoint/protocol';
import { DoorOpen } from 'lucide-react';
import { useState } from 'react';

/** Those who ask for their seats back. At a new address that is everyone, so the players share one card and one tap. */
export function Returning() {
  const claims = useView((view) => view.requests).filter(({ kind }) => kind === 'seat');
  const seats = useView((view) => view.seats);
  const isForGm = ({ seat }: Request) => seats[seat]?.role === 'gm';
  const players = claims.filter((claim) => !isForGm(claim));
  return (
    <>
      {players.length > 0 && <Claims claims={players} />}
      {claims.filter(isForGm).map((claim) => (
        <Claims key={claim.id} claims={[claim]} isForGm />
      ))}
    </>
  );
}

function Claims({ claims, isForGm = false }: { claims: Request[]; isForGm?: boolean }) {
  const { referee } = useRuleset().words;
  const [endOthers, setEndOthers] = useState(false);
  const isOne = claims.length === 1;
  const gift = isForGm
    ? `This makes them a ${referee}, who sees every secret and can delete the table.`
    : `They get their ${isOne ? 'seat, with its' : 'seats, with their'} characters and whispers.`;
  return (
    <section
      aria-label={`Asking for ${isForGm ? `a ${referee}’s seat` : 'a seat'} back`}
      className="card stack animate-rise gap-2 bg-glow"
    >
      <div>
        <h2 className="text-lg">Back on a new browser</h2>
        <p className="hint">Anyone with the join link can pick a name, so check that it is them. {gift}</p>
      </div>
      <ul className="max-h-72 divide-y overflow-y-auto border-y">
        {claims.map((claim) => (
          <Claim key={claim.id} claim={claim} endOthers={endOthers} isAlone={isOne} />
        ))}
      </ul>
      <div className="wrap justify-between">
        <Toggle
          label="Shut out their old devices"
          hint="For a phone that was lost."
          value={endOthers}
          onChange={setEndOthers}
        />
        <ActButton
          look={isForGm ? 'danger' : 'primary'}
          icon={DoorOpen}
          className="grow"
          order={{ type: 'letBackIn', requests: claims.map(({ id }) => id), endOthers }}
        >
          {isOne ? 'Give the seat back' : 'Let everyone back in'}
        </ActButton>
      </div>
    </section>
  );
}

function Claim({ claim, endOthers, isAlone }: { claim: Request; endOthers: boolean; isAlone: boolean }) {
  const name = useView((view) => view.seats[claim.seat]?.name ?? '');
  const isHere = useView((view) => view.online.includes(claim.seat));
  return (
    <li className="row gap-0">
      <p className="min-w-0 grow py-1 font-semibold">
        <bdi className="block truncate text-left">{name}</bdi>
        {isHere && <span className="hint block">is connected already</span>}
      </p>
      <ActButton
        look="quiet"
        label={`Decline ${name}`}
        order={{ type: 'answerRequest', request: claim.id, accept: false }}
      >
        Decline
      </ActButton>
      {!isAlone && (
        <ActButton look="quiet" label={`Let in ${name}`} order={{ type: 'letBackIn', requests: [claim.id], endOthers }}>
          Let in
        </ActButton>
      )}
    </li>
  );
}
