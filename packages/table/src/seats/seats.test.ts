import { expect, test } from 'vitest';
import { claimSeat, claimStatus, invitationOf, withdrawClaim } from '..';
import { partyAt } from '../testing/party';

const claiming = (game, { seat }) => game.act((table, context) => claimSeat(table, seat, 'a claim', context));

test('a name that is taken is told apart, the GM’s too', () => {
  const { game, ann, bo } = partyAt();
  const long = 'x'.repeat(80);
  for (const name of ['ANN', 'Ann', 'gwen', long, long]) game.join(name);
  bo.renameSeat({ seat: bo.seat, name: 'Gwen' });
  ann.renameSeat({ seat: ann.seat, name: 'ann' });
  expect(Object.values(game.table.seats).map(({ name }) => name)).toEqual([
    'Gwen',
    'ann',
    'Gwen 3',
    'ANN 2',
    'Ann 3',
    'gwen 2',
    long,
    `${long.slice(2)} 2`,
  ]);
});

test('a GM’s seat can be claimed only while another GM can accept', () => {
  const { game, gm, ann } = partyAt();
  expect(invitationOf(game.table).gms).toEqual([{ id: gm.seat, name: 'Gwen', canClaim: false }]);
  expect(claiming(game, gm).refusal.code).toBe('not-found');
  gm.setRole({ seat: ann.seat, role: 'gm' });
  claiming(game, ann);
  gm.answerRequest({ request: gm.view().requests[0].id, accept: true });
  expect(claimStatus(game.table, 'a claim')).toBe('accepted');
});

test('a claim for a player’s seat ends when that player becomes a GM', () => {
  const { game, gm, ann } = partyAt();
  claiming(game, ann);
  gm.setRole({ seat: ann.seat, role: 'gm' });
  expect(claimStatus(game.table, 'a claim')).toBe('declined');
});

test('a claim can be taken back, once', () => {
  const { game, gm, ann } = partyAt();
  const withdraw = () => game.act((table, context) => withdrawClaim(table, 'a claim', context));
  claiming(game, ann);
  withdraw();
  expect([gm.view().requests, withdraw().refusal.reason]).toEqual([[], 'not-waiting']);
});
