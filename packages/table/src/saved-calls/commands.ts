import { diff, type SavedCall } from '@plotpoint/protocol';
import { isRefused, limits, refuse, refusedAt, type Refused } from '@plotpoint/rules';
import { findAllInPlay } from '../characters/state';
import { statOfCall } from '../checks/commands';
import { changedMeanwhile, forTheGm, happens, noRoomFor, type Decider } from '../kernel/act';

type Draft = Omit<SavedCall, 'id'>;

const parts = ['characters', 'stat', 'difficulty', 'secrecy', 'reason', 'bonus', 'goal', 'clue', 'instead'] as const;

const noSavedCall = () => refuse('not-found', 'This table has no such saved call.', 'no-such-call');
const isSame = (a: unknown, b: unknown) => diff({ part: a }, { part: b }).length === 0;

/** Each part that the form changed, over the call as it now is. */
function mergedCall(was: Draft, draft: Draft, now: Draft): Draft | Refused {
  const changed = parts.filter((part) => !isSame(draft[part], was[part]));
  const clash = changed.find((part) => !isSame(now[part], was[part]) && !isSame(now[part], draft[part]));
  if (clash) return changedMeanwhile('this saved call', clash);
  return { ...now, ...Object.fromEntries(changed.map((part) => [part, draft[part]])) };
}

const saveCall: Decider<'saveCall'> = (act, { call: id, was, ...draft }) => {
  const { savedCalls, ruleset } = act.table;
  const old = savedCalls.find((call) => call.id === id);
  if (id !== undefined && !old) return noSavedCall();
  if (!old && savedCalls.length >= limits.savedCalls) return noRoomFor('saved calls', limits.savedCalls);
  const fields = old && was ? mergedCall(was, draft, old) : draft;
  if (isRefused(fields)) return fields;
  const { characters, difficulty, secrecy, reason, bonus, goal, clue, instead } = fields;
  const found = findAllInPlay(act, characters ?? []);
  if (isRefused(found)) return refusedAt(found, 'characters');
  const stat = statOfCall(ruleset, fields.stat);
  if (isRefused(stat)) return refusedAt(stat, 'stat');
  const call = { id: id ?? act.newId(), characters, stat, difficulty, secrecy, reason, bonus, goal, clue, instead };
  return { events: [{ type: 'callSaved', call }], created: call.id };
};

const deleteCall: Decider<'deleteCall'> = ({ table }, { call }) =>
  table.savedCalls.some(({ id }) => id === call) ? happens({ type: 'callDeleted', call }) : noSavedCall();

export const savedCallCommands = {
  saveCall: forTheGm(saveCall),
  deleteCall: forTheGm(deleteCall),
};
