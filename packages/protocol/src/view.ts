import type { Grade, Health, Offer, Procedure, Ruleset, Stat, Terms } from '@plotpoint/rules';
import type { Channel } from './discord';
import type { Links } from './notes';
import type { UnfetchedText } from './resume';
import type { Audience, Goal, Id, Role, Secrecy, Settings } from './schemas/fields';
import type { Line, Outcome } from './schemas/lines';
import type {
  Boundary,
  Character,
  Clock,
  Handout,
  Item,
  Note,
  Request,
  SavedCall,
  SavedContest,
  Seat,
} from './schemas/things';

/** What an attempt waits for: a roll, the choice to pay a known price, or a bid made without knowing what is enough. */
export type Step = 'roll' | 'pay' | 'bid';

export interface Result extends Outcome {
  name: string;
  /** Left out for a character that this seat may not see. */
  terms?: Terms;
  /** This character's own stat, where it is not the check's. */
  stat?: Stat;
  /** This character's own difficulty, where a word was called for each. */
  difficulty?: number;
  step?: Step;
  /** It was over before the call was changed, and stands. */
  carried?: true;
  /** The shortfall that would buy success, affordable or not. */
  cost?: number;
  /** From 0 to 1, before a roll: that the dice alone succeed, or win a contest. */
  chance?: number;
  /** The same for each grade by its id, in a game that names grades. */
  chances?: Record<string, number>;
}

export interface CheckView {
  id: Id;
  at: number;
  /** Whether anyone in `results` has yet to answer. */
  open: boolean;
  contest?: true;
  stat?: Stat;
  move?: { id: string; name: string };
  reason?: string;
  difficulty?: number;
  /** In place of one difficulty, each result has the number that this word means for it. */
  wordForEach?: string;
  /** `open` once it has been revealed. */
  secrecy: Secrecy;
  /** How a revealed check was called. */
  calledAs?: Secrecy;
  /** The changed call that took this one's place, and its finished results. */
  replacedBy?: Id;
  goal?: Goal;
  /** For the GM only. */
  clue?: string;
  /** The dice of the rules that it was called under. */
  dice: Procedure['dice'];
  /** Their grades, if they name any. */
  grades?: Grade[];
  results: Record<Id, Result>;
  /** For a group whose outcomes this seat may see. `met` is there once the goal is decided. */
  summary?: { passed: number; of: number; met?: boolean };
}

/** An answer that this seat may give now. `purse` is what is free to spend, after this seat's own sealed bids. */
export type Prompt = {
  id: string;
  check: Id;
  character: Id;
  purse: number;
  /** How many dice a pool has, if none are bought. */
  pool?: number;
  /** What points would buy now, affordable or not, in a game that lists what they buy or names grades. */
  offers?: Offer[];
} & ({ step: 'roll' } | { step: 'pay'; cost: number; affordable: boolean } | { step: 'bid'; most: number });

/** Whether the purse allows any answer that spends from it. */
export function canBuy(prompt: Prompt) {
  if (prompt.offers) return prompt.offers.some(({ cost }) => cost <= prompt.purse);
  return prompt.step === 'pay' ? prompt.affordable : prompt.step === 'bid' && prompt.most > 0;
}

/** A sealed bid that this seat knows of. */
export interface Hold {
  check: Id;
  character: Id;
  points: number;
}

/** A character whose sheet is the GM's secret, as everyone knows it. */
export type Known = Pick<Character, 'id' | 'name' | 'portrait' | 'look'> & { health: Health };

export interface Fighter {
  id: Id;
  /** A stranger is here under its public label, or its number. */
  name: string;
  /** Of a stranger, players learn only that it is `down`. */
  health?: Health;
  /** It has had or missed its turn in this round. */
  acted?: true;
  /** The same for all who share a turn. */
  group?: Id;
}

export interface Fight {
  round: number;
  turn: Id;
  /** All whose turn it is: `turn`, and those who share it. */
  acting: Id[];
  order: Fighter[];
  /** This turn's attacks. For the GM, one is `settled` once its loser has been wounded. */
  attacks: { character: Id; target: Id; check: Id; settled?: true }[];
  /** What players mean to do on their next turns. */
  declared: { character: Id; target: Id; stat: Stat }[];
}

export interface Evening {
  id: Id;
  startedAt: number;
  endedAt?: number;
}

/** Only the GM gets more than a handout's kind, title, picture, links and the players' part of its text. */
export type HandoutView = Omit<Handout, 'audience' | 'revision' | 'text' | 'gmText'> & {
  /** Always a string, except for a client that has asked for long texts to be left out. */
  text: string | UnfetchedText;
  gmText?: string | UnfetchedText;
  /** Where each link in its texts leads, if that is to something that this seat may see. */
  links?: Links;
  audience?: Audience;
  revision?: number;
};

export type Offered = Pick<Character, 'id' | 'name' | 'description' | 'portrait' | 'look' | 'sheet' | 'points'>;

/** All that one seat may know. */
export interface View {
  you: { seat: Id; role: Role };
  table: Settings & {
    name: string;
    paused: boolean;
    /** For the GM only. */
    invite?: string;
  };
  ruleset: Ruleset;
  seats: Record<Id, Seat>;
  /** The seats that are connected. */
  online: Id[];
  characters: Record<Id, Character>;
  known: Record<Id, Known>;
  /** Open and recent. */
  checks: Record<Id, CheckView>;
  prompts: Prompt[];
  holds: Hold[];
  /** The GM has all of them, and a player their own. */
  requests: Request[];
  savedCalls: SavedCall[];
  savedContests: SavedContest[];
  /** What the party holds together. */
  stash: Item[];
  /** The GM's characters that a player may take. A shared screen gets none. */
  offered: Offered[];
  /** Recent, oldest first. */
  feed: Line[];
  /** The chat lines that this seat could see and that were removed last, for a reader that has paged back to them. */
  removedLines: Id[];
  handouts: Record<Id, HandoutView>;
  /** The GM's own order, and for anyone else the order in which they were first shown them. */
  handoutOrder: Id[];
  /** The handout that is the current scene. */
  scene: Id | null;
  /** For the GM only: every scene that somebody is in, oldest first. */
  scenes: Id[];
  /** By `shared`, `gm` or a character's id. A note that was never written is absent, and its revision is 0. */
  notes: Record<Id, Note>;
  fight: Fight | null;
  clocks: Clock[];
  boundaries: Boundary[];
  /** Oldest first. */
  evenings: Evening[];
  /** For the GM only, once a webhook is set. */
  discord: Channel | null;
  /** This seat's own. */
  discordId: string | null;
}

/** Whom the undo of a `target` touches, and how many points their purses get back in all, or lose. */
export function undoScopeOf(view: Pick<View, 'checks' | 'feed'>, target: Id): { names: string[]; points: number } {
  const check = view.checks[target];
  if (check?.replacedBy !== undefined) return undoScopeOf(view, check.replacedBy);
  if (check) {
    const results = Object.values(check.results);
    return { names: results.map(({ name }) => name), points: results.reduce((sum, { spent = 0 }) => sum + spent, 0) };
  }
  const names = new Set<string>();
  let points = 0;
  for (const line of view.feed.filter(({ about }) => about === target)) {
    for (const name of 'names' in line ? line.names : 'name' in line ? [line.name] : []) names.add(name);
    if (line.kind === 'award') points -= line.points * line.names.length;
    if (line.kind === 'advance') points += line.price;
    if (line.kind === 'result' && !line.revealed) points += line.spent ?? 0;
  }
  return { names: [...names], points };
}

export const SHARED_NOTE = 'shared';
/** Stands for the party's stash where a character could hold an item. */
export const PARTY = 'party';
export const GM_NOTE = 'gm';

/** Those who can be called, and so neither wait for approval nor are retired. */
export const inPlayOf = (characters: View['characters']) =>
  Object.values(characters).filter(({ status }) => status === 'ready');

export const playersOf = (seats: View['seats']) => Object.values(seats).filter(({ role }) => role === 'player');

/** The other seats whose links a GM has seen. A screen of the first release does not say who made it, and so counts. */
export const linkedBy = (seats: View['seats'], gm: Id) =>
  Object.values(seats).filter(
    ({ id, role, linkBy }) => id !== gm && (linkBy === gm || (role === 'watcher' && !linkBy)),
  );

/** Whether a call or an award "to all" includes this character. */
export const isInParty = ({ seat, status, sittingOut }: Character) =>
  seat !== undefined && status === 'ready' && !sittingOut;

/** What players call it. */
export function publicName(character: Pick<Character, 'shown' | 'known' | 'name' | 'alias' | 'stranger'>) {
  const { shown, known, name, alias, stranger = 1 } = character;
  return shown || known ? name : (alias ?? (stranger > 1 ? `Stranger ${stranger}` : 'A stranger'));
}

/** Whether this seat may act for this character. */
export const controls = (you: View['you'], character: Character) => you.role === 'gm' || character.seat === you.seat;

/** Whose stats a seat's formula names: those of the character that it rolls as, or else of the only one that it plays. */
export function rollerOf(characters: View['characters'], seat: Id, as: Id | undefined) {
  const own = as === undefined ? inPlayOf(characters).filter((each) => each.seat === seat) : [characters[as]];
  return own.length === 1 ? own[0] : undefined;
}
