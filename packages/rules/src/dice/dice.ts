export type Comparison = '=' | '<' | '<=' | '>' | '>=';

/** Which faces a modifier applies to. */
export interface FaceTest {
  is: Comparison;
  face: number;
}

export interface Selection {
  action: 'keep' | 'drop';
  end: 'highest' | 'lowest';
  count: number;
}

/** Those of `all` that stay. Of equals, the first is the one that is kept or dropped. */
export function keptOf<Item>(all: readonly Item[], select: Selection | undefined, valueOf: (item: Item) => number) {
  if (!select) return [...all];
  const sign = select.end === 'highest' ? -1 : 1;
  const sorted = all.toSorted((a, b) => sign * (Number(valueOf(a) > valueOf(b)) - Number(valueOf(a) < valueOf(b))));
  return select.action === 'keep' ? sorted.slice(0, select.count) : sorted.slice(select.count);
}

/** The same choice among so many, as one that keeps. */
export const asKeeping = (select: Selection | undefined, among: number): Selection =>
  select?.action === 'drop'
    ? { action: 'keep', end: select.end === 'highest' ? 'lowest' : 'highest', count: among - select.count }
    : { action: 'keep', end: select?.end ?? 'highest', count: Math.min(select?.count ?? among, among) };

export const selectionText = (select: Selection | undefined) =>
  select ? `${select.action.charAt(0)}${select.end.charAt(0)}${select.count}` : '';

/** A group of like dice. Its modifiers apply in the order of these fields, however they were typed. */
export interface Dice {
  kind: 'dice';
  count: number;
  sides: number | 'F';
  reroll?: FaceTest & { once: boolean };
  /** Where it `compounds`, an extra throw adds to its die. Otherwise it is a die of its own. */
  explode?: FaceTest & { compounds?: true };
  select?: Selection;
  successes?: FaceTest;
  label?: string;
}

export interface FaceChance {
  face: number;
  chance: number;
}

export const lowestFace = ({ sides }: Dice): number => (sides === 'F' ? -1 : 1);

export const highestFace = ({ sides }: Dice): number => (sides === 'F' ? 1 : sides);

export const faceCount = ({ sides }: Dice): number => (sides === 'F' ? 3 : sides);

export function matches(test: FaceTest | undefined, face: number): boolean {
  if (!test) return false;
  if (face === test.face) return test.is.endsWith('=');
  return test.is.startsWith(face < test.face ? '<' : '>');
}

/** One of these dice, whose total is all that it throws: what a compounding die counts as. */
export const singleDieOf = ({ sides, reroll, explode }: Dice): Dice => ({
  kind: 'dice',
  count: 1,
  sides,
  reroll,
  explode: explode && { is: explode.is, face: explode.face },
});

/** What a kept die adds to the total. */
export const worthOf = (dice: Dice, face: number): number =>
  dice.successes ? Number(matches(dice.successes, face)) : face;

const facesOf = (dice: Dice): number[] =>
  Array.from({ length: faceCount(dice) }, (_, index) => lowestFace(dice) + index);

const rerollChance = (dice: Dice): number =>
  facesOf(dice).filter((face) => matches(dice.reroll, face)).length / faceCount(dice);

/** The faces that a die can show once its rerolls are over, ascending: those that explode, and those that do not. */
export function settledFaces(dice: Dice): { exploding: FaceChance[]; quiet: FaceChance[] } {
  const again = rerollChance(dice);
  const weightOf = (face: number) => {
    const stands = matches(dice.reroll, face) ? 0 : 1;
    return dice.reroll?.once ? stands + again : stands && 1 / (1 - again);
  };
  const faces = facesOf(dice)
    .map((face) => ({ face, chance: weightOf(face) / faceCount(dice) }))
    .filter(({ chance }) => chance > 0);
  return {
    exploding: faces.filter(({ face }) => matches(dice.explode, face)),
    quiet: faces.filter(({ face }) => !matches(dice.explode, face)),
  };
}

export const chanceOfAny = (faces: { chance: number }[]): number => faces.reduce((sum, { chance }) => sum + chance, 0);

/** How many dice hit the table on average, rerolls and explosions included. */
export function averageThrows(dice: Dice): number {
  const again = rerollChance(dice);
  const throwsPerDie = dice.reroll?.once ? 1 + again : 1 / (1 - again);
  return (dice.count * throwsPerDie) / (1 - chanceOfAny(settledFaces(dice).exploding));
}

// A bare "-1" would read as a subtraction, so a negative face keeps its "=".
const testText = ({ is, face }: FaceTest): string => `${is === '=' && face >= 0 ? '' : is}${face}`;

export function diceText(dice: Dice): string {
  const { reroll, explode, select, successes } = dice;
  const onHighest = explode?.is === '=' && explode.face === highestFace(dice);
  return [
    `${dice.count}d${dice.sides}`,
    reroll && `${reroll.once ? 'ro' : 'rr'}${testText(reroll)}`,
    explode && `${explode.compounds ? '!!' : '!'}${onHighest ? '' : testText(explode)}`,
    selectionText(select),
    successes && `cs${testText(successes)}`,
  ].join('');
}
