import type { Line } from '@plotpoint/protocol';
import type { Check } from '../checks/state';
import { blankTable, type Table } from './table';
import shape from './table-shape.json';

/** Raise this when the same log comes to give another table of the same shape, as when a line is redacted differently. */
const REVISION = 3;

/** A snapshot with any other prefix is ignored. `shape` is a digest of the type `Table`, which formats.test.ts keeps true. */
const PREFIX = `table-${REVISION}-${shape}:`;

/** Lists that share their items: each item once, and each list as indexes. JSON alone would copy the items. */
interface Pooled<Item> {
  items: Item[];
  lists: Record<string, number[]>;
}

function pooled<Item>(lists: Record<string, Item[]>): Pooled<Item> {
  const indexes = new Map<Item, number>();
  const indexOf = (item: Item) => indexes.get(item) ?? indexes.set(item, indexes.size).size - 1;
  const numbered = Object.entries(lists).map(([key, list]) => [key, list.map(indexOf)] as const);
  return { items: [...indexes.keys()], lists: Object.fromEntries(numbered) };
}

const unpooled = <Item>({ items, lists }: Pooled<Item>): Record<string, Item[]> =>
  Object.fromEntries(Object.entries(lists).map(([key, list]) => [key, list.flatMap((index) => items[index] ?? [])]));

type Snapshot = Omit<Table, 'records' | 'checks' | 'feeds'> & { checks: Pooled<Check>; feeds: Pooled<Line> };

/** A cache of the log's replay. It leaves out what is kept beside the log. */
export function snapshotOf(table: Table) {
  const { gm, public: everyone, seats } = table.feeds;
  // No seat's id starts with a colon.
  const feeds = pooled({ ...seats, ':gm': gm, ':public': everyone });
  return PREFIX + JSON.stringify({ ...table, records: undefined, checks: pooled({ ...table.checks }), feeds });
}

export function fromSnapshot(text: string): Table | undefined {
  if (!text.startsWith(PREFIX)) return undefined;
  try {
    const snapshot = JSON.parse(text.slice(PREFIX.length)) as Snapshot;
    const { open = [], finished = [], seen = [] } = unpooled(snapshot.checks);
    const { ':gm': gm = [], ':public': everyone = [], ...seats } = unpooled(snapshot.feeds);
    return { ...blankTable, ...snapshot, checks: { open, finished, seen }, feeds: { gm, public: everyone, seats } };
  } catch {
    return undefined;
  }
}
