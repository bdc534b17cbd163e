import type { Target } from '../targets';
import { diceText, selectionText, type Dice, type Selection } from './dice';

export type Operator = '+' | '-' | '*' | '/';

export type Term =
  | Dice
  | { kind: 'number'; value: number }
  /** Sums in braces, of which some may be kept. */
  | { kind: 'set'; parts: Term[]; select?: Selection }
  | { kind: 'negative'; of: Term }
  | { kind: 'operation'; operator: Operator; left: Term; right: Term };

export interface Formula extends Target {
  /** The formula as it was understood, without labels or target. It parses to itself. */
  text: string;
  label?: string;
  /** The roller's stats that it named. `text` has their scores. */
  stats?: string[];
  root: Term;
}

/** Division rounds down. Adding 0 turns -0 into 0. */
export function calculate(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right + 0;
    case '/':
      return Math.floor(left / right) + 0;
  }
}

export const negativeOf = (term: Term): Term => (term.kind === 'negative' ? term.of : { kind: 'negative', of: term });

const isAdditive = (operator: Operator) => operator === '+' || operator === '-';

export function operationOf(operator: Operator, left: Term, right: Term): Term {
  return isAdditive(operator) && right.kind === 'negative'
    ? { kind: 'operation', operator: operator === '+' ? '-' : '+', left, right: right.of }
    : { kind: 'operation', operator, left, right };
}

function bindingOf(term: Term): number {
  if (term.kind !== 'operation') return 3;
  return isAdditive(term.operator) ? 1 : 2;
}

const bracketed = (term: Term, binding: number) => (bindingOf(term) < binding ? `(${textOf(term)})` : textOf(term));

export function textOf(term: Term): string {
  switch (term.kind) {
    case 'dice':
      return diceText(term);
    case 'number':
      return String(term.value);
    case 'set':
      return `{${term.parts.map(textOf).join()}}${selectionText(term.select)}`;
    case 'negative':
      return `-${bracketed(term.of, 3)}`;
    case 'operation':
      return bracketed(term.left, bindingOf(term)) + term.operator + bracketed(term.right, bindingOf(term) + 1);
  }
}

export function diceIn(term: Term): Dice[] {
  switch (term.kind) {
    case 'dice':
      return [term];
    case 'number':
      return [];
    case 'set':
      return term.parts.flatMap(diceIn);
    case 'negative':
      return diceIn(term.of);
    case 'operation':
      return [...diceIn(term.left), ...diceIn(term.right)];
  }
}

function addedDice(term: Term): Dice | undefined {
  if (term.kind === 'dice') return term;
  if (term.kind !== 'operation' || !isAdditive(term.operator)) return undefined;
  return addedDice(term.left) ?? (term.operator === '+' ? addedDice(term.right) : undefined);
}

/** The dice of a formula that is one unmodified group plus or minus constants, as a game's own roll is. */
export function plainDice({ root }: Formula): { count: number; sides: number } | undefined {
  const dice = addedDice(root);
  if (!dice || diceIn(root).length > 1 || dice.sides === 'F') return undefined;
  const modifier = dice.reroll ?? dice.explode ?? dice.select ?? dice.successes;
  return modifier ? undefined : { count: dice.count, sides: dice.sides };
}
