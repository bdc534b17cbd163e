import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scriptedTable } from '../../packages/table/src/testing';
import { fieldsOf, readExtras } from './extras-line';

const view = scriptedTable('diceless').gm.view();

/** `3 Guard | strength 4 | Smash? 5 | as A guard`, where a question mark follows a new skill. */
function reading(line) {
  const read = readExtras(view, line);
  if ('mistake' in read) return read.mistake;
  const { count, name, scores, points, alias } = read.extras;
  const stats = scores.map(({ stat, level, isNew }) => `${Object.values(stat)[0]}${isNew ? '?' : ''} ${level}`);
  return [`${count} ${name}`, ...stats, points && `purse ${points}`, alias && `as ${alias}`]
    .filter(Boolean)
    .join(' | ');
}

test.each([
  ['Guard x3 str 4 brawl 3', '3 Guard | strength 4 | Brawl 3'],
  ['guard ×3, STR: 4, first aid=2; as a town guard', '3 Guard | strength 4 | First Aid 2 | as A town guard'],
  ['3x Old Guard str4 brawl +3 “A veteran”', '3 Old Guard | strength 4 | Brawl 3 | as A veteran'],
  ['Guard str 4 x 3', '3 Guard | strength 4'],
  ['Ｇｕａｒｄ ｘ３ ｓｔｒ ４', '3 Guard | strength 4'],
  ['Old Tom first aid 3', '1 Old Tom | First Aid 3'],
  ['Ogre smash 5 points 2', '1 Ogre | Smash? 5 | purse 2'],
  ['Ogre, hurl rocks 5', '1 Ogre | Hurl rocks? 5'],
  ['Cutpurse x2 dagger 3', '2 Cutpurse | Weapons: Dagger 3'],
  ['Guard 2', '1 Guard 2'],
  ['Guard 2 dex 4', '1 Guard 2 | dexterity 4'],
  ['Cell Block 9 x2', '2 Cell Block 9'],
  ['Tall as a Tree x2', '2 Tall as a Tree'],
  ['Rex as "a dog, 3 feet tall"', '1 Rex | as A dog, 3 feet tall'],
  ['Fox 3', '1 Fox 3'],
])('%j makes %s', (line, read) => {
  expect(reading(line)).toBe(read);
});

test.each([
  ['', 'Begin with a name, as in Guard x3.'],
  ['Guard x22', 'You can make from 1 to 21 at once.'],
  ['Guard x0', 'You can make from 1 to 21 at once.'],
  ['Guard x3 str 4 brawl', '“brawl” needs a score.'],
  ['Guard x3 str, brawl 3', '“str” needs a score.'],
  ['Guard x3 str 4 5', '“5” needs a stat in front of it. A count is written as x3.'],
  ['Guard x3 str 4 Strength 2', '“Strength” is given twice.'],
  ['Guard x3 str -1', 'The score of “str” must be a whole number from 0 to 999.'],
  ['Guard x3 str 1.5', 'The score of “str” must be a whole number from 0 to 999.'],
  ['G'.repeat(81), `“${'G'.repeat(81)}” is over the limit of 80 characters.`],
  ['a '.repeat(501), 'The line can be at most 1000 characters long.'],
])('a mistake is named (%#)', (line, mistake) => {
  expect(reading(line)).toBe(mistake);
});

test('the table accepts every line that the preview does', () => {
  const pieces = fc.constantFrom(...'Guard x2 x30 str 4 0 +2 brawl smash Weapons: dagger , as " points'.split(' '));
  const made = fc.sample(fc.array(pieces, { maxLength: 6 }), { seed: 14, numRuns: 400 }).flatMap((words) => {
    const { extras } = readExtras(view, `Ox ${words.join(' ')}`);
    if (!extras) return [];
    const { gm } = scriptedTable('diceless');
    gm.createCharacter(fieldsOf(view.ruleset, extras));
    expect(Object.keys(gm.view().characters)).toHaveLength(extras.count);
    return extras;
  });
  expect(made.length).toBeGreaterThan(100);
});
