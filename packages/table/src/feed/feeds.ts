import type { Id, Line, Seat } from '@plotpoint/protocol';
import { limits } from '@plotpoint/rules';
import { isGm } from '../act';
import { veiled, type Told } from './told';

/** The recent lines of each audience. Each is filtered before it is cut, so no secret pushes anyone's window along. */
export interface Feeds {
  gm: Line[];
  public: Line[];
  /** A seat has a feed of its own from the first line that was for it and not for all. */
  seats: Record<Id, Line[]>;
}

export const feedFor = (feeds: Feeds, seat: Seat) => (isGm(seat) ? feeds.gm : (feeds.seats[seat.id] ?? feeds.public));

function appended(feed: Line[], line: Line) {
  const lines = feed.slice(1 - limits.recentLines);
  lines.push(line);
  return lines;
}

function withLine(feeds: Feeds, told: Told): Feeds {
  const line = veiled(told);
  const seats = { ...feeds.seats };
  for (const seat of told.for ?? Object.keys(seats)) seats[seat] = appended(feeds.seats[seat] ?? feeds.public, line);
  return { gm: appended(feeds.gm, told.line), public: told.for ? feeds.public : appended(feeds.public, line), seats };
}

export const withLines = (feeds: Feeds, lines: Told[]) => lines.reduce(withLine, feeds);

/** Rewrites every feed. */
export const revised = (feeds: Feeds, revise: (feed: Line[]) => Line[]): Feeds => ({
  gm: revise(feeds.gm),
  public: revise(feeds.public),
  seats: Object.fromEntries(Object.entries(feeds.seats).map(([seat, feed]) => [seat, revise(feed)])),
});
