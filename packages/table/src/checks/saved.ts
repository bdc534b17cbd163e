import { isRefused, limits, refuse } from '@plotpoint/rules';
import { happens, noRoomFor, type Decider } from '../act';
import { findAllInPlay } from '../characters/access';
import { statOfCall } from './call';

export const saveCall: Decider<'saveCall'> = (act, fields) => {
  const { characters, difficulty, secrecy, reason, bonus, goal, clue, instead } = fields;
  if (act.table.savedCalls.length >= limits.savedCalls) return noRoomFor('saved calls', limits.savedCalls);
  const found = findAllInPlay(act, characters ?? []);
  if (isRefused(found)) return found;
  const stat = statOfCall(act.table.ruleset, fields.stat);
  if (isRefused(stat)) return stat;
  const call = { id: act.newId(), characters, stat, difficulty, secrecy, reason, bonus, goal, clue, instead };
  return { events: [{ type: 'callSaved', call }], created: call.id };
};

export const deleteCall: Decider<'deleteCall'> = ({ table }, { call }) =>
  table.savedCalls.some(({ id }) => id === call)
    ? happens({ type: 'callDeleted', call })
    : refuse('not-found', 'This table has no such saved call.', 'no-such-call');
