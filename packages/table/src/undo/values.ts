import type { Character } from '@plotpoint/protocol';
import {
  limits,
  sameName,
  scoreText,
  skillLabel,
  skillNamed,
  statLabel,
  withAttribute,
  type Ruleset,
  type Sheet,
} from '@plotpoint/rules';
import { samePlace, sameSkill, type Value } from './change';

type SkillValue = Extract<Value, { of: 'skill' }>;

export function valueName(ruleset: Ruleset, value: Value) {
  if (value.of === 'attribute') return statLabel(ruleset, { attribute: value.id });
  if (value.of === 'condition') return value.name;
  const skill = value.of === 'skill' ? (value.after ?? value.before) : undefined;
  return skill ? skillLabel(ruleset, skill) : value.of;
}

/** One item of "The GM changes Wren: …". */
export function valueText(ruleset: Ruleset, value: Value) {
  const name = valueName(ruleset, value);
  const move = (from = 0, to = 0) => `${name} from ${scoreText(ruleset, from)} to ${scoreText(ruleset, to)}`;
  switch (value.of) {
    case 'people':
      return `now ${ruleset.peoples.find(({ id }) => id === value.after)?.name ?? 'of no people'}`;
    case 'attribute':
      return move(value.before, value.after);
    case 'skill':
      if (!value.after) return `${name} removed`;
      if (value.before?.level !== value.after.level) return move(value.before?.level, value.after.level);
      return `${name} at ${scoreText(ruleset, value.after.level)}`;
    case 'wounds':
      return `wounds from ${value.before} to ${value.after}`;
    case 'condition':
      return `${value.gained ? 'now' : 'no longer'} ${name}`;
  }
}

function revertedSkills(sheet: Sheet, { before, after }: SkillValue) {
  const place = after ?? before;
  const current = place && sheet.skills.find((skill) => samePlace(skill, place));
  const namesake = before && skillNamed(sheet, before.name);
  if (!sameSkill(current, after) || (namesake && namesake !== current)) return undefined;
  if (current) return sheet.skills.flatMap((skill) => (skill === current ? (before ?? []) : skill));
  return before && sheet.skills.length < limits.skills ? [...sheet.skills, before] : undefined;
}

/** The character with one value put back, or nothing if that value has changed since. */
export function reverted(character: Character, value: Value): Character | undefined {
  const { sheet, conditions } = character;
  switch (value.of) {
    case 'people':
      return sheet.people === value.after ? { ...character, sheet: { ...sheet, people: value.before } } : undefined;
    case 'attribute':
      if (sheet.attributes[value.id] !== value.after) return undefined;
      return { ...character, sheet: withAttribute(sheet, value.id, value.before) };
    case 'skill': {
      const skills = revertedSkills(sheet, value);
      return skills && { ...character, sheet: { ...sheet, skills } };
    }
    case 'wounds':
      return character.wounds === value.after ? { ...character, wounds: value.before } : undefined;
    case 'condition': {
      const others = conditions.filter((name) => !sameName(name, value.name));
      const has = others.length < conditions.length;
      if (has !== value.gained || others.length >= limits.conditions) return undefined;
      return { ...character, conditions: has ? others : [...others, value.name] };
    }
  }
}
