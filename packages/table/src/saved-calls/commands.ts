import { diff, type Id, type SavedCall, type SavedContest } from '@plotpoint/protocol';
import { isRefused, limits, refuse, refusedAt, type Refused } from '@plotpoint/rules';
import { findAllInPlay, findInPlay } from '../characters/state';
import { difficultyOfCall, moveOfCall, statOfCall, wordOfCall } from '../checks/calls';
import { changedMeanwhile, forTheGm, happens, noRoomFor, type Act, type Decider } from '../kernel/act';
import { findScene } from '../scenes/state';

const noSavedCall = () => refuse('not-found', 'This table has no such saved call.', 'no-such-call');
const isSame = (a: unknown, b: unknown) => diff({ part: a }, { part: b }).length === 0;

const callParts = [
  'characters',
  'stat',
  'move',
  'difficulty',
  'wordForEach',
  'secrecy',
  'reason',
  'bonus',
  'goal',
  'clue',
  'instead',
] as const;

/** Each part that the form changed, over the call as it now is. */
function merged<Draft extends object>(
  parts: readonly (keyof Draft & string)[],
  was: Draft,
  draft: Draft,
  now: Draft,
): Draft | Refused {
  const changed = parts.filter((part) => !isSame(draft[part], was[part]));
  const clash = changed.find((part) => !isSame(now[part], was[part]) && !isSame(now[part], draft[part]));
  if (clash) return changedMeanwhile('this saved call', clash);
  return { ...now, ...Object.fromEntries(changed.map((part) => [part, draft[part]])) };
}

type Filed = Pick<SavedCall, 'id' | 'scene' | 'used'>;

/** The one that is to be changed, if any, and where the saved one is filed. */
function placeAmong<Saved extends Filed>(
  act: Act,
  saved: Saved[],
  id: Id | undefined,
  scene: Id | null | undefined,
): { old?: Saved; filed: Filed } | Refused {
  const old = saved.find((each) => each.id === id);
  if (id !== undefined && !old) return noSavedCall();
  if (!old && saved.length >= limits.savedCalls) return noRoomFor('saved calls', limits.savedCalls);
  const found = typeof scene === 'string' ? findScene(act, scene) : undefined;
  if (isRefused(found)) return refusedAt(found, 'scene');
  return {
    old,
    filed: { id: id ?? act.newId(), scene: scene === undefined ? old?.scene : found?.id, used: old?.used },
  };
}

const saveCall: Decider<'saveCall'> = (act, { call: id, was, scene, ...draft }) => {
  const place = placeAmong(act, act.table.savedCalls, id, scene);
  if (isRefused(place)) return place;
  const fields = place.old && was ? merged<Omit<SavedCall, 'id'>>(callParts, was, draft, place.old) : draft;
  if (isRefused(fields)) return fields;
  const { characters, secrecy, reason, bonus, goal, clue, instead } = fields;
  const found = findAllInPlay(act, characters ?? []);
  if (isRefused(found)) return refusedAt(found, 'characters');
  const difficulty = difficultyOfCall(act.table.ruleset, fields.difficulty);
  if (isRefused(difficulty)) return difficulty;
  const word = wordOfCall(act.table.ruleset, fields.wordForEach);
  if (isRefused(word)) return word;
  const move = moveOfCall(act.table.ruleset, fields.move);
  if (isRefused(move)) return move;
  const stat = statOfCall(act.table.ruleset, fields.stat ?? move?.stat ?? undefined);
  if (isRefused(stat)) return refusedAt(stat, 'stat');
  const call = {
    ...place.filed,
    characters,
    stat,
    move: move?.id,
    difficulty,
    wordForEach: word?.name,
    secrecy,
    reason,
    bonus,
    goal,
    clue,
    instead,
  };
  return { events: [{ type: 'callSaved', call }], created: call.id };
};

function checkedSide(act: Act, side: SavedContest['sides'][0], index: number) {
  const character = side.character === undefined ? undefined : findInPlay(act, side.character);
  if (isRefused(character)) return refusedAt(character, 'sides', index, 'character');
  const stat = statOfCall(act.table.ruleset, side.stat);
  return isRefused(stat) ? refusedAt(stat, 'sides', index, 'stat') : { ...side, stat };
}

const saveContest: Decider<'saveContest'> = (act, { call: id, was, scene, ...draft }) => {
  const place = placeAmong(act, act.table.savedContests, id, scene);
  if (isRefused(place)) return place;
  const fields =
    place.old && was ? merged<Omit<SavedContest, 'id'>>(['sides', 'reason'], was, draft, place.old) : draft;
  if (isRefused(fields)) return fields;
  const [one, other] = [checkedSide(act, fields.sides[0], 0), checkedSide(act, fields.sides[1], 1)];
  if (isRefused(one)) return one;
  if (isRefused(other)) return other;
  if (one.character !== undefined && one.character === other.character) {
    return refuse('invalid', 'A contest needs two different characters.', 'same-character', ['sides', 1, 'character']);
  }
  const contest: SavedContest = { ...place.filed, sides: [one, other], reason: fields.reason };
  return { events: [{ type: 'contestSaved', contest }], created: contest.id };
};

const deleteCall: Decider<'deleteCall'> = ({ table }, { call }) =>
  [...table.savedCalls, ...table.savedContests].some(({ id }) => id === call)
    ? happens({ type: 'callDeleted', call })
    : noSavedCall();

export const savedCallCommands = {
  saveCall: forTheGm(saveCall),
  saveContest: forTheGm(saveContest),
  deleteCall: forTheGm(deleteCall),
};
