'use client';

import { useIdInAddress } from '@/browser/address';
import { useAnswer } from '@/browser/api';
import { seatAt, seatPath } from '@/browser/seats';
import { Cover, DeadEnd } from '@/ui/cover';
import type { Invitation } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { useEffect } from 'react';
import { Welcome } from './welcome';

const looking = <Cover title="Finding the table…" />;

export default function JoinPage() {
  const invite = useIdInAddress();
  if (invite === undefined) return looking;
  if (invite === '') return <DeadEnd title="This link is cut short">Ask for the whole join link again.</DeadEnd>;
  return <Door invite={invite} />;
}

function Door({ invite }: { invite: string }) {
  const invitation = useAnswer<Invitation>(`/api/invites/${invite}`);
  const pass = invitation && !isRefused(invitation) ? seatAt(invitation.table) : undefined;
  useEffect(() => {
    if (pass) location.replace(seatPath(pass));
  }, [pass]);

  if (!invitation || pass) return looking;
  if (!isRefused(invitation)) return <Welcome invite={invite} invitation={invitation} />;
  const { code, message } = invitation.refusal;
  return <DeadEnd title={code === 'not-found' ? 'This link leads nowhere' : 'Try again shortly'}>{message}</DeadEnd>;
}
