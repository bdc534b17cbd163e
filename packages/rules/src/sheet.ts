import { limits } from './limits';
import { isRefused, refuse, type Refused } from './refusal';
import type { Ruleset } from './schemas/ruleset';
import type { Build, Sheet, Skill } from './schemas/sheet';
import { groupSkillName, skillAtBase, slotOf, slotsOf, splitGroupName } from './slots';
import { attributeNamed, baseOf, fullScore, skillNamed } from './stats';
import { lengthOf, listed, quoted, sameName } from './text';

/**
 * What to do with a people or a category that the ruleset does not have. A new build is refused for it. A character
 * that has been played keeps it, since it may come from earlier house rules.
 */
export type Strays = 'refuse' | 'keep';

interface Named {
  id: string;
  name: string;
}

const byIdOrName = <Item extends Named>(items: Item[], name: string) =>
  items.find(({ id }) => id === name) ?? items.find((item) => sameName(item.id, name) || sameName(item.name, name));

const choices = (items: Named[]) => listed(items.map(({ id }) => id)) || 'none';

const isStrayId = (name: string) => /^[a-z0-9][a-z0-9-]*$/.test(name) && !(name in Object.prototype);

export const blankSheet = (ruleset: Ruleset, people = ruleset.peoples[0]?.id): Sheet => ({
  ...(people !== undefined && { people }),
  attributes: Object.fromEntries(ruleset.attributes.map((each) => [each.id, baseOf(ruleset, people, each)])),
  skills: [...slotsOf(ruleset).values()].map(skillAtBase),
});

export const withAttribute = (sheet: Sheet, id: string, score: number): Sheet => ({
  ...sheet,
  attributes: { ...sheet.attributes, [id]: score },
});

/** Puts a skill at an index of the sheet; the index past the end adds it. */
export const withSkill = (sheet: Sheet, index: number, skill: Skill): Sheet => ({
  ...sheet,
  skills: [...sheet.skills.slice(0, index), skill, ...sheet.skills.slice(index + 1)],
});

function writeInCategory(ruleset: Ruleset, name: string, category: string | undefined, strays: Strays) {
  const { categories } = ruleset;
  const only = categories.length === 1 ? categories[0] : undefined;
  const found = category === undefined ? only : byIdOrName(categories, category);
  if (found) return found.id;
  if (category !== undefined && strays === 'keep' && isStrayId(category)) return category;
  const cause =
    category === undefined
      ? `${quoted(name)} is a write-in, so it needs a category`
      : `${quoted(name)} is in ${quoted(category)}, which is not a category of this game`;
  return refuse('invalid', `${cause}. The categories are ${choices(categories)}.`, 'no-such-category');
}

/**
 * Finds where a skill of this name goes: its own place, else its group's first free slot, else a new line at level 0.
 * `taken` holds the indexes of unnamed slots that are spoken for.
 */
export function placeSkill(
  ruleset: Ruleset,
  sheet: Sheet,
  { name, category }: { name: string; category?: string },
  { strays = 'refuse', taken }: { strays?: Strays; taken?: ReadonlySet<number> } = {},
): { index: number; skill: Skill } | Refused {
  const known = skillNamed(sheet, name);
  if (known) return { index: sheet.skills.indexOf(known), skill: known };

  const parts = splitGroupName(ruleset, name);
  const fullName = parts ? groupSkillName(parts.group, parts.own) : name;
  if (lengthOf(fullName) > limits.nameLength) {
    return refuse('invalid', `${quoted(fullName)} is over the limit of ${limits.nameLength} characters.`, 'too-long');
  }
  if (parts) {
    for (const [index, skill] of sheet.skills.entries()) {
      const isFree = skill.name === '' && !taken?.has(index) && slotOf(ruleset, skill)?.group === parts.group;
      if (isFree) return { index, skill: { ...skill, name: fullName } };
    }
    if (fullName === '')
      return refuse('invalid', `${parts.group} has no free slot left to leave unnamed.`, 'no-free-slot');
  }

  if (sheet.skills.length >= limits.skills) {
    return refuse(
      'too-large',
      `A sheet has room for ${limits.skills} skills, and ${quoted(name)} is one too many.`,
      'sheet-full',
    );
  }
  const home = parts?.category ?? writeInCategory(ruleset, name, category, strays);
  return isRefused(home) ? home : { index: sheet.skills.length, skill: { name: fullName, category: home, level: 0 } };
}

function peopleFrom({ peoples }: Ruleset, name: string | undefined, strays: Strays) {
  if (name === undefined) return undefined;
  const found = byIdOrName(peoples, name)?.id ?? (strays === 'keep' && isStrayId(name) ? name : undefined);
  return (
    found ??
    refuse('invalid', `${quoted(name)} is not a people of this game, which has ${choices(peoples)}.`, 'no-such-people')
  );
}

export function sheetFrom(ruleset: Ruleset, build: Build, strays: Strays = 'refuse'): Sheet | Refused {
  const people = peopleFrom(ruleset, build.people, strays);
  if (isRefused(people)) return people;
  let sheet = blankSheet(ruleset, people);

  const given = new Set<string>();
  for (const [name, score] of Object.entries(build.attributes ?? {})) {
    const attribute = attributeNamed(ruleset, name);
    if (!attribute) {
      const known = choices(ruleset.attributes);
      return refuse(
        'invalid',
        `${quoted(name)} is not an attribute of this game, which has ${known}.`,
        'no-such-attribute',
      );
    }
    if (given.has(attribute.id))
      return refuse('invalid', `The attribute ${attribute.name} is given twice.`, 'given-twice');
    given.add(attribute.id);
    sheet = withAttribute(sheet, attribute.id, score);
  }

  const taken = new Set<number>();
  for (const wanted of build.skills ?? []) {
    const place = placeSkill(ruleset, sheet, wanted, { strays, taken });
    if (isRefused(place)) return place;
    if (taken.has(place.index))
      return refuse('invalid', `The skill ${quoted(wanted.name)} is given twice.`, 'given-twice');
    taken.add(place.index);
    sheet = withSkill(sheet, place.index, { ...place.skill, level: wanted.level });
  }
  return sheet;
}

/** The build that gives this sheet again. An unnamed slot is written as its group alone: `Lore:`. */
export const buildOf = (ruleset: Ruleset, sheet: Sheet): Build => ({
  ...(sheet.people !== undefined && { people: sheet.people }),
  attributes: Object.fromEntries(ruleset.attributes.map((each) => [each.id, fullScore(sheet, each)])),
  skills: sheet.skills.map((skill) => ({
    name: skillLabel(ruleset, skill),
    category: skill.category,
    level: skill.level,
  })),
});

export const skillLabel = (ruleset: Ruleset, skill: Skill) => skill.name || `${slotOf(ruleset, skill)?.group ?? ''}:`;

/** Names a free slot of a group, at no cost. */
export function nameSlot(ruleset: Ruleset, sheet: Sheet, slot: string, own: string): Sheet | Refused {
  const index = sheet.skills.findIndex((skill) => skill.slot === slot);
  const skill = sheet.skills[index];
  const group = slotsOf(ruleset).get(slot)?.group;
  if (!skill || group === undefined) return refuse('not-found', 'The sheet has no such slot.', 'no-such-slot');
  if (skill.name !== '') return refuse('conflict', `That slot is already ${skill.name}.`, 'slot-named');
  const name = groupSkillName(group, own);
  if (lengthOf(name) > limits.nameLength) {
    return refuse('invalid', `${quoted(name)} is over the limit of ${limits.nameLength} characters.`, 'too-long');
  }
  if (skillNamed(sheet, name)) return refuse('conflict', `The sheet already has ${name}.`, 'name-taken');
  return withSkill(sheet, index, { ...skill, name });
}
