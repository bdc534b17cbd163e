import {
  attributeNamed,
  blankSheet,
  difficultyWordNamed,
  isRefused,
  listed,
  nameKey,
  numberText,
  plainCategory,
  quoted,
  sameName,
  sheetFrom,
  trackNamed,
  type Build,
  type Refused,
  type Ruleset,
  type Sheet,
  type Stat,
} from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import type { Adventure } from './file';

// An adventure may come from another game. All that can stay does, and `tell` is told what did not fit.

export type Tell = (why: string) => void;

const capitalised = (id: string) => id.charAt(0).toUpperCase() + id.slice(1);

export function fittedSheet(ruleset: Ruleset, build: Build, tell: Tell): Sheet | Refused {
  const { name: game } = ruleset;
  const isKnown = (part: Build) => !isRefused(sheetFrom(ruleset, part));
  const people = isKnown({ people: build.people }) ? build.people : undefined;
  if (build.people !== people) tell(`${game} has no people ${quoted(build.people ?? '')}.`);

  const scores = Object.entries(build.attributes ?? {});
  const lost = scores.filter(([id]) => !attributeNamed(ruleset, id));
  if (lost.length > 0) {
    tell(
      `${game} has no place for these scores: ${listed(lost.map(([id, score]) => `${capitalised(id).slice(0, 80)} ${score}`))}.`,
    );
  }

  function inRange(name: string, score: number) {
    const { lowestScore } = ruleset;
    if (score >= lowestScore) return score;
    tell(`${capitalised(name)} was ${numberText(score)}, and is ${numberText(lowestScore)}, the lowest in ${game}.`);
    return lowestScore;
  }

  const homes = new Set(ruleset.categories.flatMap(({ id, name }) => [nameKey(id), nameKey(name)]));
  const skills = build.skills?.map(({ category = '', ...skill }) => ({
    ...skill,
    level: inRange(skill.name, skill.level),
    category: homes.has(nameKey(category)) ? category : plainCategory(ruleset),
  }));
  const attributes = Object.fromEntries(
    scores.filter((score) => !lost.includes(score)).map(([id, score]) => [id, inRange(id, score)]),
  );
  return sheetFrom(ruleset, { people, attributes, skills });
}

export function fittedTrackSizes(ruleset: Ruleset, sizes: Record<string, number> = {}, tell: Tell) {
  const kept = Object.entries(sizes).flatMap(([name, size]): [string, number][] => {
    const track = trackNamed(ruleset, name);
    if (!track) tell(`${ruleset.name} has no track ${quoted(name)}, whose size was ${size}.`);
    return track ? [[track.id, size]] : [];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** A call is kept for its reason and its clue, whatever its move and its difficulty. */
export function fittedTerms(ruleset: Ruleset, call: Adventure['calls'][number], tell: Tell) {
  const { name: game, hasDifficulty, lowestDifficulty, defaultDifficulty } = ruleset;
  const move = ruleset.moves.find(({ id }) => id === call.move)?.id;
  if (move !== call.move) tell(`${game} has no move ${quoted(call.move ?? '')}, so it is a plain check.`);
  const difficulty = Math.max(lowestDifficulty, call.difficulty ?? defaultDifficulty ?? lowestDifficulty);
  if (hasDifficulty && difficulty !== call.difficulty) {
    tell(`It had no difficulty that ${game} allows, and now has ${numberText(difficulty)}. Pick another.`);
  }
  // In a game without that word, the call goes by its number.
  return { move, difficulty, wordForEach: difficultyWordNamed(ruleset, call.wordForEach)?.name };
}

export const isForAnotherGame = ({ name }: Ruleset, { game = name }: Adventure) => !sameName(game, name);

/** Every skill that the game lists or suggests, or that a player has. */
function skillsAt({ ruleset, characters }: Table) {
  const party = Object.values(characters).filter(({ seat }) => seat !== undefined);
  const sheets = [blankSheet(ruleset), ...ruleset.readyMade, ...party.map(({ sheet }) => sheet)];
  const names = sheets.flatMap(({ skills = [] }) => skills.map(({ name }) => name));
  return new Set([...names, ...ruleset.categories.flatMap(({ suggestions }) => suggestions)].map(nameKey));
}

/** A call on a stat that the game lacks is kept for its reason and its clue, since any name can be a skill. */
export function statFitter(table: Table, adventure: Adventure) {
  const { ruleset } = table;
  const skills = isForAnotherGame(ruleset, adventure) ? skillsAt(table) : undefined;
  return (stat: Stat, tell: Tell): Stat => {
    if ('skill' in stat) {
      if (skills?.has(nameKey(stat.skill)) === false) {
        tell(`${ruleset.name} lists no skill ${quoted(stat.skill)}, and no player has it. Pick another stat.`);
      }
      return stat;
    }
    if (attributeNamed(ruleset, stat.attribute)) return stat;
    const skill = capitalised(stat.attribute);
    tell(`${ruleset.name} has no attribute ${quoted(skill)}, so it calls for a skill of that name. Pick another stat.`);
    return { skill };
  };
}
