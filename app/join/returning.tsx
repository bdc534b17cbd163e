import { ask } from '@/browser/api';
import { seatPath } from '@/browser/seats';
import { useStored } from '@/browser/storage';
import { Button } from '@/ui/button';
import { Problem } from '@/ui/messages';
import { Fold } from '@/ui/sections';
import type { ClaimStatus, Id, Invitation, Seated } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { useEffect, useState } from 'react';

const ASK_EVERY_MS = 1500;

/** For a player on a new or wiped browser: asks the GM for an old seat, and waits. */
export function Returning({ invite, invitation }: { invite: string; invitation: Invitation }) {
  const { table, seats, referee } = invitation;
  const [claim, setClaim] = useStored<Seated>('sessionStorage', `claim.${table}`);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (!claim) return;
    const timer = setInterval(() => {
      void ask<ClaimStatus>('/claim', { pass: claim }).then((answer) => {
        if (isRefused(answer) || answer.status === 'waiting') return;
        setClaim(undefined);
        if (answer.status === 'accepted') location.replace(seatPath(claim));
        else setProblem(`The ${referee} did not give that seat back.`);
      });
    }, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [claim, setClaim, referee]);

  async function askFor(seat: Id) {
    const claimed = await ask<Seated>('/api/claims', { body: { invite, seat } });
    setProblem(isRefused(claimed) ? claimed.refusal.message : undefined);
    if (!isRefused(claimed)) setClaim(claimed);
  }

  if (claim) {
    return (
      <p role="status" className="rounded-lg bg-glow p-3">
        Waiting for the {referee} to give you your seat back. Keep this page open.
      </p>
    );
  }
  return (
    <Fold title="I have played here before" open={problem !== undefined}>
      <p className="hint">Pick your name, and the {referee} is asked to let you back in.</p>
      <div className="wrap">
        {seats.map(({ id, name }) => (
          <Button key={id} onClick={() => askFor(id)}>
            {name}
          </Button>
        ))}
      </div>
      {problem && <Problem>{problem}</Problem>}
    </Fold>
  );
}
