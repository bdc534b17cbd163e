import { happens, together, type Act, type Effects } from '../act';
import { paying } from '../characters/purse';
import type { Told } from '../feed/told';
import { hasStranger, isContest, isPublic, publicAttempts, secrecyOf, type Attempt, type Check } from './check';
import { hidesOutcome } from './secrecy';

// Turns what has become of a check into events and lines.

const termsOfCall = ({ id, reason, difficulty, secrecy, procedure }: Check) => ({
  about: id,
  reason,
  difficulty,
  secrecy: secrecy === 'open' ? undefined : secrecy,
  sides: procedure.dice?.sides,
});

function callLine({ seat, now }: Act, check: Check): Told {
  const { id, label, goal, attempts } = check;
  const seen = publicAttempts(check);
  const names = attempts.map(({ name }) => name);
  const contest = isContest(check) || undefined;
  return {
    line: { id, at: now, kind: 'call', by: seat.name, ...termsOfCall(check), names, label, goal, contest },
    for: seen.length > 0 ? undefined : [],
    mask: hasStranger(check) ? { names: seen.map(({ name, alias }) => alias ?? name) } : undefined,
  };
}

export function resultLine({ newId, now }: Act, check: Check, attempt: Attempt): Told {
  const { character, name, alias, terms, by, status, dice, realDice, spent, total, tags, because } = attempt;
  const rival = isContest(check) ? check.attempts.find((other) => other.character !== character) : undefined;
  return {
    line: {
      id: newId(),
      at: now,
      kind: 'result',
      by,
      ...termsOfCall(check),
      character,
      name,
      terms,
      status,
      dice,
      realDice,
      spent,
      total,
      tags,
      because,
      against: rival?.name,
      revealed: check.revealed,
    },
    for: isPublic(check, attempt) ? undefined : [],
    mask: (alias ?? rival?.alias) === undefined ? undefined : { name: alias, against: rival?.alias },
  };
}

/** The clue goes to the player of a character that succeeded, once the outcome is no secret. */
export function clueLines({ newId, now, table }: Act, check: Check, attempt: Attempt): Told[] {
  const { id: about, clue: text } = check;
  if (!text || attempt.status !== 'success' || hidesOutcome(secrecyOf(check))) return [];
  const seat = isPublic(check, attempt) ? table.characters[attempt.character]?.seat : undefined;
  const line = { id: newId(), at: now, kind: 'clue' as const, about, names: [attempt.name], text };
  return [{ line, for: seat === undefined ? [] : [seat] }];
}

function finishing(act: Act, check: Check, attempt: Attempt): Effects | undefined {
  const { status, spent, terms, by } = attempt;
  if (status === 'pending' || status === 'answered') return undefined;
  const character = act.table.characters[attempt.character];
  const why = [terms.label ?? 'A check', check.reason].filter(Boolean).join(': ');
  return together(
    character &&
      spent !== undefined &&
      paying(act, character, { points: -spent, kind: 'spend', why, by, about: check.id }),
    { lines: [resultLine(act, check, attempt), ...clueLines(act, check, attempt)] },
  );
}

export const calling = (act: Act, check: Check): Effects =>
  together(
    { events: [{ type: 'checkCalled', check }], lines: [callLine(act, check)], created: check.id },
    ...check.attempts.map((attempt) => finishing(act, check, attempt)),
  );

export function progressing(act: Act, before: Check, after: Check): Effects {
  const changed = after.attempts.filter((attempt, index) => attempt !== before.attempts[index]);
  // Whoever was spared the attempt is told after the success that spared them.
  changed.sort((a, b) => Number(a.status === 'withdrawn') - Number(b.status === 'withdrawn'));
  return together(
    ...changed.flatMap((attempt) => [
      happens({ type: 'attemptChanged', check: after.id, attempt }),
      finishing(act, after, attempt),
    ]),
  );
}
