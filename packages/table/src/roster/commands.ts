import { fact, type Id } from '@plotpoint/protocol';
import { isRefused, refuse } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { changing } from '../characters/events';
import { audienceOf, findCharacter, findInPlay, findOwn } from '../characters/state';
import { withdrawingFrom } from '../checks/close';
import { leavingFight } from '../fights/commands';
import { forPlayers, forTheGm, happens, notice, together, type Decider } from '../kernel/act';
import { findPerson } from '../kernel/audience';
import { noteRecord } from '../kernel/records';
import { releasing } from '../pictures/events';
import { closing } from '../requests/events';

const closingRequestsFor = (table: Table, id: Id) =>
  closing(table, (request) => request.kind !== 'seat' && request.character === id);

const sitOut: Decider<'sitOut'> = (act, { character: id, sittingOut }) => {
  const character = findOwn(act, id);
  return isRefused(character) ? character : changing(character, { sittingOut });
};

const showCharacter: Decider<'showCharacter'> = (act, { character: id, shown }) => {
  const character = findCharacter(act, id);
  if (isRefused(character)) return character;
  if (character.seat !== undefined)
    return refuse('conflict', `${character.name} has a player, so is always shown.`, 'always-shown');
  return changing(character, { shown });
};

const handCharacter: Decider<'handCharacter'> = (act, { character: id, seat }) => {
  const character = findInPlay(act, id);
  if (isRefused(character)) return character;
  const owner = seat === null ? undefined : findPerson(act.table, seat);
  if (isRefused(owner)) return owner;
  if (owner?.id === character.seat)
    return refuse('conflict', `${character.name} is in those hands already.`, 'no-change');
  return together(
    changing(character, { seat, shown: true }),
    closingRequestsFor(act.table, id),
    notice(act, fact('characterTakenOver', { player: (owner ?? act.seat).name, name: character.name })),
  );
};

const retireCharacter: Decider<'retireCharacter'> = (act, { character: id, retired }) => {
  const character = findCharacter(act, id);
  if (isRefused(character)) return character;
  const { name, status } = character;
  if (retired === (status === 'retired'))
    return refuse('conflict', `${name} is ${retired ? 'already' : 'not'} retired.`, 'no-change');
  return together(
    notice(act, fact(retired ? 'characterRetired' : 'characterReturned', { name }), audienceOf(character)),
    changing(character, { status: retired ? 'retired' : 'ready', ...(character.returned && { returned: false }) }),
    withdrawingFrom(act, id),
    leavingFight(act.table, id),
    closingRequestsFor(act.table, id),
  );
};

/** Makes room in a long campaign. What the character did stays in the log. */
const deleteCharacter: Decider<'deleteCharacter'> = (act, { character: id }) => {
  const character = findCharacter(act, id);
  if (isRefused(character)) return character;
  if (character.status !== 'retired') return refuse('conflict', `Retire ${character.name} first.`, 'not-retired');
  return together(happens({ type: 'characterDeleted', character: id }), releasing(act.table, character.portrait), {
    records: noteRecord(id, null),
  });
};

export const rosterCommands = {
  sitOut: forPlayers(sitOut),
  showCharacter: forTheGm(showCharacter),
  handCharacter: forTheGm(handCharacter),
  retireCharacter: forTheGm(retireCharacter),
  deleteCharacter: forTheGm(deleteCharacter),
};
