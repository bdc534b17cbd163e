import type { Evening, Fact, Id, Line, LineOf, Recap } from '@plotpoint/protocol';
import { refuse, sumOf, tallyOf, type Refused, type Ruleset } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { linesFor, withAllMarks } from '../feed/view';
import { isGm, viewerOf } from '../kernel/audience';
import type { ReadLog } from '../kernel/log';
import { memo } from '../kernel/memo';
import type { Span } from './events';

type Result = LineOf<'result'>;

function isHighlight(line: Line) {
  if (line.kind === 'result') return Boolean(line.spent) || line.tags !== undefined;
  if (line.kind === 'roll') return line.tags !== undefined;
  return line.kind === 'award' || line.kind === 'advance' || (line.kind === 'handout' && line.scene === true);
}

const isOfHealth = ({ is, label }: Fact) =>
  is.startsWith('condition') || (typeof label === 'object' && 'is' in label && label.is === 'wounds');

/** A clue or a handout is told where the seat first got it, and a scene is not told again until it has been left. */
function withoutRepeats(story: Line[]) {
  const told = new Set<string>();
  const isNew = (key: string) => !told.has(key) && told.add(key);
  let scene: Id | undefined;
  return story.filter((line) => {
    if (line.kind === 'clue') return isNew(`clue ${line.text}`);
    if (line.kind !== 'handout') return true;
    if (!line.scene) return isNew(line.handout);
    const hasMoved = line.handout !== scene;
    scene = line.handout;
    return hasMoved;
  });
}

function isStory(line: Line) {
  if (line.kind === 'notice') return line.fact?.is === 'fightBegan' || line.fact?.is === 'fightEnded';
  if (line.kind === 'edit') return line.facts?.some(isOfHealth) ?? false;
  return ['health', 'clue', 'item', 'handout'].includes(line.kind);
}

function diceOf({ dice }: Ruleset, results: Result[]): Recap['dice'] {
  if (!dice) return [];
  const isOfTheGame = ({ sides, gameDice }: Result) => sides === dice.sides && !gameDice?.fudge === !dice.fudge;
  return tallyOf(
    dice,
    results.flatMap((line) => (line.dice && isOfTheGame(line) ? [line.dice] : [])),
  );
}

function gradesOf({ grades }: Ruleset, results: Result[]): Recap['grades'] {
  if (grades.length === 0) return undefined;
  const checks = results.filter(({ against }) => against === undefined);
  return grades.map(({ id, name }) => ({ id, name, count: checks.filter(({ grade }) => grade === id).length }));
}

/** Everyone in the party is listed, since who was never called is what a GM most needs to see. */
function callsOf({ characters }: Table, results: Result[]): Recap['calls'] {
  const calls = new Map<Id, { character: Id; name: string; count: number }>();
  for (const { id, name, seat, status } of Object.values(characters)) {
    if (seat !== undefined && status === 'ready') calls.set(id, { character: id, name, count: 0 });
  }
  for (const { character, name } of results) {
    calls.set(character, { character, name, count: (calls.get(character)?.count ?? 0) + 1 });
  }
  return [...calls.values()].sort((a, b) => b.count - a.count);
}

export async function recapOf(current: Table, seat: Id, evening: Id, read: ReadLog): Promise<Recap | Refused> {
  const table = await withAllMarks(current, read);
  const span = table.evenings.find(({ id }) => id === evening);
  if (!span) return refuse('not-found', 'This table has had no such evening.', 'no-such-evening');

  // A result that is revealed, or judged again after a change of its call, takes the place of the first.
  const lines = new Map<string, Line>();
  const firstCalls = new Map<Id, Id>();
  const firstCallOf = (check: Id) => firstCalls.get(check) ?? check;
  for await (const entry of read(span.from, span.to ?? table.length)) {
    for (const line of linesFor(table, seat, entry)) {
      if (line.kind === 'call' && line.replaces !== undefined) firstCalls.set(line.id, firstCallOf(line.replaces));
      if (line.struck || !(line.kind === 'result' || isHighlight(line) || isStory(line))) continue;
      lines.set(line.kind === 'result' ? `${firstCallOf(line.about ?? line.id)} ${line.character}` : line.id, line);
    }
  }
  const results = [...lines.values()].flatMap((line) =>
    line.kind === 'result' && line.status !== 'withdrawn' ? line : [],
  );
  const count = (status: Result['status']) => results.filter((line) => line.status === status).length;
  return {
    id: span.id,
    startedAt: span.startedAt,
    endedAt: span.endedAt,
    highlights: [...lines.values()].filter(isHighlight),
    story: withoutRepeats([...lines.values()].filter(isStory)),
    checks: {
      succeeded: count('success'),
      failed: count('failure'),
      spent: sumOf(results.map(({ spent = 0 }) => spent)),
    },
    grades: gradesOf(table.ruleset, results),
    dice: diceOf(table.ruleset, results),
    calls: isGm(viewerOf(table, seat)) ? callsOf(table, results) : undefined,
  };
}

export const eveningsOf = memo((evenings: Span[]): Evening[] =>
  evenings.map(({ id, startedAt, endedAt }) => ({ id, startedAt, endedAt })),
);
