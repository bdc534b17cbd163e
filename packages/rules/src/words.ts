import type { Ruleset } from './schemas/ruleset';
import { figure } from './text';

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

/** A game with dice writes its difficulties as targets: `8+`. */
export const difficultyText = (hasDice: boolean, difficulty: number) => `${difficulty}${hasDice ? '+' : ''}`;

/** Whether purses matter in this game at all. */
export const usesPoints = ({ spendingCap, growthPrice, prices }: Ruleset) =>
  spendingCap > 0 || growthPrice > 0 || prices !== null;

/** What is legal in a ruleset, and unwise. */
export function rulesetWarnings({ spendingCap, growthPrice, dice }: Ruleset) {
  const warnings: string[] = [];
  if (growthPrice > 0 && spendingCap > growthPrice) {
    warnings.push(`One check could cost ${spendingCap}, which is more than a lasting level at ${growthPrice}.`);
  }
  if (!dice && spendingCap === 0) warnings.push('With no dice and no spending, every check resolves by itself.');
  return warnings;
}
