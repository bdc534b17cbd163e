import { expect, test } from 'vitest';
import { withDie, withOffset } from './taps';

test.each([
  ['', '6', '1d6'],
  ['d6', '6', '2d6'],
  ['2d6+1 vs 8', '6', '3d6+1 vs 8'],
  ['1d100', '10', '1d100+1d10'],
  ['4d6kh3', '6', '4d6kh3+1d6'],
  ['1d8-1d6', '6', '1d8-1d6+1d6'],
  ['1d%', '%', '2d%'],
  ['4dF sneak', 'F', '5dF sneak'],
  ['1d20+5 dagger', '4', '1d20+5+1d4 dagger'],
  ['2W6', '6', '3W6'],
  ['d66', '6', 'd66+1d6'],
  ['2d6+', '8', '2d6+1d8'],
  ['(1+1d6+1)*2', '6', '(1+1d6+1)*2+1d6'],
])('%j and a tap on d%s is %j', (typed, sides, formula) => {
  expect(withDie(typed, sides)).toBe(formula);
});

test.each([
  ['2d6', 1, '2d6+1'],
  ['2d6 + 1 vs 8', 1, '2d6+2 vs 8'],
  ['2d6+1', -1, '2d6'],
  ['1d20+5 dagger', 1, '1d20+6 dagger'],
  ['1d20 dagger vs 12', 1, '1d20+1 dagger vs 12'],
  ['1d20−1', -1, '1d20-2'],
  ['1d20+-2', 1, '1d20-1'],
  ['1d20>=15', 1, '1d20+1>=15'],
  ['1d20+5[Str]', 1, '1d20+5[Str]+1'],
  ['4dFro-1', 1, '4dFro-1+1'],
  ['1d6*-2', 1, '1d6*-2+1'],
  ['+1', 1, '+2'],
  ['2d6 # axe', -1, '2d6-1 # axe'],
])('%j and a tap on %i is %j', (typed, by, formula) => {
  expect(withOffset(typed, by)).toBe(formula);
});
