import { byIdOrName, type Named } from './ids';
import { limits } from './limits';
import { isRefused, refuse, refusedAt, type Refused } from './refusal';
import type { Ruleset } from './schemas/ruleset';
import type { Build, Sheet, Skill } from './schemas/sheet';
import { groupSkillName, skillAtBase, slotOf, slotsOf, splitGroupName } from './slots';
import { attributeCalled, attributeNamed, baseOf, fullScore, skillNamed } from './stats';
import { lengthOf, listed, numberText, quoted } from './text';

/**
 * What to do with a people or a category that the ruleset does not have. A new build is refused for it. A character
 * that has been played keeps it, since it may come from earlier house rules.
 */
export type Strays = 'refuse' | 'keep';

const choices = (items: Named[]) => listed(items.map(({ id }) => id)) || 'none';

const isStrayId = (name: string) => /^[a-z0-9][a-z0-9-]*$/.test(name) && !(name in Object.prototype);

/** What those of no people are called. */
export const ORDINARY_FOLK = 'Ordinary folk';

/** Whether a character may be of no people. Unless the rules say, nobody is taken for one with bases of its own. */
export function hasOrdinaryFolk(ruleset: Ruleset) {
  const first = ruleset.peoples[0]?.id;
  if (first === undefined) return true;
  return ruleset.ordinaryFolk ?? ruleset.attributes.some((each) => baseOf(ruleset, first, each) !== each.base);
}

export const defaultPeople = (ruleset: Ruleset) => (hasOrdinaryFolk(ruleset) ? undefined : ruleset.peoples[0]?.id);

/** Where a write-in goes that nobody has found a category for: one that no attribute modifies, if there is one. */
export const plainCategory = ({ categories }: Ruleset) =>
  (categories.findLast(({ modifiedBy }) => modifiedBy === null) ?? categories[0])?.id ?? '';

export const blankSheet = (ruleset: Ruleset, people = defaultPeople(ruleset)): Sheet => ({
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

/** As `placeSkill`, for a skill that starts from nothing: a slot that comes with a level is named, and not learned. */
export function placeNewSkill(
  ruleset: Ruleset,
  sheet: Sheet,
  wanted: { name: string; category?: string },
  strays?: Strays,
) {
  const hasLevel = (skill: Skill) => skill.level > 0 || (slotOf(ruleset, skill)?.base ?? 0) > 0;
  const taken = new Set(sheet.skills.flatMap((skill, index) => (hasLevel(skill) ? [index] : [])));
  return placeSkill(ruleset, sheet, wanted, { strays, taken });
}

/** The unnamed slot that would give a new skill of this name a level for nothing. */
export function freeSlotFor(ruleset: Ruleset, sheet: Sheet, name: string) {
  const group = skillNamed(sheet, name) ? undefined : splitGroupName(ruleset, name)?.group;
  return group === undefined
    ? undefined
    : sheet.skills.find((skill) => skill.name === '' && skill.level > 0 && slotOf(ruleset, skill)?.group === group);
}

/** A skill under an attribute's name would be a second, cheaper way to that score. */
export function attributeInTheWay(ruleset: Ruleset, sheet: Sheet, name: string) {
  const attribute = skillNamed(sheet, name) ? undefined : attributeCalled(ruleset, name);
  if (!attribute) return undefined;
  return refuse('against-rules', `${attribute.name} is an attribute, not a skill.`, 'is-an-attribute');
}

function peopleFrom({ peoples }: Ruleset, name: string | undefined, strays: Strays) {
  if (name === undefined) return undefined;
  const found = byIdOrName(peoples, name)?.id ?? (strays === 'keep' && isStrayId(name) ? name : undefined);
  return (
    found ??
    refuse('invalid', `${quoted(name)} is not a people of this game, which has ${choices(peoples)}.`, 'no-such-people')
  );
}

/** Refuses a sheet that has a score below the game's lowest. */
export function scoreTooLow(ruleset: Ruleset, sheet: Sheet) {
  const scores = [
    ...ruleset.attributes.map((attribute) => ({ name: attribute.name, level: fullScore(sheet, attribute) })),
    ...sheet.skills,
  ];
  const low = scores.find(({ level }) => level < ruleset.lowestScore);
  if (!low) return undefined;
  const lowest = `no score in this game goes below ${numberText(ruleset.lowestScore)}`;
  return refuse('invalid', `${low.name || 'A skill'} is ${numberText(low.level)}, and ${lowest}.`, 'too-small');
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
  return scoreTooLow(ruleset, sheet) ?? sheet;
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

function renamed(ruleset: Ruleset, sheet: Sheet, skill: Skill, name: string): Sheet | Refused {
  if (name === '') return refuse('invalid', 'The skill needs a name after its group.', 'unnamed-skill', ['name']);
  if (lengthOf(name) > limits.nameLength) {
    const message = `${quoted(name)} is over the limit of ${limits.nameLength} characters.`;
    return refuse('invalid', message, 'too-long', ['name']);
  }
  if ((skillNamed(sheet, name) ?? skill) !== skill) {
    return refuse('conflict', `The sheet already has ${name}.`, 'name-taken', ['name']);
  }
  const inTheWay = attributeInTheWay(ruleset, sheet, name);
  return inTheWay ? refusedAt(inTheWay, 'name') : withSkill(sheet, sheet.skills.indexOf(skill), { ...skill, name });
}

/** Names a slot of a group, at no cost. `was` is the name that it corrects. */
export function nameSlot(ruleset: Ruleset, sheet: Sheet, slot: string, own: string, was = ''): Sheet | Refused {
  const skill = sheet.skills.find((each) => each.slot === slot);
  const group = slotsOf(ruleset).get(slot)?.group;
  if (!skill || group === undefined) return refuse('not-found', 'The sheet has no such slot.', 'no-such-slot');
  if (skill.name !== was) return refuse('conflict', `That slot is already ${skill.name || 'unnamed'}.`, 'slot-named');
  const typed = splitGroupName(ruleset, own);
  return renamed(ruleset, sheet, skill, groupSkillName(group, typed?.group === group ? typed.own : own));
}

export function renameWriteIn(ruleset: Ruleset, sheet: Sheet, was: string, name: string): Sheet | Refused {
  const skill = skillNamed(sheet, was);
  if (!skill || skill.slot !== undefined)
    return refuse('not-found', 'The sheet has no such write-in.', 'no-such-skill');
  const parts = splitGroupName(ruleset, name);
  return renamed(ruleset, sheet, skill, parts ? groupSkillName(parts.group, parts.own) : name);
}
