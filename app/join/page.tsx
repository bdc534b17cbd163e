'use client';

import { useIdInAddress } from '@/browser/address';
import { ask, useAnswer } from '@/browser/api';
import { goToSeat, isScreen, keptSeats, recoverSeats, seatAt } from '@/browser/seats';
import { Cover, DeadEnd } from '@/ui/cover';
import type { ClaimStatus, Invitation } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { useEffect, useState } from 'react';
import { Welcome } from './welcome';

const looking = <Cover title="Finding the table…" />;

export default function JoinPage() {
  const invite = useIdInAddress();
  if (invite === undefined) return looking;
  if (invite === '') return <DeadEnd title="This link is cut short">Ask for the whole join link again.</DeadEnd>;
  return <Door invite={invite} />;
}

/** A join link begins with its table's id, so even one that was replaced leads a seated person to their seat. */
async function seatThatOpens(invite: string) {
  const seatsThere = () => keptSeats().filter((seat) => invite.startsWith(seat.table) && !isScreen(seat));
  if (seatsThere().length === 0) await recoverSeats();
  const seats = seatsThere();
  const own = seats[0] && seatAt(seats[0].table)?.token;
  for (const pass of seats.toSorted((a, b) => Number(b.token === own) - Number(a.token === own))) {
    const answer = await ask<ClaimStatus>('/claim', { pass });
    if (isRefused(answer) ? !pass.isShut : answer.status === 'accepted') return pass;
  }
  return undefined;
}

function Door({ invite }: { invite: string }) {
  const invitation = useAnswer<Invitation>(`/api/invites/${invite}`);
  const [isStranger, setStranger] = useState(false);
  useEffect(() => {
    void seatThatOpens(invite).then((pass) => (pass ? goToSeat(pass, 'replace') : setStranger(true)));
  }, [invite]);

  if (!invitation || !isStranger) return looking;
  if (!isRefused(invitation)) return <Welcome invite={invite} invitation={invitation} />;
  const { code, message } = invitation.refusal;
  return <DeadEnd title={code === 'not-found' ? 'This link leads nowhere' : 'Try again shortly'}>{message}</DeadEnd>;
}
