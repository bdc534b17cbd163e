import type { RefusalCode } from '@plotpoint/rules';
import type { Id, Role } from './schemas/fields';
import type { Line } from './schemas/lines';
import type { Evening } from './view';

// What the routes answer. Paths that start with … are under /api/tables/TABLE, and need a seat's token.

export const statusOf: Record<RefusalCode, number> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  'against-rules': 422,
  'rate-limited': 429,
  unavailable: 503,
};

/** Carries the host's passphrase, percent-encoded, when starting or restoring a table. */
export const PASSPHRASE_HEADER = 'x-plotpoint-passphrase';

/** Names one intention: a POST that is sent again under the same key gets the same answer, and has no second effect. */
export const IDEMPOTENCY_HEADER = 'idempotency-key';

/** How the tunnel of `--share` is doing. `missing`: cloudflared is not installed. */
export interface Sharing {
  status: 'starting' | 'open' | 'reconnecting' | 'failed' | 'missing';
  cause?: string;
}

/** `GET /api/server` */
export interface ServerInfo {
  /** The tunnel's address or the public URL if there is one, else the machine's network address: where a phone can reach this server. */
  address?: string;
  /** Whether `address` is the host's own setting, and so is to be used even away from localhost. */
  isPublic: boolean;
  needsPassphrase: boolean;
  /** False for someone who has come through the tunnel of a server that has no passphrase. */
  canStart: boolean;
  /** Only with `--share`. */
  sharing?: Sharing;
  /** The machine's network address, while `address` is the tunnel's. Nobody who comes through that is told. */
  networkAddress?: string;
  presets: { id: string; name: string; description: string }[];
  adventures: ShippedAdventure[];
}

/** `GET /api/adventures/ID` gives its file. */
export interface ShippedAdventure {
  id: string;
  /** The game that it is written for. */
  preset: string;
  name: string;
  description: string;
}

/**
 * `POST /api/join`, `POST /api/claims`, and the GM's `POST …/seats/SEAT/link` (which ends the seat's other links) and
 * `POST …/screens` (a new read-only seat). All answer 201.
 */
export interface Seated {
  table: Id;
  seat: Id;
  token: string;
}

/** `POST /api/tables` and `POST /api/restore` */
export interface Started extends Seated {
  invite: string;
}

/** `GET /api/invites/INVITE` */
export interface Invitation {
  table: Id;
  name: string;
  game: string;
  /** What this game calls its GM. */
  referee: string;
  gmName: string;
  locked: boolean;
  /** The players' seats, for someone who has played here before. */
  seats: { id: Id; name: string }[];
  /** The GMs' seats. One can be claimed only where another GM is there to accept. */
  gms?: { id: Id; name: string; canClaim: boolean }[];
  /** It was asked through the tunnel, at an address where no browser has kept a seat. */
  isNewAddress?: boolean;
}

export interface RecoveredSeat {
  table: Id;
  token: string;
  about?: { tableName: string; game: string; name: string; role: Role; at: number; seat?: Id };
  isShut?: boolean;
}

/** `GET /api/kept-seats`: the seats in this browser's cookies, the most recent first. */
export interface RecoveredSeats {
  seats: RecoveredSeat[];
}

/**
 * `GET …/claim`, and `DELETE …/claim`, which withdraws it, with the token that `POST /api/claims` gave. That opens
 * nothing else until the GM accepts.
 */
export interface ClaimStatus {
  status: 'waiting' | 'accepted' | 'declined';
}

/** `POST …/characters` and `POST …/pictures`. `GET …/pictures/ID` gives the picture back. */
export interface Created {
  created: Id;
}

/** Something that an import could not take as it was. */
export interface Remark {
  name: string;
  why: string;
}

/** `POST …/adventure`. `created` is the first scene or handout, if there is one. */
export interface ImportReport extends Partial<Created> {
  made: { scenes: number; handouts: number; characters: number; calls: number; pictures: number };
  chapters: string[];
  leftOut: Remark[];
  /** What came in, but split, renamed or as a link. */
  changed: Remark[];
  /** What did not fit this table's rules, and what became of it. */
  misfits: Remark[];
}

/** `GET …/feed?before=LINE&at=TIME&topic=&search=`. `at` is that line's time, and only makes finding it quick. */
export interface FeedPage {
  /** Oldest first, at most a view's worth. */
  lines: Line[];
  /** Whether older lines match. */
  more: boolean;
}

/** `GET …/texts` and `GET …/texts/DIGEST`: the long texts of this seat's handouts, by their digests. */
export type Texts = Partial<Record<string, string>>;

export interface LedgerRow {
  at: number;
  kind: 'start' | 'award' | 'spend' | 'advance' | 'edit' | 'undo';
  /** What it added to the purse, or took. */
  points: number;
  by?: string;
  why: string;
  struck?: true;
}

/** `GET …/characters/ID/ledger`, oldest first. The rows add up to the purse. */
export interface Ledger {
  rows: LedgerRow[];
}

/** `GET …/evenings/ID`: made from the lines that this seat may see. */
export interface Recap extends Evening {
  /** Scenes, checks that cost points, tagged rolls such as Botches, awards and growth, in order. */
  highlights: Line[];
  /** Scenes, clues, loot, fights and wounds, in order. */
  story: Line[];
  checks: { succeeded: number; failed: number; spent: number };
  /** How many checks ended at each grade, in a game that names grades. */
  grades?: { id: string; name: string; count: number }[];
  /** How often the game's dice gave each sum, beside how often they would on average. A pool's dice count one by one. Empty if none were rolled. */
  dice: { sum: number; rolled: number; expected: number }[];
  /** For the GM only: who was called, how often. */
  calls?: { character: Id; name: string; count: number }[];
}

/** `GET …/journal`: what this seat has learnt, oldest first. */
export interface Journal {
  clues: { id: Id; at: number; text: string; names: string[]; shared: boolean }[];
  scenes: { at: number; handout: Id; title: string }[];
  /** The GM's characters, under the names that they were met by. Only one that is shown has its `id`. */
  people: { id?: Id; name: string; at: number }[];
}

// Also: `GET …/view?as=SEAT` (the GM previews a player's view), `GET …/ruleset` and the GM's `POST …/ruleset` (a file,
// answered 200 `{}`), `GET /api/ruleset.schema.json`, `GET /api/presets/ID` (a ruleset file) and the GM's `DELETE …`.
