import { limits } from './limits';
import { isRefused, refuse, type Refused } from './refusal';
import type { Ruleset } from './schemas/ruleset';
import type { Sheet, Stat } from './schemas/sheet';
import { attributeInTheWay, placeNewSkill, withAttribute, withSkill } from './sheet';
import { attributeNamed, fullScore, scoreText } from './stats';
import { quoted } from './text';

export interface Growth {
  sheet: Sheet;
  label: string;
  /** The new level. */
  level: number;
  price: number;
}

function raise(ruleset: Ruleset, sheet: Sheet, stat: Stat, category?: string): Omit<Growth, 'price'> | Refused {
  if ('attribute' in stat) {
    const attribute = attributeNamed(ruleset, stat.attribute);
    if (!attribute)
      return refuse('invalid', `${quoted(stat.attribute)} is not an attribute of this game.`, 'no-such-attribute');
    if (!attribute.buyable)
      return refuse('against-rules', `${attribute.name} cannot be bought in play.`, 'not-buyable');
    const level = fullScore(sheet, attribute) + 1;
    return { sheet: withAttribute(sheet, attribute.id, level), label: attribute.name, level };
  }
  const place =
    attributeInTheWay(ruleset, sheet, stat.skill) ?? placeNewSkill(ruleset, sheet, { name: stat.skill, category });
  if (isRefused(place)) return place;
  const { index, skill } = place;
  if (skill.name === '')
    return refuse('invalid', `Name the skill after ${quoted(stat.skill)} before raising it.`, 'unnamed-skill');
  const level = skill.level + 1;
  return { sheet: withSkill(sheet, index, { ...skill, level }), label: skill.name, level };
}

/** One more level of a stat, or the first of a new skill. Whether the purse can pay is the caller's to check. */
export function grow(ruleset: Ruleset, sheet: Sheet, stat: Stat, category?: string): Growth | Refused {
  const raised = raise(ruleset, sheet, stat, category);
  if (isRefused(raised)) return raised;
  if (raised.level > limits.score)
    return refuse('against-rules', `No score goes above ${limits.score}.`, 'score-at-limit');
  return { ...raised, price: ruleset.growthPrice };
}

/** Growth has no ceiling, but whoever asks or accepts should know when it passes the top of the game's scale. */
export function growthWarning(ruleset: Ruleset, level: number) {
  const highest = ruleset.newScores?.highest;
  if (highest === undefined || level <= highest) return undefined;
  return `${scoreText(ruleset, level)} is above ${scoreText(ruleset, highest)}, the most that a new character may have.`;
}
