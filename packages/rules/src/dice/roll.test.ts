import { expect, test } from 'vitest';
import { rollFormula } from './index';
import { formula } from './testing/formulas';

const rolled = (typed, thrown) => rollFormula(formula(typed), () => thrown.shift());

test.each([
  ['2d6-1', [3, 4], 6, '3 4'],
  ['4d6dl1', [2, 5, 2, 6], 13, '2:dropped 5 2 6'],
  ['2d20kl', [17, 4], 4, '17:dropped 4'],
  ['2d6!', [6, 6, 1, 3], 16, '6:exploded 6:exploded 1 3'],
  ['2d6ro1', [1, 1, 1, 4], 5, '1:rerolled 1 1:rerolled 4'],
  ['1d6rr<3', [1, 2, 3], 3, '1:rerolled 2:rerolled 3'],
  ['1d6ro1!', [6, 1, 2], 8, '6:exploded 1:rerolled 2'],
  ['2d6!kh2', [6, 2, 3], 9, '6:exploded 2:dropped 3'],
  ['3d10cs>=8', [8, 7, 10], 2, '8:counted 7 10:counted'],
  ['2d6!!kh1', [6, 2, 5], 8, '6:exploded 2 5:dropped'],
  ['2d6!!kl1', [6, 2, 5], 5, '6:dropped 2:dropped 5'],
  ['2d6!!cs>=8', [6, 2, 5], 1, '6:exploded 2:counted 5'],
  ['{1d8!,1d6!}kh1+1', [7, 6, 2], 9, '7:dropped'],
  ['3dF', [1, 2, 3], 0, '-1 0 1'],
  ['-1d6/2', [3], -2, '3'],
  ['-1dF*5', [2], 0, '0'],
])('%s with %j is %i', (typed, thrown, total, faces) => {
  const roll = rolled(typed, [...thrown]);
  expect(roll.total).toBe(total);
  expect(roll.groups[0].faces.map(({ value, mark }) => (mark ? `${value}:${mark}` : value)).join(' ')).toBe(faces);
});

test('each group has its own faces and label', () => {
  expect(rolled('d8[Slashing] + 2D6', [7, 1, 2])).toStrictEqual({
    total: 10,
    groups: [
      { text: '1d8', sides: 8, label: 'Slashing', faces: [{ value: 7 }] },
      { text: '2d6', sides: 6, faces: [{ value: 1 }, { value: 2 }] },
    ],
  });
});

test.each(['100d4+1d6!', '100d4+1d6rr6'])('%s may throw 500 dice and no more', (typed) => {
  const throws = (sixes) => [...Array(100).fill(1), ...Array(sixes).fill(6), 1];
  expect(rolled(typed, throws(399)).groups[1].faces).toHaveLength(400);
  expect(rolled(typed, throws(400)).refusal.code).toBe('too-large');
});
