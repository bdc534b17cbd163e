import type { Ruleset } from './schemas/ruleset';
import { fullScore, type Contender } from './stats';
import { marksOn, woundsTrackOf, type Tracked } from './tracks';

/** As much of a character as its health depends on. */
export interface Mortal extends Contender, Tracked {
  /** The GM's limit for this character, in place of the ruleset's. */
  woundLimit?: number;
}

/** What anyone can see of a character's wounds. */
export type Health = 'unhurt' | 'hurt' | 'down';

/** The attribute that wounds come off, if the game has one. */
export const vitalAttribute = ({ attributes, woundsReduce }: Ruleset) =>
  attributes.find(({ id }) => id === woundsReduce);

/** How many wounds bring it down, if any number does. */
export function woundsToFall(ruleset: Ruleset, { sheet, woundLimit = ruleset.woundLimit }: Mortal) {
  const vital = vitalAttribute(ruleset);
  const least = Math.min(vital ? fullScore(sheet, vital) : Infinity, woundLimit ?? Infinity);
  return least === Infinity ? undefined : Math.max(1, least);
}

export const isDown = (ruleset: Ruleset, mortal: Mortal) =>
  mortal.wounds >= (woundsToFall(ruleset, mortal) ?? Infinity);

export function healthOf(ruleset: Ruleset, mortal: Mortal): Health {
  if (isDown(ruleset, mortal)) return 'down';
  const track = woundsTrackOf(ruleset);
  return mortal.wounds > 0 || (track && marksOn(mortal, track) > 0) ? 'hurt' : 'unhurt';
}

/** A wound is grave once it comes off an attribute. */
export const isGravelyHurt = (ruleset: Ruleset, { wounds }: Mortal) =>
  wounds > 0 && vitalAttribute(ruleset) !== undefined;
