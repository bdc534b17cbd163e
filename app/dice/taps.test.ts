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
])('%j and a tap on d%s is %j', (typed, sides, formula) => {
  expect(withDie(typed, sides)).toBe(formula);
});

test.each([
  ['2d6', 1, '2d6+1'],
  ['2d6 + 1 vs 8', 1, '2d6+2 vs 8'],
  ['2d6+1', -1, '2d6'],
  ['2d6 # axe', -1, '2d6-1 # axe'],
])('%j and a tap on %i is %j', (typed, by, formula) => {
  expect(withOffset(typed, by)).toBe(formula);
});
