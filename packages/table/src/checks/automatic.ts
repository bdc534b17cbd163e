import { canBuy, type Character, type Fields, type Id, type Prompt } from '@plotpoint/protocol';
import { isRefused, type Refused } from '@plotpoint/rules';
import { together, type Act, type Effects } from '../kernel/act';
import { answerCheck } from './answer';
import { checkEvents } from './events';
import { promptOf } from './prompts';
import { checkWithId, isContest, isPending, rivalOf, type Attempt, type Check } from './state';

// The GM's characters give by themselves any answer that leaves nothing to choose.

/** The table once a check has been called or has moved on. An answer that is no choice takes nothing from a purse. */
function actAfter(act: Act, { events = [] }: Effects): Act {
  let { table } = act;
  for (const event of events) {
    if (event.type === 'checkCalled') table = { ...table, ...checkEvents.checkCalled.apply(table, event) };
    if (event.type === 'attemptChanged') table = { ...table, ...checkEvents.attemptChanged.apply(table, event) };
  }
  return { ...act, table };
}

/**
 * Whether a stranger has a bid to make is a secret of its sheet. Players never see that it has bid, so it can do so
 * unnoticed, but only while a player has yet to: otherwise the contest would be over sooner than a GM could answer.
 */
function wouldTell({ table }: Act, check: Check, attempt: Attempt) {
  if (!isContest(check) || attempt.alias === undefined) return false;
  const rival = rivalOf(check, attempt);
  return !(rival && isPending(rival) && table.characters[rival.character]?.seat !== undefined);
}

function onlyAction(
  act: Act,
  check: Check,
  attempt: Attempt,
  prompt: Prompt,
): Fields<'answerCheck'>['action'] | undefined {
  if (canBuy(prompt) || (prompt.step === 'bid' && wouldTell(act, check, attempt))) return undefined;
  if (prompt.step === 'pay') return 'decline';
  if (!check.procedure.dice) return 'decline';
  // At such a table the GM may want to roll real dice too.
  return act.table.settings.realDice ? undefined : 'roll';
}

function answering(act: Act, id: Id, character: Character): Effects {
  const check = checkWithId(act.table.checks, id);
  const attempt = check?.attempts.find((each) => each.character === character.id);
  const prompt = check && attempt && promptOf(check, attempt, character.points);
  const action = prompt && onlyAction(act, check, attempt, prompt);
  const answer = action && answerCheck(act, { check: id, character: character.id, action });
  if (!answer || isRefused(answer)) return {};
  return together(answer, answering(actAfter(act, answer), id, character));
}

/** Has a call that asks for it answered for the GM's own characters, as far as they have no choice. */
export const withAutomaticAnswers =
  <Given extends { automatic?: boolean }>(call: (act: Act, fields: Given) => Effects | Refused) =>
  (act: Act, fields: Given) => {
    const called = call(act, fields);
    if (isRefused(called) || !fields.automatic || called.created === undefined) return called;
    const all = [called];
    let now = actAfter(act, called);
    for (const attempt of checkWithId(now.table.checks, called.created)?.attempts ?? []) {
      const character = act.table.characters[attempt.character];
      if (!character || character.seat !== undefined) continue;
      const answers = answering(now, called.created, character);
      all.push(answers);
      now = actAfter(now, answers);
    }
    return together(...all);
  };
