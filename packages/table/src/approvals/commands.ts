import { fact, type Id, type Request } from '@plotpoint/protocol';
import { isRefused, refuse, statLabel, type Refused } from '@plotpoint/rules';
import { changing } from '../characters/events';
import { findCharacter } from '../characters/state';
import { grantAdvance } from '../growth/commands';
import { forPlayers, forTheGm, happens, notice, together, type Act, type Decider, type Effects } from '../kernel/act';
import { isGm } from '../kernel/audience';
import { without } from '../kernel/by-id';
import { claimsRecord } from '../kernel/records';
import { addingPass } from '../seats/state';

const findRequest = ({ table, seat }: Act, id: Id): Request | Refused =>
  table.requests.find((request) => request.id === id && (isGm(seat) || request.seat === seat.id)) ??
  refuse('not-found', 'That request is not waiting any more.', 'not-waiting');

function giveSeatBack({ table }: Act, { id, seat }: Request): Effects | Refused {
  const { claims } = table.records;
  const hash = Object.keys(claims).find((key) => claims[key] === id);
  if (hash === undefined) return refuse('conflict', 'Nobody is waiting for that seat any more.', 'not-waiting');
  return { records: { ...addingPass(table, hash, seat), ...claimsRecord(without(claims, hash)) } };
}

function accept(act: Act, request: Request): Effects | Refused {
  if (request.kind === 'seat') return giveSeatBack(act, request);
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

export const approvalCommands = {
  answerRequest: forTheGm(answerRequest),
  withdrawRequest: forPlayers(withdrawRequest),
};
