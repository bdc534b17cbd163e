import { ask } from '@/browser/api';
import { goToSeat } from '@/browser/seats';
import { Button } from '@/ui/button';
import { Cover } from '@/ui/cover';
import { TextField } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import { Problem, Warning } from '@/ui/messages';
import { Fold, Section } from '@/ui/sections';
import type { Invitation, Seated } from '@plotpoint/protocol';
import { isRefused, searchKey } from '@plotpoint/rules';
import { useState } from 'react';
import { seatsIn, useClaim, type Claimable } from './claim';

export function Welcome({ invite, invitation }: { invite: string; invitation: Invitation }) {
  const { gmName, game, locked, referee, isNewAddress } = invitation;
  const seats = seatsIn(invitation);
  const claim = useClaim(invite, invitation);
  const claimed = seats.find(({ id }) => id === claim.seat)?.name;
  // At a tunnel's address nobody has a seat in their browser, so most who come have played before.
  const areNamesFirst = isNewAddress && invitation.seats.length > 0;
  const names = (
    <div className="wrap">
      {seats
        .filter(({ canClaim }) => canClaim || !areNamesFirst)
        .map((seat) => (
          <Button key={seat.id} className={areNamesFirst ? 'grow' : ''} onClick={() => claim.askFor(seat)}>
            {seat.name}
          </Button>
        ))}
    </div>
  );

  return (
    <Cover above="You are invited to" title={invitation.name}>
      <p className="text-center text-soft">
        <bdi>{gmName}</bdi> is running a game of <bdi>{game}</bdi>.
      </p>
      {claim.seat !== undefined ? (
        <>
          <p role="status" className="rounded-lg bg-glow p-3">
            Waiting for the {referee} to give you your seat back, as <bdi className="font-semibold">{claimed}</bdi>.
          </p>
          <Button onClick={claim.withdraw}>That is not me</Button>
        </>
      ) : (
        <>
          {areNamesFirst && (
            <>
              <Section title="Played here before?">
                <p className="hint">Pick your name to get your seat back.</p>
                {names}
              </Section>
              <h2 className="row -mb-2 text-lg">
                New to this table? <span className="flourish" />
              </h2>
            </>
          )}
          {locked ? (
            <Warning>This table is closed to newcomers. Ask the {referee} to unlock it.</Warning>
          ) : (
            <JoinForm invite={invite} seats={seats} onClaim={claim.askFor} />
          )}
          {!areNamesFirst && seats.some(({ canClaim }) => canClaim) && (
            <Fold title="I have played here before">
              <p className="hint">Pick your name, and the {referee} is asked to let you back in.</p>
              {names}
            </Fold>
          )}
        </>
      )}
      {claim.problem && <Problem>{claim.problem}</Problem>}
    </Cover>
  );
}

interface JoinProps {
  invite: string;
  seats: Claimable[];
  onClaim: (seat: Claimable) => unknown;
}

function JoinForm({ invite, seats, onClaim }: JoinProps) {
  const [name, setName] = useState('');
  const [namesake, setNamesake] = useState<Claimable>();

  async function join() {
    const found = seats.find((seat) => searchKey(seat.name) === searchKey(name));
    if (found && !namesake) {
      setNamesake(found);
      return undefined;
    }
    const seated = await ask<Seated>('/api/join', { body: { invite, name } });
    return isRefused(seated) ? seated : goToSeat(seated, 'replace');
  }

  return (
    <Form onSubmit={join}>
      <TextField
        label="Your name"
        path="name"
        hint="Your character comes next."
        required
        autoComplete="nickname"
        value={name}
        onChange={(typed) => {
          setName(typed);
          setNamesake(undefined);
        }}
      />
      {namesake ? (
        <div className="stack gap-2 rounded-lg bg-glow p-3">
          <p role="alert">
            <bdi className="font-semibold">{namesake.name}</bdi> already has a seat here. Is that you?
          </p>
          <Button look="primary" onClick={() => onClaim(namesake)}>
            Yes, I want my seat back
          </Button>
          <Submit look="plain">No, join as someone new</Submit>
        </div>
      ) : (
        <Submit className="min-h-12! text-lg">Join the table</Submit>
      )}
    </Form>
  );
}
