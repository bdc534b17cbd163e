import { publicName, type Call, type Character, type Fields, type Id } from '@plotpoint/protocol';
import {
  difficultyForEach,
  isRefused,
  limits,
  poolTooLarge,
  procedureOf,
  refuse,
  refusedAt,
  sameStat,
  statLabel,
  termsFor,
  usualDifficulty,
  type Refused,
  type Stat,
} from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { findAllInPlay, findInPlay } from '../characters/state';
import { meetingStrangers } from '../characters/strangers';
import { forPlayers, forTheGm, noRoomFor, together, unlessPaused, type Act, type Decider } from '../kernel/act';
import { asking, closing } from '../requests/events';
import { usingOnce } from '../scenes/state';
import { answerCheck, rolledAtOnce } from './answer';
import { withAutomaticAnswers } from './automatic';
import { difficultyOfCall, knownStat, moveOfCall, statOfCall, wordOfCall } from './calls';
import { changingCall } from './change';
import { findOpenCheck, revealCheck, withdrawCheck, withdrawing } from './close';
import { calling } from './lines';
import { searchForCheck } from './recall';
import { withFirstSteps } from './resolve';
import { isContest, withAttempt, type Attempt, type Check } from './state';

interface Entrant {
  character: Character;
  /** In place of the check's stat. */
  stat?: Stat;
  bonus?: number;
}

/** A check whose attempts have not begun. */
function newCheck(
  act: Act,
  call: Partial<Call> & Partial<Pick<Check, 'kind' | 'prepared'>>,
  entrants: Entrant[],
): Check | Refused {
  const { ruleset } = act.table;
  const { kind = 'task', reason, goal, clue, secrecy = 'open', prepared } = call;
  const word = wordOfCall(ruleset, call.wordForEach);
  if (isRefused(word)) return word;
  const difficulty = kind === 'task' && !word ? difficultyOfCall(ruleset, call.difficulty) : undefined;
  if (isRefused(difficulty)) return difficulty;
  const move = moveOfCall(ruleset, call.move);
  if (isRefused(move)) return move;
  const named = call.stat ?? move?.stat ?? undefined;
  const stat = named && knownStat(ruleset, named);
  if (isRefused(stat)) return refusedAt(stat, 'stat');

  const attempts: Attempt[] = [];
  for (const { character, stat: own, bonus } of entrants) {
    const used = statOfCall(ruleset, own ?? stat);
    if (isRefused(used)) return refusedAt(used, own ? 'instead' : 'stat');
    const { id, name, shown } = character;
    const alias = shown ? undefined : publicName(character);
    const terms = termsFor(ruleset, character, used, bonus);
    const tooLarge = poolTooLarge(ruleset.dice, terms, name);
    if (tooLarge) return refusedAt(tooLarge, bonus ? 'bonus' : 'stat');
    const ownNumber = word && difficultyForEach(ruleset, word, terms);
    attempts.push({ character: id, name, alias, stat: own && used, terms, difficulty: ownNumber, status: 'pending' });
  }
  const spelled = attempts.find((attempt) => !attempt.stat && attempt.alias === undefined)?.terms.label;
  const label = stat && (spelled ?? statLabel(ruleset, stat));
  const procedure = procedureOf(ruleset);
  return {
    id: act.newId(),
    at: act.now,
    kind,
    stat,
    label,
    move: move && { id: move.id, name: move.name, results: move.results },
    reason,
    difficulty,
    wordForEach: word?.name,
    secrecy,
    goal,
    clue,
    prepared,
    procedure,
    attempts,
  };
}

const tooManyOpen = ({ table }: Act) =>
  table.checks.open.length >= limits.openChecks ? noRoomFor('open checks', limits.openChecks) : undefined;

function acceptProposal({ table }: Act, id: Id) {
  const accepted = closing(table, (request) => request.id === id && request.kind === 'check');
  return accepted.events?.length
    ? accepted
    : refuse('conflict', 'That proposal is not waiting any more.', 'not-waiting');
}

const callCheck: Decider<'callCheck'> = (act, call) => {
  const { instead = [], bonus, replaces, proposal } = call;
  const characters = findAllInPlay(act, call.characters);
  if (isRefused(characters)) return refusedAt(characters, 'characters');
  if (instead.some(({ character }) => !call.characters.includes(character))) {
    return refuse('invalid', 'The call gives another stat to a character that it is not on.', 'not-in-check', [
      'instead',
    ]);
  }
  const old = replaces === undefined ? tooManyOpen(act) : findOpenCheck(act, replaces);
  if (isRefused(old)) return old;
  const accepted = proposal === undefined ? undefined : acceptProposal(act, proposal);
  if (isRefused(accepted)) return accepted;

  const statOf = ({ id }: Character) => instead.find(({ character }) => character === id)?.stat;
  // A stat that the only character in sight does not use would be shown and not be summed.
  const [only, second] = characters.some(({ shown }) => shown) ? characters.filter(({ shown }) => shown) : characters;
  const sole = only && !second ? statOf(only) : undefined;
  const check = newCheck(
    act,
    { ...call, stat: sole ?? call.stat },
    characters.map((character) => ({
      character,
      stat: sole && character === only ? undefined : (statOf(character) ?? (sole && call.stat)),
      bonus,
    })),
  );
  if (isRefused(check)) return check;
  // A change keeps the rules that the call was made under, which must still fit what the new call gives.
  const isChange = old && !isContest(old) && old.procedure.hasDifficulty === check.procedure.hasDifficulty;
  if (isChange) return together(accepted, changingCall(act, old, check));
  return together(old && withdrawing(act, old), accepted, calling(act, withFirstSteps(act, check)));
};

const callContest: Decider<'callContest'> = (act, { sides, reason, prepared }) => {
  if (sides[0].character === sides[1].character)
    return refuse('invalid', 'A contest needs two different characters.', 'same-character');
  const characters = tooManyOpen(act) ?? findAllInPlay(act, [sides[0].character, sides[1].character]);
  if (isRefused(characters)) return characters;
  const check = newCheck(
    act,
    { kind: 'contest', reason, prepared },
    characters.map((character, index) => ({ ...sides[index], character })),
  );
  return isRefused(check) ? check : calling(act, withFirstSteps(act, check));
};

const meetingInContest: Decider<'callContest'> = (act, call) =>
  meetingStrangers(
    act,
    call.sides.map(({ character }) => character),
    (met) => callContest(met, call),
  );

const proposeCheck: Decider<'proposeCheck'> = (act, { character: id, stat: named, move, reason }) => {
  const character = findInPlay(act, id);
  if (isRefused(character)) return character;
  const stat = knownStat(act.table.ruleset, named);
  if (isRefused(stat)) return stat;
  const known = moveOfCall(act.table.ruleset, move);
  if (isRefused(known)) return known;
  if (
    act.table.requests.some((other) => other.kind === 'check' && other.character === id && sameStat(other.stat, stat))
  ) {
    return refuse('conflict', `${character.name} has already proposed that check.`, 'already-asked');
  }
  return asking(act, { id: act.newId(), kind: 'check', seat: act.seat.id, character: id, stat, move, reason });
};

/** A check against the game's default difficulty, or against none, called and rolled in one step. */
const tryCheck: Decider<'tryCheck'> = (act, { character: id, stat, move, reason, points, buy }) => {
  if (!stat && move === undefined)
    return refuse('invalid', 'Give a stat or a move: stat is missing.', 'missing', ['stat']);
  const difficulty = usualDifficulty(act.table.ruleset);
  if (difficulty === undefined)
    return refuse('against-rules', 'This game has no default difficulty. Propose the check.', 'needs-difficulty');
  const character = findInPlay(act, id);
  if (isRefused(character)) return character;
  const called = tooManyOpen(act) ?? newCheck(act, { stat, move, reason, difficulty }, [{ character }]);
  if (isRefused(called)) return called;
  const check = withFirstSteps(act, called);
  const [attempt] = check.attempts.map((each) => rolledAtOnce(act, check, each, character, { points, buy }));
  return isRefused(attempt) ? attempt : calling(act, attempt ? withAttempt(check, attempt) : check);
};

export const checkCommands = {
  callCheck: forTheGm(unlessPaused(usingOnce(withAutomaticAnswers(callCheck)))),
  callContest: forTheGm(unlessPaused(usingOnce(withAutomaticAnswers(meetingInContest)))),
  answerCheck: forPlayers(unlessPaused(answerCheck)),
  withdrawCheck: forTheGm(withdrawCheck),
  revealCheck: forTheGm(revealCheck, (table: Table, { check }: Fields<'revealCheck'>) => searchForCheck(table, check)),
  proposeCheck: forPlayers(proposeCheck),
  tryCheck: forPlayers(unlessPaused(tryCheck)),
};
