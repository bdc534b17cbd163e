import { fact, type Id, type Request } from '@plotpoint/protocol';
import { isRefused, refuse, statLabel, type Refused } from '@plotpoint/rules';
import { changing } from '../characters/events';
import { findCharacter } from '../characters/state';
import { grantAdvance } from '../growth/commands';
import { forPlayers, forTheGm, happens, notice, together, type Act, type Decider, type Effects } from '../kernel/act';
import { isGm } from '../kernel/audience';
import { keeping } from '../kernel/by-id';
import { claimsRecord, passesRecord } from '../kernel/records';
import { closing } from '../requests/events';

const findRequest = ({ table, seat }: Act, id: Id): Request | Refused =>
  table.requests.find((request) => request.id === id && (isGm(seat) || request.seat === seat.id)) ??
  refuse('not-found', 'That request is not waiting any more.', 'not-waiting');

/** `endOthers` shuts out every other device that has one of the seats, such as a phone that was lost. */
function giveSeatsBack({ table }: Act, requests: Request[], endOthers = false): Effects | Refused {
  const { claims, passes } = table.records;
  const seatsByRequest = new Map(requests.map(({ id, seat }) => [id, seat]));
  const given = Object.entries(claims).flatMap(([hash, request]) => {
    const seat = seatsByRequest.get(request);
    return seat === undefined ? [] : [[hash, seat] as const];
  });
  if (given.length === 0) return refuse('conflict', 'Nobody is waiting for that seat any more.', 'not-waiting');
  const kept = keeping(passes, (seat) => !(endOthers && given.some(([, returned]) => returned === seat)));
  const waiting = keeping(claims, (request) => !seatsByRequest.has(request));
  return { records: { ...passesRecord({ ...kept, ...Object.fromEntries(given) }), ...claimsRecord(waiting) } };
}

function accept(act: Act, request: Request): Effects | Refused {
  if (request.kind === 'seat') return giveSeatsBack(act, [request]);
  if (request.kind === 'advance') return grantAdvance(act, request);
  if (request.kind === 'check')
    return refuse('invalid', 'A proposed check needs a difficulty: call it to accept it.', 'needs-difficulty');
  const character = findCharacter(act, request.character);
  if (isRefused(character)) return character;
  return together(
    changing(character, { status: 'ready' }),
    notice(act, fact('characterReady', { name: character.name })),
  );
}

/** A character that is turned down is retired, not deleted, and goes back to its player to be mended. */
function drop({ table }: Act, request: Request): Effects {
  const character = request.kind === 'character' ? table.characters[request.character] : undefined;
  return character ? changing(character, { status: 'retired', returned: true }) : {};
}

function declineNotice(act: Act, request: Request) {
  if (request.kind === 'seat') return undefined;
  const { characters, ruleset } = act.table;
  const names = { by: act.seat.name, name: characters[request.character]?.name ?? '' };
  if (request.kind === 'character') return notice(act, fact('characterDeclined', names), [request.seat]);
  const label = request.kind === 'advance' ? request.label : statLabel(ruleset, request.stat);
  return notice(act, fact(`${request.kind}Declined`, { ...names, label }), [request.seat]);
}

const answerRequest: Decider<'answerRequest'> = (act, fields) => {
  const request = findRequest(act, fields.request);
  if (isRefused(request)) return request;
  const answer = fields.accept ? accept(act, request) : together(drop(act, request), declineNotice(act, request));
  return isRefused(answer) ? answer : together(happens({ type: 'requestClosed', request: request.id }), answer);
};

const withdrawRequest: Decider<'withdrawRequest'> = (act, fields) => {
  const request = findRequest(act, fields.request);
  if (isRefused(request)) return request;
  return together(happens({ type: 'requestClosed', request: request.id }), drop(act, request));
};

/** Only those that are named, so nobody gets in whom the GM has not seen waiting. One who has left is passed over. */
const letBackIn: Decider<'letBackIn'> = (act, { requests, endOthers }) => {
  const isNamed = ({ id, kind }: Request) => kind === 'seat' && requests.includes(id);
  const given = giveSeatsBack(act, act.table.requests.filter(isNamed), endOthers);
  return isRefused(given) ? given : together(closing(act.table, isNamed), given);
};

export const approvalCommands = {
  letBackIn: forTheGm(letBackIn),
  answerRequest: forTheGm(answerRequest),
  withdrawRequest: forPlayers(withdrawRequest),
};
