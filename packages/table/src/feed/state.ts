import { worded, type Id, type Line, type Seat } from '@plotpoint/protocol';
import { limits } from '@plotpoint/rules';
import { isGm } from '../kernel/audience';
import { redacted, type AddressedLine } from './lines';

/** The latest items of each audience. Each is filtered before it is cut, so no secret pushes anyone's window along. */
export interface Feeds<Item = Line> {
  gm: Item[];
  public: Item[];
  /** A seat has a feed of its own from the first item that was for it and not for all. */
  seats: Record<Id, Item[]>;
}

export const feedFor = <Item>(feeds: Feeds<Item>, seat: Seat) =>
  isGm(seat) ? feeds.gm : (feeds.seats[seat.id] ?? feeds.public);

/** Adds an item for everyone, or `only` for the GM and some seats. All but the GM get it as `seen`. */
export function withItem<Item>(feeds: Feeds<Item>, size: number, only: Id[] | undefined, item: Item, seen = item) {
  const appended = (feed: Item[], last: Item) => feed.slice(1 - size).concat([last]);
  const seats = { ...feeds.seats };
  for (const seat of only ?? Object.keys(seats)) seats[seat] = appended(feeds.seats[seat] ?? feeds.public, seen);
  return { gm: appended(feeds.gm, item), public: only ? feeds.public : appended(feeds.public, seen), seats };
}

export const withLines = (feeds: Feeds, lines: AddressedLine[]) =>
  lines.reduce((all, { line: stored, for: only, mask }) => {
    const line = worded(stored);
    return withItem(all, limits.recentLines, only, line, redacted(line, mask));
  }, feeds);

/** Rewrites every feed. */
export const withEachFeed = <Item>(feeds: Feeds<Item>, revise: (feed: Item[]) => Item[]): Feeds<Item> => ({
  gm: revise(feeds.gm),
  public: revise(feeds.public),
  seats: Object.fromEntries(Object.entries(feeds.seats).map(([seat, feed]) => [seat, revise(feed)])),
});
