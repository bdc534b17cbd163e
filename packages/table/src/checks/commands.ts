import { publicName, type Call, type Character, type Fields, type Id } from '@plotpoint/protocol';
import {
  attributeNamed,
  isRefused,
  limits,
  listed,
  procedureOf,
  quoted,
  refuse,
  refusedAt,
  rollFor,
  sameStat,
  statLabel,
  termsFor,
  type Refused,
  type Ruleset,
  type Stat,
} from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { findAllInPlay, findInPlay } from '../characters/state';
import { meetingStrangers } from '../characters/strangers';
import { forPlayers, forTheGm, noRoomFor, together, unlessPaused, type Act, type Decider } from '../kernel/act';
import { asking, closing } from '../requests/events';
import { answerCheck } from './answer';
import { withAutomaticAnswers } from './automatic';
import { changingCall } from './change';
import { findOpenCheck, revealCheck, withdrawCheck, withdrawing } from './close';
import { calling } from './lines';
import { searchForCheck } from './recall';
import { inTheOpen, withFirstSteps } from './resolve';
import { isContest, type Attempt, type Check } from './state';

/** The stat under its id. Any name can be a skill, since one that is not on a sheet is at 0. */
function knownStat(ruleset: Ruleset, stat: Stat): Stat | Refused {
  if ('skill' in stat) return stat;
  const attribute = attributeNamed(ruleset, stat.attribute);
  if (attribute) return { attribute: attribute.id };
  const known = listed(ruleset.attributes.map(({ id }) => id));
  return refuse(
    'invalid',
    `${quoted(stat.attribute)} is not an attribute of this game, which has ${known}.`,
    'no-such-attribute',
  );
}

export function statOfCall(ruleset: Ruleset, stat: Stat | undefined) {
  if (stat) return knownStat(ruleset, stat);
  return ruleset.dice
    ? undefined
    : refuse('invalid', 'A check without dice needs a stat: an attribute or a skill.', 'needs-stat');
}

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
  const { kind = 'task', difficulty, reason, goal, clue, secrecy = 'open', prepared } = call;
  const stat = call.stat && knownStat(ruleset, call.stat);
  if (isRefused(stat)) return refusedAt(stat, 'stat');

  const attempts: Attempt[] = [];
  for (const { character, stat: own, bonus } of entrants) {
    const used = statOfCall(ruleset, own ?? stat);
    if (isRefused(used)) return refusedAt(used, own ? 'instead' : 'stat');
    const { id, name, shown } = character;
    const alias = shown ? undefined : publicName(character);
    const terms = termsFor(ruleset, character, used, bonus);
    attempts.push({ character: id, name, alias, stat: own && used, terms, status: 'pending' });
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
    reason,
    difficulty,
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
  if (old && !isContest(old)) return together(accepted, changingCall(act, old, check));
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

const proposeCheck: Decider<'proposeCheck'> = (act, { character: id, stat: named, reason }) => {
  const character = findInPlay(act, id);
  if (isRefused(character)) return character;
  const stat = knownStat(act.table.ruleset, named);
  if (isRefused(stat)) return stat;
  if (
    act.table.requests.some((other) => other.kind === 'check' && other.character === id && sameStat(other.stat, stat))
  ) {
    return refuse('conflict', `${character.name} has already proposed that check.`, 'already-asked');
  }
  return asking(act, { id: act.newId(), kind: 'check', seat: act.seat.id, character: id, stat, reason });
};

/** A check against the game's default difficulty, called and rolled in one step. */
const tryCheck: Decider<'tryCheck'> = (act, { character: id, stat, reason }) => {
  const difficulty = act.table.ruleset.defaultDifficulty;
  if (difficulty === null)
    return refuse('against-rules', 'This game has no default difficulty. Propose the check.', 'needs-difficulty');
  const character = findInPlay(act, id);
  if (isRefused(character)) return character;
  const called = tooManyOpen(act) ?? newCheck(act, { stat, reason, difficulty }, [{ character }]);
  if (isRefused(called)) return called;
  const check = withFirstSteps(act, called);
  const rolled = (attempt: Attempt) =>
    inTheOpen(check, { ...attempt, by: act.seat.name }, rollFor(check.procedure, act.rollDie));
  return calling(act, {
    ...check,
    attempts: check.attempts.map((each) => (each.step === 'roll' ? rolled(each) : each)),
  });
};

export const checkCommands = {
  callCheck: forTheGm(unlessPaused(withAutomaticAnswers(callCheck))),
  callContest: forTheGm(unlessPaused(withAutomaticAnswers(meetingInContest))),
  answerCheck: forPlayers(unlessPaused(answerCheck)),
  withdrawCheck: forTheGm(withdrawCheck),
  revealCheck: forTheGm(revealCheck, (table: Table, { check }: Fields<'revealCheck'>) => searchForCheck(table, check)),
  proposeCheck: forPlayers(proposeCheck),
  tryCheck: forPlayers(unlessPaused(tryCheck)),
};
