import { fact, type Fields, type Id, type Phrase } from '@plotpoint/protocol';
import { isRefused, limits, pointsText, refuse, type Refused } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { reverted, valueName, type Change } from '../characters/changes';
import { changing, overflowOf, paying } from '../characters/events';
import { findCharacter } from '../characters/state';
import { recallCheck, searchForCheck } from '../checks/recall';
import { checkWithId, publicAttempts, standsFor, titleOf, type Check } from '../checks/state';
import { makingRoomForAMark } from '../feed/events';
import { gaining, losing } from '../items/events';
import { findHolder } from '../items/state';
import { forTheGm, happens, stamp, together, type Act, type Decider, type Effects } from '../kernel/act';
import type { Search } from '../kernel/log';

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
    all.push(paying(act, character, { points: -points, kind: 'undo', why: fact('undoOf', { what }) }));
  }
  return together(...all);
}

/** All of the items go back, or none. A holder that has been deleted since is passed over. */
function returns(act: Act, { items = [] }: Change): Effects | Refused {
  const all = items.map(({ holder: id, item, gained }) => {
    const holder = findHolder(act, id, findCharacter);
    if (isRefused(holder)) return {};
    return gained ? losing(holder, item) : gaining(act, holder, item);
  });
  return all.find(isRefused) ?? together(...all.flatMap((each) => (isRefused(each) ? [] : each)));
}

/** Puts back each value that has not changed since, and names the others. */
function putBack({ table }: Act, edit: NonNullable<Change['edit']>): { effects?: Effects; stayed: Phrase[] } {
  const stayed: Phrase[] = [];
  const original = table.characters[edit.character];
  if (!original) return { stayed };
  let character = original;
  for (const value of edit.values.toReversed()) {
    const back = reverted(table.ruleset, character, value);
    // Whether a secret character has changed since is nothing that players may learn.
    if (!back && original.shown) stayed.unshift(valueName(table.ruleset, value));
    character = back ?? character;
  }
  const { sheet, wounds, conditions, tracks, trackSizes } = character;
  const changes = { wounds, conditions, tracks, trackSizes, sheet: sheet === original.sheet ? undefined : sheet };
  return { effects: changing(original, changes), stayed };
}

/** Goes back until it has the check or the change, or has passed as many of each as can be undone. */
function searchForTarget(table: Table, { target }: Fields<'undo'>): Search | undefined {
  const searchForIt = searchForCheck(table, target);
  if (!searchForIt) return undefined;
  let changes = 0;
  let isPastChecks = false;
  return (entry, found) => {
    for (const event of entry.events) {
      if (event.type === 'undone' && event.target === target) return found.events.push(event) > 0;
      if (event.type !== 'changeMade' || changes++ >= limits.undoable) continue;
      if (event.change.id === target) return found.events.push(event) > 0;
    }
    if (!isPastChecks && searchForIt(entry, found)) {
      if (found.events.some((event) => event.type === 'checkCalled' && standsFor(event.check, target))) return true;
      isPastChecks = true;
    }
    return isPastChecks && changes >= limits.undoable;
  };
}

/** What goes back, and the events that strike it out. */
interface Reversal {
  change: Change;
  striking: Effects;
}

/** A changed call goes as one, whichever of its ids is named. */
function reversalOfCheck({ table }: Act, check: Check, recalling: Effects | undefined): Reversal {
  const { id, earlier = [], attempts } = check;
  const paid = attempts.filter(({ carried }) => !carried || earlier.includes(carried.paidIn));
  const change = {
    id,
    what: titleOf(check),
    prepared: check.prepared,
    for: publicAttempts(check).length > 0 ? undefined : [],
    purses: paid.map(({ character, spent = 0 }) => ({ character, points: -spent })),
  };
  const held = [...earlier.filter((each) => checkWithId(table.checks, each)), id];
  const striking = together(
    recalling,
    ...held.map((each) => happens({ type: 'checkUndone', check: each })),
    ...[...earlier, id].map((target) => happens({ type: 'undone', target })),
  );
  return { change, striking };
}

function reversalOf(act: Act, target: Id): Reversal | Refused {
  const events = act.recalled?.events ?? [];
  const found = recallCheck(act, target);
  if (found?.check.attempts[0]?.status === 'undone' || events.some(({ type }) => type === 'undone')) {
    return refuse('conflict', 'That has been undone already.', 'already-undone');
  }
  if (found) return reversalOfCheck(act, found.check, found.recalling);
  const change = events.find((event) => event.type === 'changeMade')?.change;
  if (change) return { change, striking: happens({ type: 'undone', target }) };
  return act.table.requests.some(({ id }) => id === target)
    ? refuse('conflict', 'That is still only a request.', 'only-a-request')
    : refuse('not-found', `That is not one of the last ${limits.undoable} checks or changes.`, 'too-old');
}

const undo: Decider<'undo'> = (act, { target }) => {
  const reversal = reversalOf(act, target);
  if (isRefused(reversal)) return reversal;
  const { change, striking } = reversal;
  const refunded = refunds(act, change);
  if (isRefused(refunded)) return refunded;
  const returned = returns(act, change);
  if (isRefused(returned)) return returned;

  const restored = (change.edit ? [change.edit] : (change.edits ?? [])).map((edit) => putBack(act, edit));
  const stayed = restored.flatMap((each) => each.stayed);
  const what = stayed.length > 0 ? fact('apartFrom', { what: change.what, values: stayed.slice(0, 20) }) : change.what;
  const head = stamp(act);
  return together(
    { lines: [{ line: { ...head, kind: 'undo', what }, for: change.for }], created: head.id },
    refunded,
    returned,
    change.prepared !== undefined && happens({ type: 'usedChanged', prepared: change.prepared }),
    ...restored.map(({ effects }) => effects),
    makingRoomForAMark(act.table),
    striking,
  );
};

export const undoCommands = {
  undo: forTheGm(undo, searchForTarget),
};
