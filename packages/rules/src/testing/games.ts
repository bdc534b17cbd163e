import fc from 'fast-check';
import texts from '../fixtures/text.json';
import { presetById } from '../presets';
import { isRefused } from '../refusal';
import { rulesetSchema } from '../schemas/ruleset';
import { sheetFrom } from '../sheet';
import { nameKey } from '../text';

export const diceless = presetById('diceless');
export const twoDice = presetById('2d6');
export const twoDiceWithPoints = presetById('2d6-points');

export function accepted(result) {
  if (isRefused(result)) throw new Error(`Refused: ${result.refusal.message}`);
  return result;
}

export const sheetOf = (ruleset, build = {}) => accepted(sheetFrom(ruleset, build));
export const contender = (ruleset, build, wounds = 0) => ({ sheet: sheetOf(ruleset, build), wounds });

/** A copy of a ruleset after `edit` has changed it in place. */
export function houseRules(ruleset, edit) {
  const copy = structuredClone(ruleset);
  edit(copy);
  return rulesetSchema.parse(copy);
}

/** Builds with listed skills, group slots past the last free one, and write-ins with awkward names. */
export function builds(ruleset) {
  const score = fc.integer({ min: 0, max: 10 });
  const wanted = ruleset.categories.flatMap(({ id, skills, groups }) => [
    ...skills.map(({ name }) => ({ name })),
    ...groups.flatMap((group) => ['Oak', 'Ash', 'Elm'].map((own) => ({ name: `${group.name}: ${own}` }))),
    ...texts.map((name) => ({ name, category: id })),
  ]);
  const skill = fc.tuple(fc.constantFrom(...wanted), score).map(([named, level]) => ({ ...named, level }));
  return fc.record({
    attributes: fc.dictionary(fc.constantFrom(...ruleset.attributes.map(({ id }) => id)), score),
    skills: fc.uniqueArray(skill, { selector: ({ name }) => nameKey(name), maxLength: 40, size: 'max' }),
  });
}
