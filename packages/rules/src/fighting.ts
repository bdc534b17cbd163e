import { procedureOf, ratingOf, termsFor } from './check';
import { rollFor } from './grades';
import { byIdOrName } from './ids';
import { verdictAgainst, type Side } from './resolution';
import type { Ruleset } from './schemas/ruleset';
import type { Stat } from './schemas/sheet';
import { attributeNamed, type Contender } from './stats';

/**
 * What a character fights with: the stat that it used last, if the game still has it. Until then it is its best skill
 * in a category called Combat, or else the game's first attribute.
 */
export function fightingStat(ruleset: Ruleset, contender: Contender, last?: Stat): Stat {
  if (last && ('skill' in last || attributeNamed(ruleset, last.attribute))) return last;
  const combat = byIdOrName(ruleset.categories, 'Combat')?.id;
  const rating = (stat: Stat) => ratingOf(termsFor(ruleset, contender, stat));
  const [best] = contender.sheet.skills
    .filter(({ name, category, level }) => category === combat && name !== '' && level > 0)
    .map(({ name }) => ({ skill: name }))
    .sort((a, b) => rating(b) - rating(a));
  return best ?? { attribute: ruleset.attributes[0]?.id ?? '' };
}

/** The attribute that says who is quickest, where a game has one by a usual name. */
export function quicknessStat(ruleset: Ruleset): Stat | undefined {
  const [found] = ['Reflex', 'Dexterity', 'Agility'].flatMap((name) => attributeNamed(ruleset, name) ?? []);
  return found && { attribute: found.id };
}

/** Whoever would win a contest of the stat goes first, with the game's dice if given `rollDie`. Ties keep their order. */
export function byInitiative<Fighter extends Contender>(
  ruleset: Ruleset,
  fighters: Fighter[],
  stat: Stat | undefined,
  rollDie?: (sides: number) => number,
): Fighter[] {
  // Without dice the better score goes first, also where a score would only say how many to roll.
  const procedure = { ...procedureOf(ruleset), dice: rollDie ? ruleset.dice : null };
  const wins = (side: Side, rival: Side) => Number(verdictAgainst(procedure, side, rival) === 'success');
  return fighters
    .map((fighter) => {
      const terms = termsFor(ruleset, fighter, stat);
      return { fighter, terms, dice: rollDie && rollFor(procedure, terms, rollDie) };
    })
    .sort((a, b) => wins(b, a) - wins(a, b))
    .map(({ fighter }) => fighter);
}
