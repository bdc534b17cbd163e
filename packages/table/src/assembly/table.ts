import type {
  Boundary,
  Character,
  Clock,
  Handout,
  Id,
  Item,
  Request,
  SavedCall,
  SavedContest,
  Seat,
  Settings,
} from '@plotpoint/protocol';
import type { Ruleset } from '@plotpoint/rules';
import { rulesetSchema } from '@plotpoint/rules/schemas';
import type { Checks } from '../checks/state';
import type { Discord } from '../discord/events';
import type { Span } from '../evenings/events';
import type { Feeds } from '../feed/state';
import type { TurnOrder } from '../fights/state';
import type { Records } from '../kernel/records';
import type { Picture } from '../pictures/state';
import type { ShownOrder } from '../scenes/state';

/** All that is current at a table, secrets included. It is plain JSON, and is never changed in place. */
export interface Table {
  /** How many entries its log has. */
  length: number;
  /** The time of the last entry. */
  at: number;
  name: string;
  settings: Settings;
  paused: boolean;
  ruleset: Ruleset;
  seats: Record<Id, Seat>;
  characters: Record<Id, Character>;
  /** How many strangers have been given a number. */
  strangers: number;
  checks: Checks;
  savedCalls: SavedCall[];
  savedContests: SavedContest[];
  stash: Item[];
  requests: Request[];
  handouts: Record<Id, Handout>;
  /** The GM's order. */
  handoutOrder: Id[];
  /** The order in which each audience was first shown them. */
  shownOrder: ShownOrder;
  /** A seat's scene is the last of these that it may see, so a scene for others does not take its own away. */
  scenes: Id[];
  pictures: Record<Id, Picture>;
  fight: TurnOrder | null;
  clocks: Clock[];
  boundaries: Boundary[];
  discord: Discord;
  evenings: Span[];
  /** When everyone last saw play. */
  playedAt: number;
  feeds: Feeds;
  removedLines: Feeds<Id>;
  /** The lines of the clues that can still be shared. */
  clues: Feeds<Id>;
  /** What has lately befallen lines that are in the log: a struck target of `undo`, or a removed chat line. */
  marks: Record<Id, 'struck' | 'removed'>;
  /** The position of the entry that holds the marks before those, or 0. */
  marksFiledAt: number;
  records: Records;
}

/** A table before the first entry of its log, which gives it a name and rules. */
export const blankTable: Table = {
  length: 0,
  at: 0,
  name: '',
  settings: { approval: false, realDice: false, locked: false },
  paused: false,
  ruleset: rulesetSchema.parse({
    id: 'none',
    name: 'None',
    attributes: [{ id: 'none', name: 'None', base: 0 }],
    categories: [{ id: 'none', name: 'None' }],
  }),
  seats: {},
  characters: {},
  strangers: 0,
  checks: { open: [], finished: [], seen: [] },
  savedCalls: [],
  savedContests: [],
  stash: [],
  requests: [],
  handouts: {},
  handoutOrder: [],
  shownOrder: { public: [], seats: {} },
  scenes: [],
  pictures: {},
  fight: null,
  clocks: [],
  boundaries: [],
  discord: { posts: { calls: true, results: true, scenes: true, turns: true, recap: true }, ids: {} },
  evenings: [],
  playedAt: 0,
  feeds: { gm: [], public: [], seats: {} },
  removedLines: { gm: [], public: [], seats: {} },
  clues: { gm: [], public: [], seats: {} },
  marks: {},
  marksFiledAt: 0,
  records: { passes: {}, claims: {}, notes: {} },
};
