import type { Evening, Id, Line } from '@plotpoint/protocol';
import { idSchema } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import type { Told } from '../feed/told';
import { bareEvent, event } from '../log/event';
import { memo } from '../memo';
import type { Table } from '../table';

/** An evening and its stretch of the log. Positions count secret entries too, so no view has them. */
export interface Span extends Evening {
  from: number;
  to?: number;
}

const ending = (evenings: Span[], endedAt: number, to: number) =>
  evenings.map((evening) =>
    evening.to === undefined ? { ...evening, endedAt: Math.max(endedAt, evening.startedAt), to } : evening,
  );

export const eveningEvents = {
  /** An evening that nobody ended is taken to have stopped with its last play. */
  eveningStarted: event({ evening: idSchema }, ({ evenings, playedAt, at, length }, { evening }) => ({
    evenings: [...ending(evenings, playedAt, length - 1), { id: evening, startedAt: at, from: length }],
  })),

  eveningEnded: bareEvent(({ evenings, at, length }) => ({ evenings: ending(evenings, at, length) })),
};

export const eveningsOf = memo((evenings: Span[]): Evening[] =>
  evenings.map(({ id, startedAt, endedAt }) => ({ id, startedAt, endedAt })),
);

export const isEveningOn = ({ evenings }: Table) => evenings.length > 0 && evenings.at(-1)?.to === undefined;

const play = new Set<Line['kind']>(['call', 'result', 'roll', 'say', 'award', 'handout']);

/** Only what everyone sees counts, or the start of an evening would tell of the GM's preparing. */
export const isPlay = (told: Told) =>
  !told.for && play.has(told.line.kind) && !(told.line.kind === 'result' && told.line.status === 'withdrawn');

/** Any play after a long quiet starts an evening. Soon after one was ended it takes a call or a scene, not a good night. */
export function eveningOpenedBy(table: Table, at: number, lines: Told[]): { type: 'eveningStarted'; evening: Id }[] {
  const isAfterQuiet = Math.abs(at - table.playedAt) >= limits.eveningQuietMs;
  if (!isAfterQuiet && isEveningOn(table)) return [];
  const first = lines.find((told) => isPlay(told) && (isAfterQuiet || ['call', 'handout'].includes(told.line.kind)));
  return first ? [{ type: 'eveningStarted', evening: first.line.id }] : [];
}
