import { ratingOf } from './check';
import { limits } from './limits';
import { refuse } from './refusal';
import type { GameDice } from './schemas/play';
import type { Terms } from './schemas/terms';
import { numberText } from './text';

// The dice of a game's checks: how many are rolled, and how they are read.

export type Faces = readonly number[];

export const sumOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

/** In a pool the score says how many dice are rolled, and is not added to them. */
export const isPool = (dice: Pick<GameDice, 'reading'> | null | undefined) =>
  dice?.reading === 'highest' || dice?.reading === 'successes';

/** Whether a roll means anything with no stat: only where a score would just be added to it. */
export const standsAlone = (dice: GameDice | null) => dice !== null && (dice.reading ?? 'sum') === 'sum';

export const faceRangeOf = ({ fudge, sides }: GameDice) => (fudge ? { min: -1, max: 1 } : { min: 1, max: sides });

/** How many dice the rules ask for, which may be none or more than can be rolled. */
export const diceAskedFor = (dice: GameDice, terms: Terms, extra = 0) =>
  dice.count * (isPool(dice) ? ratingOf(terms) : 1) + extra;

/** The dice that one attempt picks up. */
export interface Hand {
  dice: GameDice;
  count: number;
  /** An empty pool rolls two dice, and only the lower counts. */
  takesLower: boolean;
}

export function handOf(dice: GameDice, terms: Terms, extra = 0): Hand {
  const asked = diceAskedFor(dice, terms, extra);
  return { dice, count: asked > 0 ? Math.min(asked, limits.checkDice) : 2, takesLower: asked <= 0 };
}

/** Refuses a pool that holds more dice than can be rolled. */
export function poolTooLarge(dice: GameDice | null, terms: Terms, name: string) {
  const asked = dice && isPool(dice) ? diceAskedFor(dice, terms) : 0;
  if (asked <= limits.checkDice) return undefined;
  const message = `${name} would roll ${asked} dice, and a pool holds ${limits.checkDice} at most.`;
  return refuse('too-large', message, 'too-many-dice');
}

export const rollDice = (dice: GameDice, count: number, rollDie: (sides: number) => number) =>
  Array.from({ length: count }, () => faceRangeOf(dice).min - 1 + rollDie(dice.sides));

/** Refuses what could not be the faces of so many of the game's dice. */
export function wrongFaces(dice: GameDice, count: number, faces: Faces) {
  const { min, max } = faceRangeOf(dice);
  if (faces.length === count && faces.every((face) => face >= min && face <= max)) return undefined;
  const wanted = `${count === 1 ? 'one face,' : `${count} faces, each`} from ${numberText(min)} to ${max}`;
  return refuse('invalid', `Give ${wanted}.`, 'wrong-faces', ['faces']);
}

/** What dice come to. */
export interface Throw {
  /** As a person reads them: their sum, their highest face, or their successes. */
  shows: number;
  /** What they add to the margin. */
  worth: number;
  /** Where the rules let the best or the worst roll decide. */
  extreme?: 'best' | 'worst';
}

export const NO_THROW: Throw = { shows: 0, worth: 0 };

export function throwOfSum({ dice, count }: Hand, sum: number): Throw {
  const { min, max } = faceRangeOf(dice);
  const [best, worst] = dice.reading === 'under' ? [min, max] : [max, min];
  const extreme = sum === best * count ? 'best' : sum === worst * count ? 'worst' : undefined;
  return { shows: sum, worth: dice.reading === 'under' ? 0 - sum : sum, extreme: dice.extremes ? extreme : undefined };
}

/** Which of a pool's faces count. */
export function countedIn({ dice, takesLower }: Hand, faces: Faces): boolean[] {
  const decisive = takesLower ? Math.min(...faces) : Math.max(...faces);
  const first = faces.indexOf(decisive);
  return faces.map((face, index) => {
    if (takesLower && index !== first) return false;
    return dice.reading === 'successes' ? face >= (dice.successFrom ?? 0) : index === first || face === dice.sides;
  });
}

/** Read by the highest die, two or more top faces are worth one more than the top face. */
export function throwOf(hand: Hand, faces: Faces): Throw {
  if (!isPool(hand.dice)) return throwOfSum(hand, sumOf(faces));
  const counts = countedIn(hand, faces);
  const counted = faces.filter((_, index) => counts[index]);
  if (hand.dice.reading === 'successes') return { shows: counted.length, worth: counted.length };
  const [shows = 0] = counted;
  return { shows, worth: shows + Number(counted.length > 1) };
}
