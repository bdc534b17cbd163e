import type { Character, Fields, Prompt } from '@plotpoint/protocol';
import {
  buysAt,
  handFor,
  isRefused,
  listed,
  pointsText,
  purchaseFor,
  purchaseText,
  refuse,
  rollDice,
  roomIn,
  takesBids,
  withPurchase,
  wrongFaces,
  type Refused,
} from '@plotpoint/rules';
import { together, type Act, type Decider } from '../kernel/act';
import { isGm } from '../kernel/audience';
import { findCheck } from './close';
import { progressing } from './lines';
import { answererOf, freePoints, holdsOf, moments, promptOf } from './prompts';
import { forfeited, inTheOpen, withConsequences, withOutcome, withTotal } from './resolve';
import { attemptsFor, isContest, taskOf, withAttempt, type Attempt, type Check } from './state';

type Answer = Fields<'answerCheck'>;

type Spend = Pick<Answer, 'points' | 'buy' | 'faces'>;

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

function notForSale({ act: { table }, check, attempt }: Turn, prompt: Prompt, points: number) {
  const room = roomIn(taskOf(check, attempt), attempt);
  const prices = buysAt(check.procedure, moments[prompt.step]).map(
    ({ what, amount, cost }) => `${purchaseText(what, what === 'bonus' ? amount : 1)} costs ${cost}`,
  );
  if (prompt.step !== 'bid' && room <= 0) return againstRules('No points can be spent on this check.');
  if (prices.length === 0) return againstRules('Roll first; then you may pay what is missing.');
  if (points > room) return againstRules(`At most ${pointsText(table.ruleset, room)} can go into this check.`);
  return againstRules(`That is not on offer for ${pointsText(table.ruleset, points)}: ${listed(prices)}.`);
}

function diceFor({ act, check, attempt }: Turn, count: number, faces?: number[]): number[] | undefined | Refused {
  const { dice } = check.procedure;
  if (!dice) return faces && noDice();
  // They were rolled before the offer, or before the call was changed.
  if (attempt.dice && count === 0) return undefined;
  if (!faces) return rollDice(dice, count, act.rollDie);
  if (!act.table.settings.realDice) return againstRules('This table does not take the faces of real dice.');
  if (check.secrecy === 'blind' && !isGm(act.seat)) return againstRules('A blind roll is made out of your sight.');
  return wrongFaces(dice, count, faces) ?? faces;
}

/** The attempt with what the answer buys, and with the dice that go with that. */
function withEffort(turn: Turn, prompt: Prompt, { points = 0, buy, faces }: Spend): Attempt | Refused {
  const { check, attempt } = turn;
  const task = taskOf(check, attempt);
  const purchase = purchaseFor(task, attempt, moments[prompt.step], points, buy);
  if (!purchase && (points > 0 || prompt.step === 'pay')) return notForSale(turn, prompt, points);
  if (points > prompt.purse) return tooPoor(turn, points, prompt.purse);
  const dice = diceFor(turn, purchase?.rolls ?? (attempt.dice ? 0 : (handFor(task)?.count ?? 0)), faces);
  if (isRefused(dice)) return dice;
  const effort = purchase ? withPurchase(check.procedure, attempt, purchase, dice) : { dice: dice ?? attempt.dice };
  const isReal = (dice && faces) ?? (purchase?.buy !== 'reroll' && attempt.realDice);
  return { ...attempt, ...effort, realDice: isReal ? true : undefined };
}

/** Where nobody can bid there is nothing to keep under seal, and the dice are shown as they fall. */
function contested({ act, check, attempt, character }: Turn, made: Attempt): Attempt {
  if (!takesBids(check.procedure)) return { ...withTotal(check, made), status: 'answered' };
  const { dice, realDice, spent: bid = 0, bought } = made;
  const knownTo = [...new Set([act.seat.id, character.seat ?? act.seat.id])];
  return { ...attempt, realDice, status: 'answered', step: undefined, sealed: { bid, knownTo, dice, bought } };
}

function commit(turn: Turn, prompt: Prompt, spend: Spend): Attempt | Refused {
  const { check, attempt, character } = turn;
  const made = withEffort(turn, prompt, spend);
  if (isRefused(made)) return made;
  if (isContest(check)) return contested(turn, made);
  if (prompt.step === 'bid') return withOutcome(check, { ...made, spent: made.spent ?? 0 });
  // A bonus is chosen with the dice in sight, so nothing is left to offer after it.
  const isBonus = made.bought?.dice === attempt.bought?.dice && made.bought?.rerolls === attempt.bought?.rerolls;
  const isLastWord = check.secrecy !== 'open' || (prompt.step === 'pay' && isBonus);
  return isLastWord ? withOutcome(check, made) : inTheOpen(check, made, character.points - (spend.points ?? 0));
}

function answerRoll(turn: Turn, prompt: Prompt, answer: Answer) {
  const { check, attempt } = turn;
  if (answer.action === 'decline')
    return isContest(check) ? againstRules('A contest must be rolled.') : forfeited(check, attempt, 'declined');
  if (answer.action === 'spend' && !answer.points) return notForSale(turn, prompt, 0);
  return commit(turn, prompt, answer);
}

function answerPay(turn: Turn, prompt: Extract<Prompt, { step: 'pay' }>, answer: Answer) {
  const { act, check, attempt } = turn;
  const { action, points } = answer;
  const paysWhatIsMissing = check.procedure.buys.length === 0;
  if (action === 'decline') {
    const kept = withOutcome(check, attempt);
    return paysWhatIsMissing && kept.status === 'failure' ? { ...kept, because: 'declined' as const } : kept;
  }
  if (action === 'roll')
    return attempt.dice ? refuse('conflict', `${attempt.name} has already rolled.`, 'already-rolled') : noDice();
  if (points === undefined) return noPoints();
  if (paysWhatIsMissing && !(prompt.offers ?? [prompt]).some(({ cost }) => cost === points)) {
    const price = `${prompt.offers ? 'The next grade' : 'Success'} costs exactly ${pointsText(act.table.ruleset, prompt.cost)}`;
    return againstRules(`${price}, not ${points}.`);
  }
  return commit(turn, prompt, answer);
}

/** Declining to bid is a bid of 0. With dice, the bid goes with the roll. */
function answerBid(turn: Turn, prompt: Prompt, answer: Answer) {
  const { action, points } = answer;
  if (action === 'roll' && !turn.check.procedure.dice) return noDice();
  if (action === 'spend' && points === undefined) return noPoints();
  return commit(turn, prompt, action === 'decline' ? { ...answer, points: 0 } : answer);
}

/** An attempt that is rolled in the same step as it is called. */
export function rolledAtOnce(act: Act, check: Check, attempt: Attempt, character: Character, spend: Spend) {
  const prompt = promptOf(check, attempt, freePoints(character, holdsOf(act.table, act.seat.id)));
  if (prompt?.step !== 'roll') return attempt;
  return commit({ act, check, character, attempt: { ...attempt, by: act.seat.name } }, prompt, spend);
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
  if (answer.was && answer.was.spent !== (called.spent ?? 0)) {
    return refuse('conflict', 'The dice have changed in the meantime, so choose again.', 'changed-meanwhile');
  }

  const isProxy = (answererOf(character, called) ?? seat.id) !== seat.id;
  const answeredBy = isProxy ? seat.name : called.answeredBy;
  const turn = { act, check, character, attempt: { ...called, by: seat.name, answeredBy } };
  const attempt =
    prompt.step === 'roll'
      ? answerRoll(turn, prompt, answer)
      : prompt.step === 'pay'
        ? answerPay(turn, prompt, answer)
        : answerBid(turn, prompt, answer);
  if (isRefused(attempt)) return attempt;
  const effects = progressing(act, check, withConsequences(act, withAttempt(check, attempt)));
  const own = effects.lines?.find(({ line }) => line.kind === 'result' && line.character === character.id);
  return together(effects, { created: own?.line.id });
};
