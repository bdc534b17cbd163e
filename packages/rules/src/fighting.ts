import { procedureOf, ratingOf, termsFor } from './check';
import { byIdOrName } from './ids';
import { rollFor, verdictAgainst, type Side } from './resolution';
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
  const procedure = procedureOf(ruleset);
  const wins = (side: Side, rival: Side) => Number(verdictAgainst(side, rival) === 'success');
  return fighters
    .map((fighter) => ({
      fighter,
      terms: termsFor(ruleset, fighter, stat),
      dice: rollDie && rollFor(procedure, rollDie),
    }))
    .sort((a, b) => wins(b, a) - wins(a, b))
    .map(({ fighter }) => fighter);
}
