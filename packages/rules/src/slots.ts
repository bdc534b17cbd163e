import type { Ruleset } from './schemas/ruleset';
import type { Skill } from './schemas/sheet';
import { sameName } from './text';

/** A place for a skill that the ruleset puts on every sheet. */
export interface Slot {
  id: string;
  category: string;
  base: number;
  /** A single skill's name; empty in a group, where the player gives it. */
  name: string;
  group?: string;
}

const slotsByRuleset = new WeakMap<Ruleset, Map<string, Slot>>();

export function slotsOf(ruleset: Ruleset): ReadonlyMap<string, Slot> {
  let slots = slotsByRuleset.get(ruleset);
  if (!slots) {
    const all = ruleset.categories.flatMap(({ id: category, skills, groups }): Slot[] => [
      ...skills.map(({ id, name, base }) => ({ id, category, base, name })),
      ...groups.flatMap(({ id, name, bases }) =>
        bases.map((base, index) => ({ id: `${id}.${index + 1}`, category, base, name: '', group: name })),
      ),
    ]);
    slots = new Map(all.map((slot) => [slot.id, slot]));
    slotsByRuleset.set(ruleset, slots);
  }
  return slots;
}

export const slotOf = (ruleset: Ruleset, skill: Skill) =>
  skill.slot === undefined ? undefined : slotsOf(ruleset).get(skill.slot);

export const skillAtBase = ({ id, name, category, base }: Slot): Skill => ({ name, category, level: base, slot: id });

export const groupSkillName = (group: string, own: string) => (own.trim() ? `${group}: ${own.trim()}` : '');

/** Reads `Weapons: Dagger` as a group of the ruleset and the player's own part, which is empty in `Weapons:`. */
export function splitGroupName(ruleset: Ruleset, name: string) {
  for (const { index } of name.matchAll(/:/g)) {
    for (const category of ruleset.categories) {
      const group = category.groups.find((candidate) => sameName(candidate.name, name.slice(0, index)));
      if (group) return { group: group.name, category: category.id, own: name.slice(index + 1).trim() };
    }
  }
  return undefined;
}
