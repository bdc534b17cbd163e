export { chanceOfAtLeast, distributionOf, type Distribution } from './distribution';
export { plainDice, type Formula } from './formula';
export { parseFormula, type FormulaRefused } from './parse';
export { rollFormula, type Roll } from './roll';
export { withDie, withOffset } from './taps';
