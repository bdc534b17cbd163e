import type { Fields, Id, Seat } from '@plotpoint/protocol';
import { refuse } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { feedFor } from '../feed/state';
import { forPlayers, stamp, type Decider } from '../kernel/act';
import type { Search } from '../kernel/log';

const mayShare = ({ clues }: Table, seat: Seat, clue: Id) => feedFor(clues, seat).includes(clue);

/** Only for a clue that the seat has, so nobody can have the whole log read for nothing. */
function searchForClue(table: Table, { clue }: Fields<'shareClue'>, seat: Seat): Search | undefined {
  if (!mayShare(table, seat, clue)) return undefined;
  return ({ events, lines }, found) => {
    found.events.push(...events.filter(({ type }) => type === 'undone'));
    found.lines = lines.filter(({ line }) => line.id === clue);
    return found.lines.length > 0;
  };
}

const shareClue: Decider<'shareClue'> = (act, { clue: id }) => {
  const { line: clue, for: holders = [] } = act.recalled?.lines[0] ?? {};
  if (clue?.kind !== 'clue' || !mayShare(act.table, act.seat, id)) {
    return refuse('not-found', 'You have no such clue, or it has been shared already.', 'no-such-clue');
  }
  if (act.recalled?.events.some((event) => event.type === 'undone' && event.target === clue.about)) {
    return refuse('conflict', 'The check that gave that clue has been undone.', 'already-undone');
  }
  // A clue that no player got may be of a check and a character that none of them knows of.
  const source = holders.length > 0 ? { about: clue.about, names: clue.names } : { names: [] };
  const line = { ...stamp(act), kind: 'clue' as const, ...source, text: clue.text, shares: id };
  return { events: [{ type: 'clueShared', clue: id }], lines: [{ line }], created: line.id };
};

export const journalCommands = {
  shareClue: forPlayers(shareClue, searchForClue),
};
