import { fact, type Character, type Handout, type Id } from '@plotpoint/protocol';
import { isRefused, limits, refuse, type Refused } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { changing } from '../characters/events';
import { audienceOf, findCharacter, findInPlay, findOwn } from '../characters/state';
import { withdrawingFrom } from '../checks/close';
import { leavingFight } from '../fights/commands';
import {
  forPlayers,
  forTheGm,
  happens,
  noRoomFor,
  notice,
  together,
  type Act,
  type Decider,
  type Effects,
} from '../kernel/act';
import { findPerson, isOnOffer } from '../kernel/audience';
import { countOf, lookUp } from '../kernel/by-id';
import { noteRecord } from '../kernel/records';
import { releasing } from '../pictures/events';
import { closing } from '../requests/events';
import { leavingCasts } from '../scenes/events';

const closingRequestsFor = (table: Table, id: Id) =>
  closing(table, (request) => request.kind !== 'seat' && request.character === id);

const sitOut: Decider<'sitOut'> = (act, { character: id, sittingOut }) => {
  const character = findOwn(act, id);
  return isRefused(character) ? character : changing(character, { sittingOut });
};

const showCharacter: Decider<'showCharacter'> = (act, { character: id, shown, sheet = true }) => {
  const character = findCharacter(act, id);
  if (isRefused(character)) return character;
  if (character.seat !== undefined)
    return refuse('conflict', `${character.name} has a player, so is always shown.`, 'always-shown');
  return changing(character, { shown: shown && sheet, known: shown && !sheet ? true : character.known && false });
};

const handCharacter: Decider<'handCharacter'> = (act, { character: id, seat }) => {
  const character = findInPlay(act, id);
  if (isRefused(character)) return character;
  const owner = seat === null ? undefined : findPerson(act.table, seat);
  if (isRefused(owner)) return owner;
  if (owner?.id === character.seat)
    return refuse('conflict', `${character.name} is in those hands already.`, 'no-change');
  return together(
    changing(character, { seat, shown: true, offered: character.offered && false }),
    closingRequestsFor(act.table, id),
    notice(act, fact('characterTakenOver', { player: (owner ?? act.seat).name, name: character.name })),
  );
};

const offerCharacter: Decider<'offerCharacter'> = (act, { character: id, offered }) => {
  const character = findInPlay(act, id);
  if (isRefused(character)) return character;
  if (character.seat !== undefined)
    return refuse('conflict', `${character.name} has a player already.`, 'has-a-player');
  return changing(character, { offered });
};

/** A character's note goes with it to its player, so what the GM wrote there moves to a handout that nobody has. */
function keepingNote({ table, newId }: Act, { id, name }: Character): Effects | Refused {
  const gmText = table.records.notes[id]?.text;
  if (!gmText) return {};
  if (countOf(table.handouts) >= limits.handouts) return noRoomFor('scenes and handouts', limits.handouts);
  const handout: Handout = { id: newId(), kind: 'handout', title: name, text: '', gmText, audience: [], revision: 1 };
  return { events: [{ type: 'handoutSaved', handout }] };
}

const takeOffered: Decider<'takeOffered'> = (act, { character: id, name: given }) => {
  const { table, seat } = act;
  const character = lookUp(table.characters, id);
  if (!character || !isOnOffer(character)) {
    const found = findCharacter(act, id);
    return isRefused(found) ? found : refuse('conflict', `${found.name} is not on offer any more.`, 'not-offered');
  }
  const kept = keepingNote(act, character);
  if (isRefused(kept)) return kept;
  const name = given ?? character.name;
  return together(
    {
      ...changing(character, { name, seat: seat.id, shown: true, offered: false }),
      records: noteRecord(id, null),
      created: id,
    },
    notice(act, fact('characterPlayed', { player: seat.name, name })),
    leavingCasts(table, id),
    kept,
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
  return together(
    happens({ type: 'characterDeleted', character: id }),
    releasing(act.table, character.portrait),
    leavingCasts(act.table, id),
    {
      records: noteRecord(id, null),
    },
  );
};

export const rosterCommands = {
  sitOut: forPlayers(sitOut),
  showCharacter: forTheGm(showCharacter),
  handCharacter: forTheGm(handCharacter),
  offerCharacter: forTheGm(offerCharacter),
  takeOffered: forPlayers(takeOffered),
  retireCharacter: forTheGm(retireCharacter),
  deleteCharacter: forTheGm(deleteCharacter),
};
