import {
  isInParty,
  type Character,
  type CheckView,
  type Id,
  type Line,
  type LineOf,
  type View,
} from '@plotpoint/protocol';

// What stays on the stage for a while is timed from when it arrives, since a television's clock can be hours out.

/** A check that has just changed, or a line that has just been told. */
export interface Cue {
  kind: 'check' | 'line';
  id: Id;
  ms: number;
}

const OUTCOME_MS = 12_000;
const LINE_MS = 15_000;
const SCENE_MS = 60_000;
const HANDOUT_MS = 180_000;
const MOST_LINES = 3;
const MOST_MEMBERS = 11;

const stateOf = (check: CheckView | undefined) => JSON.stringify([check?.results, check?.difficulty]);

const msOf = (line: Line) => (line.kind === 'handout' ? (line.scene ? SCENE_MS : HANDOUT_MS) : LINE_MS);

export function cuesBetween(before: View, after: View): Cue[] {
  const changed = Object.values(after.checks).filter(
    (check) => check !== before.checks[check.id] && stateOf(check) !== stateOf(before.checks[check.id]),
  );
  const told = new Set(before.feed.map(({ id }) => id));
  const lines = after.feed.filter(({ id }) => !told.has(id));
  return [
    ...lines.map((line): Cue => ({ kind: 'line', id: line.id, ms: msOf(line) })),
    ...changed.map(({ id }): Cue => ({ kind: 'check', id, ms: OUTCOME_MS })),
  ];
}

const isWorthShowing = ({ results, replacedBy }: CheckView) =>
  replacedBy === undefined &&
  Object.values(results).some(({ status }) => status !== 'withdrawn' && status !== 'undone');

/** A check's own card tells these, and the scene and a handout tell themselves. */
const isToldElsewhere = (line: Line, checks: View['checks']) =>
  line.kind === 'call' ||
  line.kind === 'result' ||
  line.kind === 'handout' ||
  (line.kind === 'notice' && line.about !== undefined && line.about in checks);

/** What is on the stage, given the cues that have not run out, oldest first. */
export function onStage({ checks, feed, handouts }: View, cues: Cue[]) {
  const placeOf = (kind: Cue['kind'], id: Id) => cues.findIndex((cue) => cue.kind === kind && cue.id === id);

  const staged = Object.values(checks)
    .filter((check) => check.open || (placeOf('check', check.id) >= 0 && isWorthShowing(check)))
    .sort((one, other) => placeOf('check', one.id) - placeOf('check', other.id));

  // A handout gives way to a call that is made or answered after it, and comes back once that has cleared.
  const shown = feed.findLast((line): line is LineOf<'handout'> => line.kind === 'handout');
  const isUpstaged = (line: Line) =>
    staged.some(({ id, at, open }) => (open && at > line.at) || placeOf('check', id) > placeOf('line', line.id));

  // Under a check there is room for one line, and an older one would seem to be part of it.
  const front = staged.at(-1);
  const since = front ? placeOf('check', front.id) : -1;
  const lines = feed.filter(
    (line) => placeOf('line', line.id) > since && !line.struck && !isToldElsewhere(line, checks),
  );

  return {
    /** The one that changed last comes last. */
    checks: staged,
    handout: shown && placeOf('line', shown.id) >= 0 && !isUpstaged(shown) ? handouts[shown.handout] : undefined,
    lines: lines.slice(front ? -1 : -MOST_LINES),
  };
}

/** As much of the party as can be read, in its own order. Room goes first to whoever is called, and then to fighters. */
export function partyOnStage({ characters, checks, fight }: View) {
  const party = Object.values(characters).filter(isInParty);
  const open = Object.values(checks).filter((check) => check.open);
  const rank = ({ id }: Character) =>
    open.some(({ results }) => id in results) ? 0 : fight?.order.some((fighter) => fighter.id === id) ? 1 : 2;
  const chosen = new Set(party.toSorted((one, other) => rank(one) - rank(other)).slice(0, MOST_MEMBERS));
  return { shown: party.filter((character) => chosen.has(character)), more: party.length - chosen.size };
}
