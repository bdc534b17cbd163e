import { limits } from './limits';
import type { Procedure } from './schemas/play';
import type { Ruleset } from './schemas/ruleset';
import type { Stat } from './schemas/sheet';
import type { Terms } from './schemas/terms';
import { attributeNamed, currentScore, skillModifier, skillNamed, type Contender } from './stats';
import { sameName } from './text';

export const procedureOf = ({ dice, tags, spendingCap, buys, hasDifficulty, grades }: Ruleset): Procedure => ({
  dice,
  tags,
  spendingCap,
  buys,
  hasDifficulty,
  grades,
});

export function termsFor(ruleset: Ruleset, contender: Contender, stat: Stat | undefined, bonus = 0): Terms {
  if (!stat) return { score: 0, modifier: 0, bonus };
  if ('attribute' in stat) {
    const attribute = attributeNamed(ruleset, stat.attribute);
    const score = attribute ? currentScore(ruleset, contender, attribute) : 0;
    const terms = { label: attribute?.name ?? stat.attribute, score, modifier: 0, bonus };
    const isBarred = !attribute?.spendable || (score <= 0 && ruleset.untrainedFails);
    return isBarred ? { ...terms, bar: 'unspendable' } : terms;
  }
  const skill = skillNamed(contender.sheet, stat.skill);
  const score = skill?.level ?? 0;
  const modifier = skill ? skillModifier(ruleset, contender, skill) : 0;
  const terms = { label: skill?.name ?? stat.skill, score, modifier, bonus };
  return score <= 0 && ruleset.untrainedFails ? { ...terms, bar: 'untrained' } : terms;
}

export const ratingOf = ({ score, modifier, bonus }: Terms) => score + modifier + bonus;

/** The most points that can go into this attempt. */
export const capFor = (procedure: Procedure, terms: Terms) => (terms.bar ? 0 : procedure.spendingCap);

export const tagsOf = ({ tags }: Pick<Procedure, 'tags'>, dice: readonly number[]) =>
  tags.filter(({ everyFace }) => dice.length > 0 && dice.every((face) => face === everyFace));

/** What a difficulty word starts from. The number belongs to the task and the word to the character, unless it is fixed. */
const wordsFrom = ({ fixedWords }: Ruleset, rating: number) => (fixedWords ? 0 : rating);

export function difficultyWord(ruleset: Ruleset, difficulty: number, rating: number) {
  const need = difficulty - wordsFrom(ruleset, rating);
  return (ruleset.difficultyWords.find(({ upTo }) => need <= upTo) ?? ruleset.difficultyWords.at(-1))?.name;
}

export const difficultyFromWord = (ruleset: Ruleset, word: Ruleset['difficultyWords'][number], rating: number) =>
  Math.min(limits.score, Math.max(ruleset.lowestDifficulty, word.need + wordsFrom(ruleset, rating)));

export const difficultyWordNamed = ({ difficultyWords }: Ruleset, name = '') =>
  difficultyWords.find((word) => sameName(word.name, name));

/** What a word means for one of several who are each given their own number. A bonus must still help, so it is left out. */
export const difficultyForEach = (ruleset: Ruleset, word: Ruleset['difficultyWords'][number], terms: Terms) =>
  difficultyFromWord(ruleset, word, ratingOf({ ...terms, bonus: 0 }));

/** The difficulty of a check that nobody has set one for: 0 in a game with none, and nothing if it takes a GM's word. */
export const usualDifficulty = ({ hasDifficulty, defaultDifficulty }: Ruleset) =>
  hasDifficulty ? (defaultDifficulty ?? undefined) : 0;
