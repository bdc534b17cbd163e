import type { Buy, GameDice } from './schemas/play';
import type { Ruleset } from './schemas/ruleset';
import { figure, numberText, signed } from './text';

export const pointsWord = ({ words }: Pick<Ruleset, 'words'>, count: number) =>
  count === 1 ? words.point : words.points;

/** "1 plot point", "3 plot points", in the table's own words. */
export const pointsText = (ruleset: Pick<Ruleset, 'words'>, count: number) =>
  `${figure(count)} ${pointsWord(ruleset, count)}`;

/** Never rounds a possible thing to 0% or an unsure one to 100%. */
export function chanceText(chance: number) {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance < 1 && chance > 0.999) return '>99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}

const counted = (count: number, one: string, many: string) => `${numberText(count)} ${count === 1 ? one : many}`;

export const successesText = (count: number) => counted(count, 'success', 'successes');

/** A target that dice are to reach is written `8+`, and one on the ladder of Fudge dice `+2`. */
export function difficultyText(dice: Pick<GameDice, 'reading' | 'fudge'> | null | undefined, difficulty: number) {
  if (dice?.fudge) return signed(difficulty);
  if (dice?.reading === 'successes') return successesText(difficulty);
  return dice && dice.reading !== 'under' && difficulty >= 0 ? `${difficulty}+` : numberText(difficulty);
}

/** "+2", "one more die", "a reroll". */
export function purchaseText(what: Buy['what'], amount: number) {
  if (what === 'bonus') return signed(amount);
  if (what === 'die') return amount === 1 ? 'one more die' : `${amount} more dice`;
  return amount === 1 ? 'a reroll' : `${amount} rerolls`;
}

/** Whether purses matter in this game at all. */
export const usesPoints = ({ spendingCap, growthPrice, prices, topUp }: Ruleset) =>
  spendingCap > 0 || topUp > 0 || growthPrice > 0 || prices !== null;

/** What is legal in a ruleset, and unwise. */
export function rulesetWarnings({ spendingCap, growthPrice, dice }: Ruleset) {
  const warnings: string[] = [];
  if (growthPrice > 0 && spendingCap > growthPrice) {
    warnings.push(`One check could cost ${spendingCap}, which is more than a lasting level at ${growthPrice}.`);
  }
  if (!dice && spendingCap === 0) warnings.push('With no dice and no spending, every check resolves by itself.');
  return warnings;
}
