import { limits } from './limits';
import type { Ruleset } from './schemas/ruleset';
import type { Sheet, Skill } from './schemas/sheet';
import { blankSheet } from './sheet';
import { groupSkillName, skillAtBase, slotOf, slotsOf, splitGroupName, type Slot } from './slots';
import { lengthOf, sameName } from './text';

/**
 * Lays a sheet out for new rules and keeps every value. A stat follows its id to its new name and category, what is
 * new starts at its base, and a skill that the rules no longer list, or whose new name would be too long, stays as a
 * write-in.
 */
export function refit(before: Ruleset, after: Ruleset, sheet: Sheet): Sheet {
  const left = new Set(sheet.skills);
  const take = (matches: (skill: Skill) => boolean) => {
    const found = [...left].find(matches);
    if (found) left.delete(found);
    return found;
  };
  const nameIn = (slot: Slot, skill: Skill) =>
    slot.group === undefined
      ? slot.name
      : groupSkillName(slot.group, splitGroupName(before, skill.name)?.own ?? skill.name);

  // A write-in that the new rules list moves into that slot, so that no name is on the sheet twice.
  const slots = [...slotsOf(after).values()];
  const byName = slots.map((slot) => take(({ name }) => name !== '' && sameName(name, slot.name)));
  const listed = slots.map((slot, index): Skill => {
    const fits = (skill: Skill) => skill.slot === slot.id && lengthOf(nameIn(slot, skill)) <= limits.nameLength;
    const skill = byName[index] ?? take(fits);
    return skill ? { ...skillAtBase(slot), name: nameIn(slot, skill), level: skill.level } : skillAtBase(slot);
  });

  const writeIns: Skill[] = [];
  for (const skill of left) {
    const name = skill.name || (skill.level > 0 ? (slotOf(before, skill)?.group ?? '') : '');
    if (name === '') continue;
    const isTaken = (candidate: string) => [...listed, ...writeIns].some((other) => sameName(other.name, candidate));
    let unique = name;
    for (let copy = 2; isTaken(unique); copy++) unique = `${name} ${copy}`;
    writeIns.push({ name: unique, category: skill.category, level: skill.level });
  }

  return {
    ...sheet,
    attributes: { ...blankSheet(after, sheet.people).attributes, ...sheet.attributes },
    skills: [...listed, ...writeIns],
  };
}
