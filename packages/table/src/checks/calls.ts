import {
  attributeNamed,
  difficultyWordNamed,
  listed,
  numberText,
  quoted,
  refuse,
  type Refused,
  type Ruleset,
  type Stat,
} from '@plotpoint/rules';

// The parts of a call, checked against the rules in force. A saved call is held to the same.

/** The stat under its id. Any name can be a skill, since one that is not on a sheet is at 0. */
export function knownStat(ruleset: Ruleset, stat: Stat): Stat | Refused {
  if ('skill' in stat) return stat;
  const attribute = attributeNamed(ruleset, stat.attribute);
  if (attribute) return { attribute: attribute.id };
  const known = listed(ruleset.attributes.map(({ id }) => id));
  return refuse(
    'invalid',
    `${quoted(stat.attribute)} is not an attribute of this game, which has ${known}.`,
    'no-such-attribute',
  );
}

export function statOfCall(ruleset: Ruleset, stat: Stat | undefined) {
  if (stat) return knownStat(ruleset, stat);
  return ruleset.dice
    ? undefined
    : refuse('invalid', 'A check without dice needs a stat: an attribute or a skill.', 'needs-stat');
}

/** A game without difficulties drops any that it is given, so that a call made for another game still works. */
export function difficultyOfCall({ hasDifficulty, lowestDifficulty }: Ruleset, difficulty: number | undefined) {
  if (!hasDifficulty) return undefined;
  if (difficulty === undefined) {
    return refuse('invalid', 'This game’s checks need a difficulty: difficulty is missing.', 'missing', ['difficulty']);
  }
  if (difficulty >= lowestDifficulty) return difficulty;
  const message = `A difficulty in this game is ${numberText(lowestDifficulty)} or more, not ${numberText(difficulty)}.`;
  return refuse('invalid', message, 'too-small', ['difficulty']);
}

export function wordOfCall(ruleset: Ruleset, name: string | undefined) {
  if (name === undefined || !ruleset.hasDifficulty) return undefined;
  return (
    difficultyWordNamed(ruleset, name) ??
    refuse('not-found', `This game has no difficulty called ${quoted(name)}.`, 'no-such-word', ['wordForEach'])
  );
}

export function moveOfCall({ moves }: Ruleset, id: string | undefined) {
  const move = moves.find((each) => each.id === id);
  if (move || id === undefined) return move;
  return refuse('not-found', `This game has no move ${quoted(id)}.`, 'no-such-move', ['move']);
}
