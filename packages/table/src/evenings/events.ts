import type { Evening, Id, Line } from '@plotpoint/protocol';
import { stored } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import type { AddressedLine } from '../feed/lines';
import { bareEvent, event } from '../kernel/log';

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
  eveningStarted: event({ evening: stored.id }, ({ evenings, playedAt, at, length }, { evening }) => ({
    evenings: [
      ...ending(evenings.slice(1 - limits.evenings), playedAt, length - 1),
      { id: evening, startedAt: at, from: length },
    ],
  })),

  eveningEnded: bareEvent(({ evenings, at, length }) => ({ evenings: ending(evenings, at, length) })),
};

export const isEveningOn = ({ evenings }: Table) => evenings.length > 0 && evenings.at(-1)?.to === undefined;

const play = new Set<Line['kind']>(['call', 'result', 'roll', 'say', 'award', 'handout']);

/** Only what everyone sees counts, or the start of an evening would tell of the GM's preparing. */
export const isPlay = (addressed: AddressedLine) =>
  !addressed.for &&
  play.has(addressed.line.kind) &&
  !(addressed.line.kind === 'result' && addressed.line.status === 'withdrawn');

/** Any play after a long quiet starts an evening. Soon after one was ended it takes a call or a scene, not a good night. */
export function eveningOpenedBy(
  table: Table,
  at: number,
  lines: AddressedLine[],
): { type: 'eveningStarted'; evening: Id }[] {
  const isAfterQuiet = Math.abs(at - table.playedAt) >= limits.eveningQuietMs;
  if (!isAfterQuiet && isEveningOn(table)) return [];
  const first = lines.find(
    (addressed) => isPlay(addressed) && (isAfterQuiet || ['call', 'handout'].includes(addressed.line.kind)),
  );
  return first ? [{ type: 'eveningStarted', evening: first.line.id }] : [];
}
