import { limits } from './limits';
import type { Ruleset } from './schemas/ruleset';
import type { Skill } from './schemas/sheet';
import { lengthOf, nameKey } from './text';

/** A place for a skill that the ruleset puts on every sheet. */
export interface Slot {
  id: string;
  category: string;
  base: number;
  /** A single skill's name; empty in a group, where the player gives it. */
  name: string;
  group?: string;
}

interface Index {
  slots: Map<string, Slot>;
  /** By the key of the name, as are the groups. */
  singles: Map<string, Slot>;
  /** The first slot of each. */
  groups: Map<string, Slot>;
}

const indexes = new WeakMap<Ruleset, Index>();

function indexOf(ruleset: Ruleset) {
  let index = indexes.get(ruleset);
  if (index) return index;
  index = { slots: new Map(), singles: new Map(), groups: new Map() };
  for (const { id: category, skills, groups } of ruleset.categories) {
    for (const { id, name, base } of skills) {
      const slot = { id, category, base, name };
      index.slots.set(id, slot);
      index.singles.set(nameKey(name), slot);
    }
    for (const { id, name, bases } of groups) {
      const slots = bases.map((base, at) => ({ id: `${id}.${at + 1}`, category, base, name: '', group: name }));
      for (const slot of slots) index.slots.set(slot.id, slot);
      if (slots[0]) index.groups.set(nameKey(name), slots[0]);
    }
  }
  indexes.set(ruleset, index);
  return index;
}

export const slotsOf = (ruleset: Ruleset): ReadonlyMap<string, Slot> => indexOf(ruleset).slots;

/** The slot of a single skill. */
export const slotNamed = (ruleset: Ruleset, name: string) => indexOf(ruleset).singles.get(nameKey(name));

export const slotOf = (ruleset: Ruleset, skill: Skill) =>
  skill.slot === undefined ? undefined : slotsOf(ruleset).get(skill.slot);

export const skillAtBase = ({ id, name, category, base }: Slot): Skill => ({ name, category, level: base, slot: id });

export const groupSkillName = (group: string, own: string) => (own.trim() ? `${group}: ${own.trim()}` : '');

/** Reads `Weapons: Dagger` as a group of the ruleset and the player's own part, which is empty in `Weapons:`. */
export function splitGroupName(ruleset: Ruleset, name: string) {
  for (const { index } of name.matchAll(/:/g)) {
    const { id, group, category } = indexOf(ruleset).groups.get(nameKey(name.slice(0, index))) ?? {};
    if (id && group && category) return { group, category, firstSlot: id, own: name.slice(index + 1).trim() };
  }
  return undefined;
}

/** What a skill is called after a change of rules, which may have renamed it or its group. */
export function nameUnder(before: Ruleset, after: Ruleset, name: string) {
  const single = slotNamed(before, name);
  if (single) return slotsOf(after).get(single.id)?.name ?? name;
  const parts = splitGroupName(before, name);
  const group = parts && slotsOf(after).get(parts.firstSlot)?.group;
  if (!group || group === parts.group) return name;
  const renamed = `${group}: ${parts.own}`.trim();
  return lengthOf(renamed) > limits.nameLength ? name : renamed;
}
