import { expect, test } from 'vitest';
import { addScreen, claimSeat, claimStatus, invitationOf, issueLink, seatOf, withdrawClaim } from '..';
import { partyAt } from '../testing/party';

const claiming = (game, { seat }, hash = 'a claim') =>
  game.act((table, context) => claimSeat(table, seat, hash, context));
const opened = (game, ...hashes) => hashes.map((hash) => seatOf(game.table, hash)?.name);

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

test('the GM lets back in all who were seen waiting, and nobody who has asked since', () => {
  const { game, gm, ann, bo } = partyAt();
  const cy = game.join('Cy');
  for (const [person, hash] of [
    [ann, 'Ann anew'],
    [bo, 'Bo anew'],
    [cy, 'Cy anew'],
  ])
    claiming(game, person, hash);
  const requests = gm.view().requests.map(({ id }) => id);
  claiming(game, cy, 'someone else');
  gm.letBackIn({ requests });
  expect(opened(game, 'Ann anew', 'Bo anew', 'hash of Ann', 'Cy anew', 'someone else')).toEqual([
    'Ann',
    'Bo',
    'Ann',
    undefined,
    undefined,
  ]);
  expect([gm.view().requests.length, gm.cannot.letBackIn({ requests }).reason]).toEqual([1, 'not-waiting']);
});

test('giving a seat back can shut out the phone that was lost', () => {
  const { game, gm, ann } = partyAt();
  claiming(game, ann);
  gm.letBackIn({ requests: [gm.view().requests[0].id], endOthers: true });
  expect(opened(game, 'a claim', 'hash of Ann', 'hash of Bo')).toEqual(['Ann', undefined, 'Bo']);
});

test.each([
  ['removeSeat', {}],
  ['setRole', { role: 'player' }],
])('%s can end the links that a co-GM made, and no others', (type, fields) => {
  const after = (endLinks) => {
    const { game, gm, ann, bo } = partyAt();
    gm.setRole({ seat: ann.seat, role: 'gm' });
    game.screen();
    game.act((table, context) => addScreen(table, ann.seat, 'her screen', context));
    game.act((table, context) => issueLink(table, ann.seat, bo.seat, 'her link for Bo', context));
    gm[type]({ seat: ann.seat, endLinks, ...fields });
    return opened(game, 'hash of a screen', 'her screen', 'her link for Bo');
  };
  expect(after(false)).toEqual(['Shared screen', 'Shared screen', 'Bo']);
  expect(after(true)).toEqual(['Shared screen', undefined, undefined]);
});

test('a claim can be taken back, once', () => {
  const { game, gm, ann } = partyAt();
  const withdraw = () => game.act((table, context) => withdrawClaim(table, 'a claim', context));
  claiming(game, ann);
  withdraw();
  expect([gm.view().requests, withdraw().refusal.reason]).toEqual([[], 'not-waiting']);
});
