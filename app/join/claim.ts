import { ask } from '@/browser/api';
import { goToSeat } from '@/browser/seats';
import { useStored } from '@/browser/storage';
import type { ClaimStatus, Id, Invitation, Seated } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { useEffect, useState } from 'react';

const ASK_EVERY_MS = 1500;

export interface Claimable {
  id: Id;
  name: string;
  canClaim: boolean;
}

export const seatsIn = ({ seats, gms = [] }: Invitation): Claimable[] => [
  ...seats.map((seat) => ({ ...seat, canClaim: true })),
  ...gms,
];

/** For someone on a new or wiped browser: asks the GM for an old seat, and waits. The tab may be closed meanwhile. */
export function useClaim(invite: string, { table, referee }: Invitation) {
  const [waiting, setWaiting] = useStored<Seated>('localStorage', `claiming.${table}`);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (!waiting) return;
    let isWanted = true;
    const timer = setInterval(() => {
      void ask<ClaimStatus>('/claim', { pass: waiting }).then((answer) => {
        if (!isWanted || isRefused(answer) || answer.status === 'waiting') return;
        setWaiting(undefined);
        if (answer.status === 'accepted') void goToSeat(waiting, 'replace');
        else setProblem(`The ${referee} did not give that seat back.`);
      });
    }, ASK_EVERY_MS);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [waiting, setWaiting, referee]);

  async function askFor({ id, name, canClaim }: Claimable) {
    if (!canClaim) {
      const ways = 'Open the seat link that you kept, or ask whoever runs this server for a new one.';
      setProblem(`${name} is the only ${referee}, so nobody here can give that seat back. ${ways}`);
      return;
    }
    const claimed = await ask<Seated>('/api/claims', { body: { invite, seat: id } });
    setProblem(isRefused(claimed) ? claimed.refusal.message : undefined);
    if (!isRefused(claimed)) setWaiting(claimed);
  }

  async function withdraw() {
    const answer = await ask('/claim', { pass: waiting, method: 'DELETE' });
    // A claim that was answered in the meantime is over too.
    const hasFailed = isRefused(answer) && answer.refusal.code === 'unavailable';
    setProblem(hasFailed ? answer.refusal.message : undefined);
    if (!hasFailed) setWaiting(undefined);
  }

  return { seat: waiting?.seat, problem, askFor, withdraw };
}
