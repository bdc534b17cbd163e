import fc from 'fast-check';
import { expect, test } from 'vitest';
import { presets } from '../presets';
import { builds, diceless, houseRules, sheetOf } from '../testing/games';
import { rebased, ruleChangesBetween, sheetChangesBetween, withRuleChanges, withSheetChanges } from '.';

const asSent = (value) => JSON.parse(JSON.stringify(value));
const changesBy = (edit) => asSent(ruleChangesBetween(diceless, houseRules(diceless, edit)));

test('the changes between two games turn one into the other', () => {
  for (const before of presets) {
    for (const after of presets) {
      expect(withRuleChanges(before, asSent(ruleChangesBetween(before, after)))).toEqual({
        changed: after,
        clashes: [],
      });
    }
  }
});

test('a change names one value, and finds it by id after others have moved', () => {
  const changes = changesBy(({ attributes }) => (attributes[5].base = 4));
  expect(changes).toEqual([{ path: ['attributes', 'luck', 'base'], before: 3, after: 4 }]);
  const theirs = houseRules(diceless, ({ attributes }) => attributes.shift());
  expect(withRuleChanges(theirs, changes).changed.attributes[4]).toMatchObject({ id: 'luck', base: 4 });
});

test.each([
  ['both set it', ({ attributes }) => (attributes[5].base = 4), ({ attributes }) => (attributes[5].base = 5)],
  ['they removed it', ({ attributes }) => (attributes[5].base = 4), ({ attributes }) => attributes.splice(5, 1)],
  [
    'they changed what I remove',
    ({ attributes }) => attributes.splice(5, 1),
    ({ attributes }) => (attributes[5].base = 4),
  ],
])('a rule clashes where %s', (_, mine, edit) => {
  const theirs = houseRules(diceless, edit);
  expect(withRuleChanges(theirs, changesBy(mine))).toEqual({ changed: theirs, clashes: changesBy(mine) });
});

test('a path cannot reach what objects inherit', () => {
  const changes = [{ path: ['__proto__', 'polluted'], after: true }];
  expect(withRuleChanges(diceless, changes)).toEqual({ changed: diceless, clashes: changes });
});

test('the changes to a blank sheet give every skill of the new one', () => {
  const levels = ({ skills }) => skills.map(({ name, level }) => `${name} ${level}`).sort();
  fc.assert(
    fc.property(builds(diceless), (build) => {
      const [blank, built] = [sheetOf(diceless), sheetOf(diceless, build)];
      const { sheet, clashes } = withSheetChanges(diceless, blank, sheetChangesBetween(blank, built));
      expect([sheet.attributes, levels(sheet), clashes]).toEqual([built.attributes, levels(built), []]);
    }),
    { seed: 7, numRuns: 30 },
  );
});

test('a score that two people change clashes, until one insists', () => {
  const [blank, mine, theirs] = [1, 4, 2].map((level) => sheetOf(diceless, { skills: [{ name: 'Swim', level }] }));
  const { sheet, clashes } = withSheetChanges(diceless, theirs, sheetChangesBetween(blank, mine));
  expect(sheet).toBe(theirs);
  expect(withSheetChanges(diceless, theirs, [rebased(theirs, clashes[0])]).sheet).toEqual(mine);
});
