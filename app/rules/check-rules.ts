import {
  gradesOf,
  listed,
  numberText,
  pointsText,
  purchaseText,
  takesBids,
  type GameDice,
  type Ruleset,
} from '@plotpoint/rules';

// How a game's checks go, in words: for the reference, and for house rules while they are being written.

export const sentences = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(' ');

function rollRule({ count, sides, reading = 'sum', successFrom = 0, fudge }: GameDice, hasDifficulty: boolean) {
  const pool = `Roll ${count}d${sides} for each point of your score`;
  const empty = 'At 0 or less, roll two and take only the lower.';
  const reach = hasDifficulty && 'Reach the difficulty and you succeed.';
  switch (reading) {
    case 'sum': {
      const dice = fudge ? `${count} Fudge dice, which each show −1, 0 or +1,` : `${count}d${sides}`;
      return `Roll ${dice} and add your score${hasDifficulty ? '; reach the difficulty and you succeed' : ''}.`;
    }
    case 'highest':
      return sentences(`${pool}, and take the highest.`, `Two or more ${sides}s count as ${sides + 1}.`, empty, reach);
    case 'successes':
      return sentences(`${pool}, and count those that show ${successFrom} or more.`, empty, reach);
    case 'under':
      return `Roll ${count}d${sides}, at or under your score${hasDifficulty ? ' less the difficulty' : ''}.`;
  }
}

/** With grades, they say what succeeds. */
export const diceRule = ({ dice, hasDifficulty, grades }: Ruleset) =>
  dice
    ? sentences(
        rollRule(dice, hasDifficulty && (grades.length === 0 || dice.reading === 'under')),
        dice.extremes && 'The best roll always succeeds, and the worst always fails.',
      )
    : grades.length > 0
      ? 'Your score decides the outcome.'
      : 'If your score reaches the difficulty, you succeed.';

function spendingRule(ruleset: Ruleset) {
  const { spendingCap, buys, words, grades, dice } = ruleset;
  if (spendingCap === 0) return undefined;
  if (buys.length === 0) {
    return grades.length > 0
      ? `If you are up to ${spendingCap} short of a better grade, you may pay the difference in ${words.points}.`
      : `If you fall short by up to ${spendingCap}, you may pay the difference in ${words.points} and succeed, or keep them and fail.`;
  }
  const moments = (['before', 'after'] as const).map((moment) => {
    const sold = buys
      .filter(({ when }) => when === moment)
      .map(
        ({ what, amount, cost }) =>
          `${purchaseText(what, what === 'bonus' ? amount : 1)} for ${pointsText(ruleset, cost)}`,
      );
    const opening = !dice ? 'You' : moment === 'before' ? 'Before the roll you' : 'After the roll you';
    return sold.length > 0 && `${opening} may buy ${listed(sold)}.`;
  });
  return sentences(...moments, `One check can cost ${spendingCap} at most.`);
}

export function checkRules(ruleset: Ruleset) {
  const { hasDifficulty, untrainedFails, defaultDifficulty, tags, words, topUp } = ruleset;
  return sentences(
    `The ${words.referee} names a stat${hasDifficulty ? ' and a difficulty' : ', and there is no difficulty'}.`,
    diceRule(ruleset),
    spendingRule(ruleset),
    topUp > 0 && `When an evening starts, your purse is topped up to ${topUp}.`,
    untrainedFails && 'A skill at level 0 always fails.',
    hasDifficulty && defaultDifficulty !== null && `The usual difficulty is ${numberText(defaultDifficulty)}.`,
    ...tags.map(({ name, everyFace }) => `When every die shows ${numberText(everyFace)}, that is a ${name}.`),
  );
}

/** What a grade's numbers measure. */
export function marginName({ dice, hasDifficulty }: Ruleset) {
  if (dice?.reading === 'under') return 'how far the roll is under what it needs';
  const result = { sum: 'the total', highest: 'the highest die', successes: 'the number of successes' }[
    dice?.reading ?? 'sum'
  ];
  return hasDifficulty ? `${result} less the difficulty` : result;
}

/** "7 to 9", "10 or more" */
export function gradeRange(ruleset: Ruleset, index: number) {
  const [from = null, next = null] = gradesOf(ruleset)
    .slice(index)
    .map((grade) => grade.from);
  if (next === null) return `${numberText(from ?? 0)} or more`;
  if (from === null) return `${numberText(next - 1)} or less`;
  return from === next - 1 ? numberText(from) : `${numberText(from)} to ${numberText(next - 1)}`;
}

export function contestRules(ruleset: Ruleset) {
  const { dice, spendingCap } = ruleset;
  const winner =
    (dice?.reading ?? 'sum') === 'sum' ? 'the higher total wins' : 'the better grade wins, and then the better margin';
  return sentences(
    `In a contest ${winner}, and a tie stays a tie.`,
    takesBids(ruleset) &&
      `Each side bids up to ${spendingCap} in secret, and both pay. In a hidden or blind check you bid without knowing what is enough.`,
  );
}
