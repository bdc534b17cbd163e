import { idFor } from '../ids';
import { limits } from '../limits';
import { isRefused } from '../refusal';
import type { Ruleset } from '../schemas/ruleset';
import type { Sheet, SheetChange, Skill } from '../schemas/sheet';
import { placeNewSkill, withAttribute, withSkill } from '../sheet';
import { groupSkillName, slotOf, splitGroupName } from '../slots';
import { skillNamed } from '../stats';
import { lengthOf, nameKey } from '../text';

export type { SheetChange };

/** A line of a sheet is one slot, or one write-in. */
const lineOf = ({ slot, name }: Skill) => slot ?? `:${nameKey(name)}`;

function* skillsBetween(before: Skill[], after: Skill[]): Generator<SheetChange> {
  const left = new Map(before.map((skill) => [lineOf(skill), skill]));
  for (const skill of after) {
    const old = left.get(lineOf(skill));
    left.delete(lineOf(skill));
    const isSame = old?.name === skill.name && old.level === skill.level && old.category === skill.category;
    if (!isSame) yield { of: 'skill', before: old, after: skill };
  }
  for (const old of left.values()) yield { of: 'skill', before: old };
}

export function sheetChangesBetween(was: Sheet, is: Sheet): SheetChange[] {
  const changes: SheetChange[] = [];
  if (was.people !== is.people) changes.push({ of: 'people', before: was.people, after: is.people });
  for (const [id, after] of Object.entries(is.attributes)) {
    const before = was.attributes[id] ?? after;
    if (before !== after) changes.push({ of: 'attribute', id, before, after });
  }
  return was.skills === is.skills ? changes : [...changes, ...skillsBetween(was.skills, is.skills)];
}

export const reversed = <Change extends SheetChange>(change: Change): Change => ({
  ...change,
  before: change.after,
  after: change.before,
});

/** Where a skill is now, after house rules may have renamed it, dropped it, or listed a write-in and renamed that. */
export function skillNow(sheet: Sheet, { slot, name }: Skill) {
  const inSlot = (id?: string) => (id === undefined ? undefined : sheet.skills.find((skill) => skill.slot === id));
  return inSlot(slot) ?? skillNamed(sheet, name) ?? inSlot(idFor(name));
}

/** The player's own part of a name, also under a name that its group no longer has. */
const ownPart = (ruleset: Ruleset, name: string) =>
  splitGroupName(ruleset, name)?.own ?? name.slice(name.indexOf(':') + 1).trim();

function adding(ruleset: Ruleset, sheet: Sheet, skill: Skill) {
  const known = skillNamed(sheet, skill.name);
  if (known) return known.level === skill.level ? sheet : undefined;
  const place = skill.name === '' ? undefined : placeNewSkill(ruleset, sheet, skill, 'keep');
  return place && !isRefused(place) ? withSkill(sheet, place.index, { ...place.skill, level: skill.level }) : undefined;
}

/** A skill that is taken off the sheet is one with no name and no level. */
function altering(ruleset: Ruleset, sheet: Sheet, before: Skill, after: Skill = { ...before, name: '', level: 0 }) {
  const now = skillNow(sheet, before);
  const isRenamed = before.name !== after.name;
  const isCleared = isRenamed && after.name === '' && before.level !== after.level;
  const isLearned = before.name === '' && before.level === 0 && isRenamed;
  if (isLearned && now?.name !== '') return adding(ruleset, sheet, after);
  if (!now) return isCleared ? sheet : undefined;

  const isMoved = before.level !== after.level;
  if (isMoved && now.level !== before.level && now.level !== after.level) return undefined;
  const ownNames = [before, after].map(({ name }) => ownPart(ruleset, name));
  if (isRenamed && !isCleared && now.name !== before.name && !ownNames.includes(ownPart(ruleset, now.name))) {
    return undefined;
  }

  const slot = slotOf(ruleset, now);
  let { name } = now;
  if (isRenamed && !slot) name = after.name;
  if (isRenamed && slot?.group) name = groupSkillName(slot.group, ownPart(ruleset, after.name));
  const index = sheet.skills.indexOf(now);
  if (name === '' && !slot) return { ...sheet, skills: sheet.skills.toSpliced(index, 1) };
  if (isRenamed && (lengthOf(name) > limits.nameLength || (skillNamed(sheet, name) ?? now) !== now)) return undefined;
  const category = slot || before.category === after.category ? now.category : after.category;
  return withSkill(sheet, index, { ...now, name, category, level: isMoved ? after.level : now.level });
}

/** The sheet with just this changed, or nothing if the same value has been changed to something else since. */
export function withSheetChange(ruleset: Ruleset, sheet: Sheet, change: SheetChange): Sheet | undefined {
  switch (change.of) {
    case 'people':
      return [change.before, change.after].includes(sheet.people) ? { ...sheet, people: change.after } : undefined;
    case 'attribute': {
      const now = sheet.attributes[change.id];
      return now === change.before || now === change.after ? withAttribute(sheet, change.id, change.after) : undefined;
    }
    case 'skill':
      if (change.before) return altering(ruleset, sheet, change.before, change.after);
      return change.after && adding(ruleset, sheet, change.after);
  }
}

/** Applies each change that still fits. The others clash. */
export function withSheetChanges(ruleset: Ruleset, original: Sheet, changes: SheetChange[]) {
  let sheet = original;
  const clashes: SheetChange[] = [];
  for (const change of changes) {
    const changed = withSheetChange(ruleset, sheet, change);
    if (changed) sheet = changed;
    else clashes.push(change);
  }
  return { sheet, clashes };
}

/** The same change, made from what the sheet has now. */
export function rebased(sheet: Sheet, change: SheetChange): SheetChange {
  if (change.of === 'people') return { ...change, before: sheet.people };
  if (change.of === 'attribute') return { ...change, before: sheet.attributes[change.id] ?? change.before };
  const { before, after } = change;
  const place = before?.name === '' && before.level === 0 ? after : (before ?? after);
  const now = place && (place === before ? skillNow(sheet, place) : skillNamed(sheet, place.name));
  const keepsName = now && after && before?.name === after.name;
  return { of: 'skill', before: now, after: keepsName ? { ...after, name: now.name } : after };
}
