import { figure, listed } from '@plotpoint/rules';

/**
 * All that the log says in words of its own. The log holds which of these it was and its values, names and the game's
 * words among them, so a line reads the same after they change. A key is a stored name: it is never removed.
 */
const wordings = {
  // Notices
  seatJoined: '{name} joins the table.',
  seatRenamed: '{was} now goes by {name}.',
  seatLeft: '{name} leaves the table.',
  becameGm: '{name} is now a {referee}.',
  becamePlayer: '{name} is now a player.',
  characterPlayed: '{player} plays {name}.',
  characterReady: '{name} is ready to play.',
  characterRenamed: '{was} is now called {name}.',
  characterTakenOver: '{player} takes over {name}.',
  characterRetired: '{name} retires.',
  characterReturned: '{name} returns to play.',
  characterDeclined: '{by} declines the request to bring {name} into play.',
  advanceDeclined: '{by} declines the request to raise {label} for {name}.',
  checkDeclined: '{by} declines the request to check {label} for {name}.',
  rulesChanged: '{by} changes the rules of the game.',
  groupSucceeded: 'The group succeeds at {check}: {passed} of {of} passed.',
  groupFailed: 'The group fails at {check}: {passed} of {of} passed.',
  bidCut: '{name}’s bid of {bid} {unit} is cut to {paid}, which is all that was left.',
  fightBegan: 'A fight begins.',
  fightEnded: 'The fight ends in round {round}.',
  initiativeRolled: 'Initiative is rolled, and goes to {names}, in that order.',
  clockFilled: 'The clock “{name}” is full.',
  paused: 'The game is paused.',
  resumed: 'The game goes on.',
  lineAdded: 'Someone has added a line: {text}',
  veilAdded: 'Someone has added a veil: {text}',
  eveningEnded: 'The evening ends.',
  pursesToppedUp: 'A new evening tops up {names} to {points} {unit}.',

  // Items
  itemGiven: '{by} gives {item} to {to}.',
  itemMoved: '{by} moves {item} from {from} to {to}.',
  itemRemoved: '{by} removes {item} from {from}.',
  several: '{quantity} × {name}',
  stash: 'the party’s stash',

  // Wounds and conditions
  isAt: '{names} is now at {what}.',
  allAreAt: '{names} are now at {what}.',
  trackAt: '{track} {count} of {size}',
  takesWounds: '{names} takes {what}.',
  eachTakesWounds: '{names} each take {what}.',
  recovers: '{names} recovers from {what}.',
  eachRecovers: '{names} each recover from {what}.',
  aWound: 'a wound',
  aGraveWound: 'a grave wound',
  someWounds: '{count} wounds',
  graveWounds: '{count} grave wounds',
  goesDown: '{names} goes down.',
  allGoDown: '{names} go down.',
  isUp: '{names} is up again.',
  allAreUp: '{names} are up again.',
  isHurt: '{names} is hurt.',
  allAreHurt: '{names} are hurt.',
  isUnhurt: '{names} is whole again.',
  allAreUnhurt: '{names} are whole again.',
  isNow: '{names} is now {what}.',
  allAreNow: '{names} are now {what}.',
  isNoLonger: '{names} is no longer {what}.',
  allAreNoLonger: '{names} are no longer {what}.',

  // What an edit changed
  valueChanged: '{label} from {from} to {to}',
  skillSet: '{label} at {level}',
  skillRenamed: '{was} renamed {label}',
  skillRemoved: '{label} removed',
  peopleGained: 'now {people}',
  peopleLost: 'now of no people',
  conditionGained: 'now {condition}',
  conditionLost: 'no longer {condition}',
  people: 'people',
  wounds: 'wounds',
  sizeOf: 'the size of {track}',

  // What an undo undoes
  check: 'the check',
  checkOf: 'the check of {label}',
  contest: 'the contest between {names}',
  withReason: '{what} ({reason})',
  awardTo: 'the award of {points} {unit} to {name}',
  awardToParty: 'the award of {points} {unit} to the party',
  moveOf: 'the move of {item}',
  editOf: 'a change to {name}',
  advanceOf: '{name}’s advance of {label} to {level}',
  apartFrom: '{what}, apart from what has changed since ({values})',

  // Why a purse changed
  broughtIntoPlay: 'Brought into play',
  builtAgain: 'Built again',
  cameIntoView: 'Came into view',
  setByHand: 'Set by hand',
  toppedUp: 'Topped up for the evening',
  givenBack: 'Given back, as {what} was called off',
  aCheck: 'A check',
  spentOn: '{label}: {reason}',
  raised: '{label} to {level}: {reason}',
  undoOf: 'Undo of {what}',
  undoOutOfView: 'Undo of something out of view',
} as const;

type Wordings = typeof wordings;
type NamesIn<Wording> = Wording extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;

/** Something that happened: which wording it has, and that wording's values. */
export interface Fact {
  is: string;
  [name: string]: Value;
}

/** A fact, or words that stay as they are: what a person typed, or what a log of version 1 said. */
export type Phrase = string | Fact;

type Value = number | Phrase | Phrase[];

export const fact = <Is extends keyof Wordings>(
  is: Is,
  ...[values]: [NamesIn<Wordings[Is]>] extends [never] ? [] : [Record<NamesIn<Wordings[Is]>, Value>]
): Fact => ({ is, ...values });

/** Wraps what a person typed, so that right-to-left text can be kept from reordering the sentence around it. */
export type Isolate = (typed: string) => string;

export function wordsOf(value: Value, isolate: Isolate = (typed) => typed): string {
  if (typeof value === 'string') return isolate(value);
  if (typeof value === 'number') return figure(value);
  if (Array.isArray(value)) return listed(value.map((item) => wordsOf(item, isolate)));
  const wording = Object.hasOwn(wordings, value.is) ? wordings[value.is as keyof Wordings] : '';
  return wording.replace(/\{(\w+)\}/g, (_, name: string) => wordsOf(value[name] ?? '', isolate));
}
