import { skillBase, withinRanges } from './creation';
import { limits } from './limits';
import type { Ruleset } from './schemas/ruleset';
import type { Sheet, Skill } from './schemas/sheet';
import { defaultPeople, plainCategory } from './sheet';
import { groupSkillName, nameUnder, skillAtBase, slotOf, slotsOf, splitGroupName, type Slot } from './slots';
import { baseOf, fullScore } from './stats';
import { lengthOf, nameKey } from './text';

/** Fills the slots of the new rules, and gives the skills that found no place in them. No name is used twice. */
function intoSlots(before: Ruleset, after: Ruleset, skills: Skill[]) {
  const slots = slotsOf(after);
  const singles = new Map([...slots.values()].flatMap((slot) => (slot.name ? [[nameKey(slot.name), slot]] : [])));
  const names = new Set(singles.keys());
  const filled = new Map<Slot, Skill>();
  const left = new Set(skills);

  function put(skill: Skill, slot: Slot | undefined) {
    if (!slot || filled.has(slot)) return;
    let { name } = slot;
    if (slot.group !== undefined) {
      name = groupSkillName(slot.group, splitGroupName(before, skill.name)?.own ?? skill.name);
      if (lengthOf(name) > limits.nameLength || names.has(nameKey(name))) return;
      if (name) names.add(nameKey(name));
    }
    filled.set(slot, { ...skillAtBase(slot), name, level: skill.level });
    left.delete(skill);
  }

  // A write-in that is now listed comes first. A listed skill follows its id, even if another has taken its name.
  for (const skill of left) if (!slotOf(after, skill)) put(skill, singles.get(nameKey(skill.name)));
  for (const skill of left) put(skill, slotOf(after, skill));
  for (const skill of left) put(skill, singles.get(nameKey(skill.name)));
  return { listed: [...slots.values()].map((slot) => filled.get(slot) ?? skillAtBase(slot)), left, names };
}

/** An unnamed slot goes with its group, unless levels were bought in it. */
function writeInName(before: Ruleset, after: Ruleset, skill: Skill) {
  if (skill.name === '') return skill.level > skillBase(before, skill) ? slotOf(before, skill)?.group : undefined;
  return skill.slot === undefined ? nameUnder(before, after, skill.name) : skill.name;
}

/**
 * Lays a sheet out for new rules and keeps every value that they allow. A stat follows its id to its new name and category, what is
 * new starts at its base, and a skill that the rules no longer list, or whose new name would be too long, stays as a
 * write-in.
 */
export function refit(before: Ruleset, after: Ruleset, sheet: Sheet): Sheet {
  const { listed, left, names } = intoSlots(before, after, sheet.skills);
  const writeIns: Skill[] = [];
  for (const skill of left) {
    const name = writeInName(before, after, skill);
    if (name === undefined) continue;
    let unique = name;
    for (let copy = 2; names.has(nameKey(unique)); copy++) unique = `${name} ${copy}`;
    names.add(nameKey(unique));
    writeIns.push({ name: unique, category: skill.category, level: skill.level });
  }

  const scores = after.attributes.map((each): [string, number] => [
    each.id,
    Math.max(after.lowestScore, sheet.attributes[each.id] ?? baseOf(after, sheet.people, each)),
  ]);
  return {
    ...sheet,
    attributes: { ...sheet.attributes, ...Object.fromEntries(scores) },
    skills: [...listed, ...writeIns].map((skill) => ({ ...skill, level: Math.max(after.lowestScore, skill.level) })),
  };
}

/**
 * The same for a character that is still being built, which has choices and no scores yet: each stat keeps its distance
 * from its base, and so its price, and what came free with the old rules goes with them.
 */
export function refitDraft(before: Ruleset, after: Ruleset, draft: Sheet, isPriced: boolean): Sheet {
  const people = after.peoples.some(({ id }) => id === draft.people) ? draft.people : defaultPeople(after);
  const attributes = after.attributes.map((attribute): [string, number] => {
    const old = before.attributes.find(({ id }) => id === attribute.id);
    const raise = old ? fullScore(draft, old) - baseOf(before, draft.people, old) : 0;
    return [attribute.id, baseOf(after, people, attribute) + raise];
  });
  const skills = draft.skills.flatMap((skill): Skill[] => {
    const raise = skill.level - skillBase(before, skill);
    const slot = slotOf(after, skill);
    if (slot) return [{ ...skill, level: slot.base + raise }];
    const isAtHome = after.categories.some(({ id }) => id === skill.category);
    return raise > 0 ? [{ ...skill, category: isAtHome ? skill.category : plainCategory(after) }] : [];
  });
  const sheet = refit(before, after, { people, attributes: Object.fromEntries(attributes), skills });
  return isPriced ? withinRanges(after, sheet) : sheet;
}
