import { fact, linkedBy, type Id } from '@plotpoint/protocol';
import { isRefused, refuse } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { changing } from '../characters/events';
import {
  forPlayers,
  forTheGm,
  happens,
  notice,
  onlyTheGm,
  together,
  type Act,
  type Decider,
  type Effects,
} from '../kernel/act';
import { findPerson, findSeat, isGm } from '../kernel/audience';
import { keeping } from '../kernel/by-id';
import { passesRecord } from '../kernel/records';
import { closing } from '../requests/events';
import { distinctName, isLastGm } from './state';

const needsGm = ({ ruleset }: Table) =>
  refuse('conflict', `A table needs a ${ruleset.words.referee}. Give someone else that role first.`, 'last-gm');

const renameSeat: Decider<'renameSeat'> = (act, { seat: id, name: wanted }) => {
  const seat = findSeat(act.table, id);
  if (isRefused(seat)) return seat;
  if (id !== act.seat.id && !isGm(act.seat)) return onlyTheGm(act.table, 'rename someone else');
  const name = distinctName(act.table, wanted, id);
  return together(
    happens({ type: 'seatChanged', seat: { ...seat, name } }),
    name !== seat.name && seat.role !== 'watcher' && notice(act, fact('seatRenamed', { was: seat.name, name })),
  );
};

/** Shuts out some seats, and those whose links a departing GM has seen: a screen goes, and a person asks to come back. */
function endingLinks({ table, seat: sender }: Act, seats: Id[], seenBy: Id | false | undefined): Effects {
  const seen = seenBy ? linkedBy(table.seats, seenBy).filter(({ id }) => id !== sender.id) : [];
  const ended = [...seats, ...seen.map(({ id }) => id)];
  return {
    events: seen.map((seat) =>
      seat.role === 'watcher'
        ? { type: 'seatRemoved', seat: seat.id }
        : { type: 'seatChanged', seat: { ...seat, linkBy: undefined } },
    ),
    records: passesRecord(keeping(table.records.passes, (seat) => !ended.includes(seat))),
  };
}

const setRole: Decider<'setRole'> = (act, { seat: id, role, endLinks }) => {
  const { table } = act;
  const seat = findPerson(table, id);
  if (isRefused(seat)) return seat;
  const title = role === 'gm' ? table.ruleset.words.referee : 'player';
  if (seat.role === role) return refuse('conflict', `${seat.name} is a ${title} already.`, 'no-change');
  if (isLastGm(table, id)) return needsGm(table);
  return together(
    happens({ type: 'seatChanged', seat: { ...seat, role } }),
    role === 'player' && endLinks && endingLinks(act, [], id),
    // A claim for a player's seat must not become a way into a GM's.
    closing(table, (request) => request.kind === 'seat' && request.seat === id),
    notice(
      act,
      role === 'gm' ? fact('becameGm', { name: seat.name, referee: title }) : fact('becamePlayer', { name: seat.name }),
    ),
  );
};

/** Its characters pass to the GM and stay in sight, ready to be handed on. */
const removeSeat: Decider<'removeSeat'> = (act, { seat: id, endLinks }) => {
  const { table } = act;
  const seat = findSeat(table, id);
  if (isRefused(seat)) return seat;
  if (isLastGm(table, id)) return needsGm(table);
  const orphans = Object.values(table.characters).filter((character) => character.seat === id);
  return together(
    ...orphans.map((orphan) =>
      changing(orphan, { seat: null, ...(orphan.status === 'waiting' && { status: 'retired' }) }),
    ),
    closing(table, (request) => request.seat === id),
    happens({ type: 'seatRemoved', seat: id }),
    endingLinks(act, [id], endLinks && id),
    seat.role !== 'watcher' && notice(act, fact('seatLeft', { name: seat.name })),
  );
};

const replaceInvite: Decider<'replaceInvite'> = ({ table, newInvite }) =>
  together(
    closing(table, ({ kind }) => kind === 'seat'),
    { records: { invite: newInvite() } },
  );

const changeSettings: Decider<'changeSettings'> = ({ table }, changes) => {
  const { settings } = table;
  const {
    name = table.name,
    approval = settings.approval,
    realDice = settings.realDice,
    locked = settings.locked,
  } = changes;
  return happens({ type: 'settingsChanged', name, settings: { approval, realDice, locked } });
};

export const seatCommands = {
  renameSeat: forPlayers(renameSeat),
  setRole: forTheGm(setRole),
  removeSeat: forTheGm(removeSeat),
  replaceInvite: forTheGm(replaceInvite),
  changeSettings: forTheGm(changeSettings),
};
