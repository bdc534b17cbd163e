import { byIdOrName, idFor } from './ids';
import { limits } from './limits';
import { isRefused } from './refusal';
import type { Attribute, Prices, ReadyMade, Ruleset } from './schemas/ruleset';
import type { Sheet, Skill } from './schemas/sheet';
import { blankSheet, placeSkill, skillLabel, withAttribute, withSkill } from './sheet';
import { slotNamed, slotOf, slotsOf } from './slots';
import { attributeNamed, baseOf, fullScore, scoreText } from './stats';
import { pointsText } from './words';

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Negative for a refund. Past the chart's end it is the price at the end; `attributeRange` says where that is. */
export function attributeCost(prices: Prices, fromBase: number) {
  const steps = (fromBase < 0 ? prices.attributeRefunds : prices.attributeRaises).slice(0, Math.abs(fromBase));
  const size = prices.attributeChart === 'step' ? sum(steps) : (steps.at(-1) ?? 0);
  return fromBase < 0 ? 0 - size : size;
}

export const skillCost = ({ skillSteps }: Prices, base: number, level: number) =>
  sum(skillSteps.slice(0, Math.max(0, level))) - sum(skillSteps.slice(0, base));

export const skillBase = (ruleset: Ruleset, skill: Skill) => slotOf(ruleset, skill)?.base ?? 0;

export interface Range {
  min: number;
  max: number;
}

/** The scores that a player may give a new character. */
export function attributeRange(ruleset: Ruleset, people: string | undefined, attribute: Attribute): Range {
  const { prices, newScores } = ruleset;
  const base = baseOf(ruleset, people, attribute);
  const highest = Math.max(base, newScores?.highest ?? limits.score);
  return {
    min: Math.max(attribute.minimum, prices ? base - prices.attributeRefunds.length : ruleset.lowestScore),
    max: Math.min(highest, prices ? base + prices.attributeRaises.length : highest),
  };
}

export const skillRange = ({ prices, newScores, lowestScore }: Ruleset): Range => ({
  min: prices ? 0 : lowestScore,
  max: Math.min(prices?.skillSteps.length ?? limits.score, newScores?.highest ?? limits.score),
});

/** Where a skill starts when it is added to a new character: at the least that is usual, and no lower than 1. */
export const firstLevel = ({ newScores }: Ruleset) => Math.max(1, newScores?.usualFrom ?? 1);

/** Each attribute keeps its distance from its base, and so its price. */
export function withPeople(ruleset: Ruleset, sheet: Sheet, people: string | undefined): Sheet {
  const moved = ruleset.attributes.map((attribute): [string, number] => {
    const shift = baseOf(ruleset, people, attribute) - baseOf(ruleset, sheet.people, attribute);
    return [attribute.id, Math.max(attribute.minimum, fullScore(sheet, attribute) + shift)];
  });
  return { ...sheet, people, attributes: { ...sheet.attributes, ...Object.fromEntries(moved) } };
}

export function costOf(ruleset: Ruleset, sheet: Sheet) {
  const { prices } = ruleset;
  if (!prices) return 0;
  const fromBase = (attribute: Attribute) => fullScore(sheet, attribute) - baseOf(ruleset, sheet.people, attribute);
  return (
    sum(ruleset.attributes.map((attribute) => attributeCost(prices, fromBase(attribute)))) +
    sum(sheet.skills.map((skill) => skillCost(prices, skillBase(ruleset, skill), skill.level)))
  );
}

export interface Appraisal {
  cost: number;
  /** What is carried into play; negative while the build is over budget. */
  purse: number;
  /** Why a player may not start with this sheet. */
  faults: string[];
  warnings: string[];
}

/** Judges a finished sheet, so the order of the edits that led to it never matters. */
export function appraise(ruleset: Ruleset, sheet: Sheet): Appraisal {
  const { prices, newScores, startingPoints, spendingCap } = ruleset;
  const faults: string[] = [];
  const warnings: string[] = [];
  const shown = (score: number) => scoreText(ruleset, score);

  const judge = (name: string, score: number, { min, max }: Range, isChosen: boolean) => {
    if (score < min || score > max) {
      faults.push(`A new character’s ${name} must be from ${shown(min)} to ${shown(max)}, not ${shown(score)}.`);
    } else if (newScores && isChosen && (score < newScores.usualFrom || score > newScores.usualTo)) {
      const usual = `${shown(newScores.usualFrom)} to ${shown(newScores.usualTo)}`;
      warnings.push(`${name} ${shown(score)} is outside the usual ${usual} of a new character.`);
    }
  };

  for (const attribute of ruleset.attributes) {
    const score = fullScore(sheet, attribute);
    const raise = score - baseOf(ruleset, sheet.people, attribute);
    judge(attribute.name, score, attributeRange(ruleset, sheet.people, attribute), true);
    if (!prices) continue;
    if (raise > 0 && raise === prices.attributeRaises.length) {
      warnings.push(`${attribute.name} is ${raise} above its base, which is more than most games should allow.`);
    }
    if (score === 0 && raise < 0 && attribute.minimum === 0 && ruleset.untrainedFails) {
      warnings.push(`${attribute.name} is at 0, so no points can be spent on a check of it.`);
    }
  }
  for (const skill of sheet.skills) {
    const base = skillBase(ruleset, skill);
    const { min, max } = skillRange(ruleset);
    judge(skillLabel(ruleset, skill), skill.level, { min, max: Math.max(max, base) }, skill.level !== base);
  }

  const cost = costOf(ruleset, sheet);
  const purse = Math.min(limits.purse, startingPoints - cost);
  if (purse < 0) {
    faults.push(`This build costs ${cost}, and there are only ${pointsText(ruleset, startingPoints)} to spend.`);
  } else if (prices && purse < spendingCap) {
    warnings.push(`That leaves ${pointsText(ruleset, purse)} for play, and one check can cost ${spendingCap}.`);
  }
  return { cost, purse, faults, warnings };
}

const clamped = (score: number, { min, max }: Range) => Math.max(min, Math.min(max, score));

/** Every score brought within what a new character may have. */
export function withinRanges(ruleset: Ruleset, sheet: Sheet): Sheet {
  const scores = ruleset.attributes.map((attribute): [string, number] => [
    attribute.id,
    clamped(fullScore(sheet, attribute), attributeRange(ruleset, sheet.people, attribute)),
  ]);
  const { min, max } = skillRange(ruleset);
  const skills = sheet.skills.map((skill) => ({
    ...skill,
    level: clamped(skill.level, { min, max: Math.max(max, skillBase(ruleset, skill)) }),
  }));
  return { ...sheet, attributes: Object.fromEntries(scores), skills };
}

/** Takes one bought level off each stat in turn until the purse can pay. What the character is best at comes last. */
function withinBudget(ruleset: Ruleset, sheet: Sheet): Sheet {
  const { prices, startingPoints } = ruleset;
  let excess = costOf(ruleset, sheet) - startingPoints;
  if (!prices || excess <= 0) return sheet;
  const attributes = ruleset.attributes.map((attribute) => {
    const base = baseOf(ruleset, sheet.people, attribute);
    const priceAt = (level: number) => attributeCost(prices, level - base);
    return { id: attribute.id, base, level: fullScore(sheet, attribute), priceAt };
  });
  const skills = sheet.skills.map((skill) => {
    const base = skillBase(ruleset, skill);
    return { skill, base, level: skill.level, priceAt: (level: number) => skillCost(prices, base, level) };
  });
  const stats = [skills, attributes].flatMap((part) => [...part].sort((a, b) => a.level - b.level));
  while (excess > 0 && stats.some(({ level, base }) => level > base)) {
    for (const stat of stats) {
      if (excess <= 0 || stat.level <= stat.base) continue;
      excess -= stat.priceAt(stat.level) - stat.priceAt(stat.level - 1);
      stat.level--;
    }
  }
  return {
    ...sheet,
    attributes: Object.fromEntries(attributes.map(({ id, level }) => [id, level])),
    skills: skills.flatMap(({ skill, level }) => (level === 0 && skill.slot === undefined ? [] : { ...skill, level })),
  };
}

/** In a file whose skill was renamed by hand, a ready-made character still has the name that the id spells. */
const listedName = (ruleset: Ruleset, name: string) =>
  (slotNamed(ruleset, name) ?? slotsOf(ruleset).get(idFor(name)))?.name ?? name;

/** A ready-made character under the rules in force. It does without what they lack, forbid or cannot pay for. */
export function dealReadyMade(ruleset: Ruleset, { people, attributes = {}, skills = [] }: ReadyMade) {
  let sheet = blankSheet(ruleset, people && byIdOrName(ruleset.peoples, people)?.id);
  for (const [name, score] of Object.entries(attributes)) {
    const attribute = attributeNamed(ruleset, name);
    if (attribute) sheet = withAttribute(sheet, attribute.id, score);
  }
  for (const wanted of skills) {
    const place = placeSkill(ruleset, sheet, wanted.category ? wanted : { name: listedName(ruleset, wanted.name) });
    if (!isRefused(place)) sheet = withSkill(sheet, place.index, { ...place.skill, level: wanted.level });
  }
  sheet = withinBudget(ruleset, withinRanges(ruleset, sheet));
  return { sheet, points: Math.max(0, appraise(ruleset, sheet).purse) };
}
