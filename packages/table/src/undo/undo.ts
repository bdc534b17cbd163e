import type { Id } from '@plotpoint/protocol';
import { isRefused, limits, listed, pointsText, refuse, type Refused } from '@plotpoint/rules';
import { happens, stamp, together, type Act, type Decider, type Effects } from '../act';
import { changing } from '../characters/events';
import { overflowOf, paying } from '../characters/purse';
import { reversalOf } from '../checks/close';
import type { Change } from './change';
import { reverted, valueName } from './values';

function refunds(act: Act, { purses, what }: Change): Effects | Refused {
  const all: Effects[] = [];
  for (const { character: id, points } of purses) {
    const character = act.table.characters[id];
    if (!character) continue;
    if (character.points < points) {
      const purse = pointsText(act.table.ruleset, character.points);
      return refuse(
        'against-rules',
        `Undoing that takes back ${points}, and ${character.name} has only ${purse} left.`,
        'too-few-points',
      );
    }
    const overflow = overflowOf(character, -points);
    if (overflow) return overflow;
    all.push(paying(act, character, { points: -points, kind: 'undo', why: `Undo of ${what}` }));
  }
  return together(...all);
}

/** Puts back each value that has not changed since, and names the others. */
function putBack({ table }: Act, { edit }: Change): { effects?: Effects; stayed: string[] } {
  const stayed: string[] = [];
  const original = edit && table.characters[edit.character];
  if (!original) return { stayed };
  let character = original;
  for (const value of edit.values.toReversed()) {
    const back = reverted(table.ruleset, character, value);
    // Whether a secret character has changed since is nothing that players may learn.
    if (!back && original.shown) stayed.unshift(valueName(table.ruleset, value));
    character = back ?? character;
  }
  const { sheet, wounds, conditions } = character;
  const changes = { wounds, conditions, sheet: sheet === original.sheet ? undefined : sheet };
  return { effects: changing(original, changes), stayed };
}

function whyNot({ table }: Act, target: Id) {
  if (table.marks[target] === 'struck') return refuse('conflict', 'That has been undone already.', 'already-undone');
  if (table.requests.some(({ id }) => id === target))
    return refuse('conflict', 'That is still only a request.', 'only-a-request');
  return refuse('not-found', `That is not one of the last ${limits.undoable} checks or changes.`, 'too-old');
}

export const undo: Decider<'undo'> = (act, { target }) => {
  const { changes, marks } = act.table;
  const ofCheck = reversalOf(act.table, target);
  const change = ofCheck?.change ?? changes.find(({ id }) => id === target);
  if (!change || marks[target] === 'struck') return whyNot(act, target);
  const refunded = refunds(act, change);
  if (isRefused(refunded)) return refunded;

  const { effects, stayed } = putBack(act, change);
  const except = stayed.length > 0 ? `, apart from what has changed since (${listed(stayed.slice(0, 20))})` : '';
  const head = stamp(act);
  return together(
    { lines: [{ line: { ...head, kind: 'undo', what: change.what + except }, for: change.for }], created: head.id },
    refunded,
    effects,
    ofCheck?.effects ?? happens({ type: 'undone', target }),
  );
};
