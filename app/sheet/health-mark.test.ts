import { expect, test } from 'vitest';
import { partyAt } from '../../packages/table/src/testing/party';
import { ailmentsOf, steppedLimit } from './health-mark';

test('blows that a track has taken are not counted as wounds', () => {
  const { gm } = partyAt('fudge');
  const character = gm.createCharacter({ name: 'Pirate' });
  function after(wounds: number) {
    gm.changeHealth({ character, wounds });
    const { ruleset, characters } = gm.view();
    return ailmentsOf(ruleset, characters[character]);
  }
  expect(after(1)).toEqual(['Stress 1 of 3']);
  expect(after(3)).toEqual(['Stress 3 of 3', '1 wound']);
  expect(after(-4)).toEqual([]);
});

test('stepping a limit never brings its character down', () => {
  expect([steppedLimit(0, 0, 1), steppedLimit(0, 2, 1), steppedLimit(3, 2, 1)]).toEqual([1, 3, 4]);
  expect([steppedLimit(1, 0, -1), steppedLimit(3, 2, -1), steppedLimit(4, 2, -1)]).toEqual([null, null, 3]);
});
