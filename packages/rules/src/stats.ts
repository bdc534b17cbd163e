import { byIdOrName } from './ids';
import type { Attribute, Ruleset } from './schemas/ruleset';
import type { Sheet, Skill, Stat } from './schemas/sheet';
import { nameKey, sameName, signed } from './text';

/** As much of a character as the rules need. */
export interface Contender {
  sheet: Sheet;
  wounds: number;
}

/** By id, or as a person might write it: by name or by code. */
export const attributeNamed = ({ attributes }: Ruleset, name: string) =>
  byIdOrName(attributes, name) ?? attributes.find(({ code }) => code !== '' && sameName(code, name));

/** By its name alone, as a person reads it. */
export const attributeCalled = ({ attributes }: Ruleset, name: string) =>
  attributes.find((attribute) => sameName(attribute.name, name));

const keysBySkill = new WeakMap<Skill, string>();

function keyOf(skill: Skill) {
  const key = keysBySkill.get(skill) ?? nameKey(skill.name);
  keysBySkill.set(skill, key);
  return key;
}

export function skillNamed({ skills }: Sheet, name: string) {
  if (name === '') return undefined;
  const exact = skills.find((skill) => skill.name === name);
  if (exact) return exact;
  const key = nameKey(name);
  return skills.find((skill) => skill.name !== '' && keyOf(skill) === key);
}

export const baseOf = (ruleset: Ruleset, people: string | undefined, attribute: Attribute) =>
  ruleset.peoples.find(({ id }) => id === people)?.bases[attribute.id] ?? attribute.base;

export const fullScore = (sheet: Sheet, attribute: Attribute) => sheet.attributes[attribute.id] ?? attribute.base;

/** The score that checks use: wounds come off the attribute that the ruleset names. */
export function currentScore(ruleset: Ruleset, { sheet, wounds }: Contender, attribute: Attribute) {
  const full = fullScore(sheet, attribute);
  return attribute.id === ruleset.woundsReduce ? Math.max(Math.min(0, full), full - wounds) : full;
}

// Adding 0 turns the -0 that truncation gives into 0.
export const modifierOf = ({ modifier }: Ruleset, score: number) =>
  Math.trunc((score - modifier.average) / modifier.step) + 0;

export function categoryModifier(ruleset: Ruleset, contender: Contender, category: string) {
  const source = ruleset.categories.find(({ id }) => id === category)?.modifiedBy;
  const attribute = ruleset.attributes.find(({ id }) => id === source);
  return attribute ? modifierOf(ruleset, currentScore(ruleset, contender, attribute)) : 0;
}

/** Where being untrained fails, no modifier lifts a skill off 0. */
export const skillModifier = (ruleset: Ruleset, contender: Contender, skill: Skill) =>
  ruleset.untrainedFails && skill.level <= 0 ? 0 : categoryModifier(ruleset, contender, skill.category);

export const skillRating = (ruleset: Ruleset, contender: Contender, skill: Skill) =>
  skill.level + skillModifier(ruleset, contender, skill);

/** The bought level of a stat; a skill that is not on the sheet is at 0. */
export function levelOf(ruleset: Ruleset, sheet: Sheet, stat: Stat) {
  if ('skill' in stat) return skillNamed(sheet, stat.skill)?.level ?? 0;
  const attribute = attributeNamed(ruleset, stat.attribute);
  return attribute ? fullScore(sheet, attribute) : 0;
}

export const statLabel = (ruleset: Ruleset, stat: Stat) =>
  'skill' in stat ? stat.skill : (attributeNamed(ruleset, stat.attribute)?.name ?? stat.attribute);

export const sameStat = (a: Stat, b: Stat) =>
  'skill' in a ? 'skill' in b && sameName(a.skill, b.skill) : 'attribute' in b && a.attribute === b.attribute;

/** Every stat that can be called on these sheets: the attributes, then each named skill once, by name. */
export function statsOf(ruleset: Ruleset, sheets: Sheet[]): Stat[] {
  const skills = new Map<string, string>();
  for (const skill of sheets.flatMap((sheet) => sheet.skills)) {
    if (skill.name !== '' && !skills.has(keyOf(skill))) skills.set(keyOf(skill), skill.name);
  }
  return [
    ...ruleset.attributes.map(({ id }) => ({ attribute: id })),
    ...[...skills.values()].sort((a, b) => a.localeCompare(b, 'en')).map((skill) => ({ skill })),
  ];
}

/** A score as the game writes it: `4` or `+2`. */
export const scoreText = ({ signedScores }: Pick<Ruleset, 'signedScores'>, score: number) =>
  signedScores || score < 0 ? signed(score) : String(score);

/** The word for a level, from a list that starts at 0. The last word covers every level above it, and none those below 0. */
export const levelWord = (words: string[], level: number) => words[Math.min(level, words.length - 1)];
