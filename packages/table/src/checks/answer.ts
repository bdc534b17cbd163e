import type { Character, Fields, Prompt } from '@plotpoint/protocol';
import { capFor, facesFit, isRefused, pointsText, refuse, rollFor, type Refused } from '@plotpoint/rules';
import { together, type Act, type Decider } from '../kernel/act';
import { isGm } from '../kernel/audience';
import { findCheck } from './close';
import { progressing } from './lines';
import { answererOf, freePoints, holdsOf, promptOf } from './prompts';
import { failed, inTheOpen, withConsequences, withDice, withOutcome } from './resolve';
import { attemptsFor, isContest, withAttempt, type Attempt, type Check } from './state';

type Answer = Fields<'answerCheck'>;

interface Turn {
  act: Act;
  check: Check;
  attempt: Attempt;
  character: Character;
}

const againstRules = (message: string) => refuse('against-rules', message, 'answer-not-allowed');
const noDice = () => againstRules('This check has no dice to roll.');
const noPoints = () => refuse('invalid', 'A spend must name its price: points is missing.', 'missing', ['points']);

function tooPoor({ act, character }: Turn, cost: number, purse: number) {
  return againstRules(
    `That takes ${pointsText(act.table.ruleset, cost)}, and ${character.name} has ${purse} to spend.`,
  );
}

function diceFor({ act, check, attempt }: Turn, faces: number[] | undefined): number[] | undefined | Refused {
  const { dice } = check.procedure;
  // They were rolled before the call was changed.
  if (attempt.dice) return attempt.dice;
  if (!faces) return rollFor(check.procedure, act.rollDie);
  if (!dice) return noDice();
  if (!act.table.settings.realDice) return againstRules('This table does not take the faces of real dice.');
  if (check.secrecy === 'blind' && !isGm(act.seat)) return againstRules('A blind roll is made out of your sight.');
  return facesFit(check.procedure, faces)
    ? faces
    : refuse('invalid', `Give ${dice.count} faces, each from 1 to ${dice.sides}.`, 'wrong-faces', ['faces']);
}

/** Where nobody can bid there is nothing to keep under seal, and the dice are shown as they fall. */
function contested({ act, check, attempt, character }: Turn, dice: number[] | undefined, bid = 0): Attempt {
  if (check.procedure.spendingCap === 0) return { ...withDice(check, attempt, dice), status: 'answered' };
  const knownTo = [...new Set([act.seat.id, character.seat ?? act.seat.id])];
  return { ...attempt, status: 'answered', step: undefined, sealed: { bid, knownTo, dice } };
}

function commit(turn: Turn, faces: number[] | undefined, bid?: number): Attempt | Refused {
  const dice = diceFor(turn, faces);
  if (isRefused(dice)) return dice;
  const { check } = turn;
  const attempt = turn.attempt.dice ? turn.attempt : { ...turn.attempt, realDice: faces && (true as const) };
  if (isContest(check)) return contested({ ...turn, attempt }, dice, bid);
  return check.secrecy === 'open' ? inTheOpen(check, attempt, dice) : withOutcome(check, attempt, dice, bid);
}

function answerRoll(turn: Turn, { action, points, faces }: Answer) {
  const { check, attempt } = turn;
  if (action === 'decline')
    return isContest(check) ? againstRules('A contest must be rolled.') : failed(attempt, 'declined');
  if (action === 'roll' && !points) return commit(turn, faces);
  const mayPayLater = capFor(check.procedure, attempt.terms) > 0;
  return againstRules(
    mayPayLater ? 'Roll first; then you may pay what is missing.' : 'No points can be spent on this check.',
  );
}

function answerPay(turn: Turn, { cost, purse }: Extract<Prompt, { step: 'pay' }>, { action, points }: Answer) {
  const { act, check, attempt } = turn;
  if (action === 'decline') return failed(withDice(check, attempt, attempt.dice), 'declined');
  if (action === 'roll')
    return attempt.dice ? refuse('conflict', `${attempt.name} has already rolled.`, 'already-rolled') : noDice();
  if (points === undefined) return noPoints();
  if (points !== cost)
    return againstRules(`Success costs exactly ${pointsText(act.table.ruleset, cost)}, not ${points}.`);
  return cost > purse ? tooPoor(turn, cost, purse) : withOutcome(check, attempt, attempt.dice, cost);
}

/** Declining to bid is a bid of 0. With dice, the bid goes with the roll. */
function answerBid(turn: Turn, { purse }: Prompt, { action, points, faces }: Answer) {
  const { act, check, attempt } = turn;
  if (action === 'roll' && !check.procedure.dice) return noDice();
  if (action === 'spend' && points === undefined) return noPoints();
  const bid = action === 'decline' ? 0 : (points ?? 0);
  const cap = capFor(check.procedure, attempt.terms);
  if (bid > cap) return againstRules(`At most ${pointsText(act.table.ruleset, cap)} can go into this check.`);
  return bid > purse ? tooPoor(turn, bid, purse) : commit(turn, faces, bid);
}

const whyClosed = ({ name, status }: Attempt) =>
  status === 'withdrawn' || status === 'undone'
    ? `That check was ${status}.`
    : `${name} has already answered that check.`;

export const answerCheck: Decider<'answerCheck'> = (act, answer) => {
  const { table, seat } = act;
  const check = findCheck(act, answer.check);
  if (isRefused(check)) return check;
  const called = attemptsFor(check, seat).find(({ character }) => character === answer.character);
  if (!called) return refuse('not-found', 'That character is not in this check.', 'not-in-check');
  const character = table.characters[called.character];
  if (!isGm(seat) && !(character && answererOf(character, called) === seat.id)) {
    return refuse('forbidden', `${called.alias ?? called.name} is not your character.`, 'not-your-character');
  }
  const prompt = character && promptOf(check, called, freePoints(character, holdsOf(table, seat.id)));
  if (!prompt) return refuse('conflict', whyClosed(called), 'already-answered');

  const isProxy = (answererOf(character, called) ?? seat.id) !== seat.id;
  const answeredBy = isProxy ? seat.name : called.answeredBy;
  const turn = { act, check, character, attempt: { ...called, by: seat.name, answeredBy } };
  const attempt =
    prompt.step === 'roll'
      ? answerRoll(turn, answer)
      : prompt.step === 'pay'
        ? answerPay(turn, prompt, answer)
        : answerBid(turn, prompt, answer);
  if (isRefused(attempt)) return attempt;
  const effects = progressing(act, check, withConsequences(act, withAttempt(check, attempt)));
  const own = effects.lines?.find(({ line }) => line.kind === 'result' && line.character === character.id);
  return together(effects, { created: own?.line.id });
};
