export { chanceOfAtLeast, chanceOfMeeting, distributionOf, type Distribution } from './distribution';
export { plainDice, type Formula } from './formula';
export { parseFormula, type FormulaRefused } from './parse';
export { statsFor } from './read-stat';
export { rollFormula, type Roll } from './roll';
export { withDie, withOffset } from './taps';
