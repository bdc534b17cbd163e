import type { Ruleset } from './schemas/ruleset';
import { fullScore, type Contender } from './stats';
import { marksOn, sizeOfTrack, woundsTrackOf, type Tracked } from './tracks';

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
function woundsToFall(ruleset: Ruleset, { sheet, woundLimit = ruleset.woundLimit }: Mortal) {
  const vital = vitalAttribute(ruleset);
  const least = Math.min(vital ? fullScore(sheet, vital) : Infinity, woundLimit ?? Infinity);
  return least === Infinity ? undefined : Math.max(1, least);
}

export const isDown = (ruleset: Ruleset, mortal: Mortal) =>
  mortal.wounds >= (woundsToFall(ruleset, mortal) ?? Infinity);

/** How many blows it has taken, and how many in all bring it down. Both count the track that takes blows first. */
export function blowsOf(ruleset: Ruleset, mortal: Mortal): { taken: number; most?: number } {
  const track = woundsTrackOf(ruleset);
  const [marks, size] = track ? [marksOn(mortal, track), sizeOfTrack(mortal, track)] : [0, 0];
  const toFall = woundsToFall(ruleset, mortal);
  return { taken: marks + mortal.wounds, most: toFall && size + toFall };
}

export function healthOf(ruleset: Ruleset, mortal: Mortal): Health {
  if (isDown(ruleset, mortal)) return 'down';
  return blowsOf(ruleset, mortal).taken > 0 ? 'hurt' : 'unhurt';
}

/** A wound is grave once it comes off an attribute. */
export const isGravelyHurt = (ruleset: Ruleset, { wounds }: Mortal) =>
  wounds > 0 && vitalAttribute(ruleset) !== undefined;
