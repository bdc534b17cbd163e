import type { ClaimStatus, Settings } from '@plotpoint/protocol';
import type { Table } from '../assembly/table';
import { isGm } from '../kernel/audience';
import { lookUp } from '../kernel/by-id';
import { memoWith } from '../kernel/memo';
import { canClaim, firstGm, seatOf } from './state';

export const headingsOf = memoWith(
  ({ invite }: Table['records'], name: string, paused: boolean, { approval, realDice, locked }: Settings) => {
    const everyone = { name, paused, approval, realDice, locked };
    return { everyone, gm: { ...everyone, invite } };
  },
);

export const invitationOf = (table: Table) => ({
  name: table.name,
  game: table.ruleset.name,
  referee: table.ruleset.words.referee,
  gmName: firstGm(table)?.name ?? '',
  gms: Object.values(table.seats)
    .filter(isGm)
    .map((seat) => ({ id: seat.id, name: seat.name, canClaim: canClaim(table, seat) })),
  locked: table.settings.locked,
  seats: Object.values(table.seats).flatMap(({ id, name, role }) => (role === 'player' ? { id, name } : [])),
});

export function claimStatus(table: Table, hash: string): ClaimStatus['status'] {
  if (seatOf(table, hash)) return 'accepted';
  const claim = lookUp(table.records.claims, hash);
  return table.requests.some(({ id }) => id === claim) ? 'waiting' : 'declined';
}
