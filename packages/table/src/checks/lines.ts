import { fact, type Fact, type Id } from '@plotpoint/protocol';
import { limits, pointsWord } from '@plotpoint/rules';
import { paying } from '../characters/events';
import type { AddressedLine } from '../feed/lines';
import { happens, notice, together, type Act, type Effects } from '../kernel/act';
import { hidesOutcome, redactedOutcome } from '../kernel/audience';
import { markingUsed } from '../scenes/events';
import {
  difficultyOf,
  hasStranger,
  hidesAnOutcome,
  isContest,
  isPending,
  isPublic,
  looksOpen,
  publicAttempts,
  rivalOf,
  secrecyOf,
  summaryOf,
  titleOf,
  type Attempt,
  type Check,
} from './state';

// Turns what has become of a check into events and lines.

const termsOfCall = ({ id, reason, difficulty, secrecy, procedure: { dice }, move }: Check) => ({
  about: id,
  reason,
  difficulty,
  secrecy: secrecy === 'open' ? undefined : secrecy,
  sides: dice?.sides,
  gameDice: dice && (dice.fudge === true || (dice.reading ?? 'sum') !== 'sum') ? dice : undefined,
  move: move?.name,
});

function callLine({ seat, now }: Act, check: Check): AddressedLine {
  const { id, label, goal, wordForEach, attempts } = check;
  const seen = publicAttempts(check);
  const names = attempts.map(({ name }) => name);
  const contest = isContest(check) || undefined;
  return {
    line: {
      id,
      at: now,
      kind: 'call',
      by: seat.name,
      ...termsOfCall(check),
      names,
      label,
      goal,
      wordForEach,
      contest,
      replaces: check.earlier?.at(-1),
    },
    for: seen.length > 0 ? undefined : [],
    mask: hasStranger(check) ? { names: seen.map(({ name, alias }) => alias ?? name) } : undefined,
  };
}

export function resultLine({ newId, now }: Act, check: Check, attempt: Attempt): AddressedLine {
  const { character, name, alias, terms, by } = attempt;
  const rival = rivalOf(check, attempt);
  return {
    line: {
      id: newId(),
      at: now,
      kind: 'result',
      by,
      ...termsOfCall(check),
      difficulty: difficultyOf(check, attempt),
      character,
      name,
      terms,
      ...redactedOutcome(attempt, 'open'),
      against: rival?.name,
      revealed: check.revealed,
    },
    for: isPublic(check, attempt) ? undefined : [],
    mask: (alias ?? rival?.alias) === undefined ? undefined : { name: alias, against: rival?.alias },
  };
}

/** The clue goes to the player of a character that succeeded, once the outcome is no secret. */
export function clueLines({ newId, now, table }: Act, check: Check, attempt: Attempt): AddressedLine[] {
  const { id: about, clue: text } = check;
  if (!text || attempt.status !== 'success' || hidesOutcome(secrecyOf(check))) return [];
  const seat = isPublic(check, attempt) ? table.characters[attempt.character]?.seat : undefined;
  const line = { id: newId(), at: now, kind: 'clue' as const, about, names: [attempt.name], text };
  return [{ line, for: seat === undefined ? [] : [seat] }];
}

/** Points are paid as they are spent, and go back if the attempt is withdrawn before it is over. */
export function settling(act: Act, check: Check, { character: id, spent = 0, terms, by }: Attempt, before?: Check) {
  const character = act.table.characters[id];
  const owed = spent - (before?.attempts.find((old) => old.character === id)?.spent ?? 0);
  if (!character || owed === 0) return undefined;
  if (owed < 0) {
    const points = Math.min(-owed, limits.purse - character.points);
    return paying(act, character, { points, kind: 'undo', why: fact('givenBack', { what: titleOf(check) }) });
  }
  const label = terms.label ?? fact('aCheck');
  const why = check.reason ? fact('spentOn', { label, reason: check.reason }) : label;
  return paying(act, character, { points: -owed, kind: 'spend', why, by, about: check.id });
}

function finishing(act: Act, check: Check, attempt: Attempt, before?: Check): Effects {
  const isOver = !isPending(attempt) && attempt.status !== 'answered';
  return together(
    settling(act, check, attempt, before),
    isOver && { lines: [resultLine(act, check, attempt), ...clueLines(act, check, attempt)] },
  );
}

function noticeAbout(act: Act, check: Check, text: Fact, only?: Id[]): AddressedLine[] {
  return (notice(act, text, only).lines ?? []).map((addressed) => ({
    ...addressed,
    line: { ...addressed.line, about: check.id },
  }));
}

function verdictLine(act: Act, check: Check, attempts: Attempt[], only?: Id[]) {
  const { passed = 0, of = 0, met } = summaryOf(attempts, check.goal) ?? {};
  if (met === undefined || attempts.some(isPending)) return [];
  const verdict = fact(met ? 'groupSucceeded' : 'groupFailed', { check: titleOf(check), passed, of });
  return noticeAbout(act, check, verdict, only);
}

/** Players are told of the attempts that they see, when the last of those ends. The GM is told of all. */
export function verdictLines(act: Act, check: Check, before?: Check): AddressedLine[] {
  if (!check.goal) return [];
  const isSeen = !hidesAnOutcome(check);
  const isNews = isSeen && (!before || looksOpen(before));
  return [
    ...(isNews ? verdictLine(act, check, publicAttempts(check)) : []),
    ...((!isSeen || hasStranger(check)) && !check.revealed ? verdictLine(act, check, check.attempts, []) : []),
  ];
}

/** A sealed bid is cut if the purse has shrunk by the time that the bids open. */
function cutBidLines(act: Act, before: Check, { character, name, alias, spent = 0, status }: Attempt): AddressedLine[] {
  const bid = before.attempts.find((attempt) => attempt.character === character)?.sealed?.bid ?? 0;
  if (status === 'answered' || spent >= bid) return [];
  const seat = alias === undefined ? act.table.characters[character]?.seat : undefined;
  const text = fact('bidCut', { name, bid, unit: pointsWord(act.table.ruleset, bid), paid: spent });
  return noticeAbout(act, before, text, seat === undefined ? [] : [seat]);
}

/** What is carried over from a changed call has been paid and told. */
export const calling = (act: Act, check: Check): Effects =>
  together(
    { events: [{ type: 'checkCalled', check }], lines: [callLine(act, check)], created: check.id },
    ...check.attempts.map((attempt) => !attempt.carried && finishing(act, check, attempt)),
    { lines: verdictLines(act, check) },
    markingUsed(check.prepared),
  );

export function progressing(act: Act, before: Check, after: Check): Effects {
  const changed = after.attempts.filter((attempt, index) => attempt !== before.attempts[index]);
  // Whoever was spared the attempt is told after the success that spared them.
  changed.sort((a, b) => Number(a.status === 'withdrawn') - Number(b.status === 'withdrawn'));
  return together(
    ...changed.flatMap((attempt) => [
      happens({ type: 'attemptChanged', check: after.id, attempt }),
      finishing(act, after, attempt, before),
      isContest(after) && { lines: cutBidLines(act, before, attempt) },
    ]),
    { lines: verdictLines(act, after, before) },
  );
}
