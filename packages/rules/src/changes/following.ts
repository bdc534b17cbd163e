import { byIdOrName } from '../ids';
import type { Move } from '../schemas/play';
import type { ReadyMade, Ruleset } from '../schemas/ruleset';
import type { Stat } from '../schemas/sheet';
import { nameUnder, slotNamed, splitGroupName } from '../slots';
import { attributeNamed, sameStat } from '../stats';

// Sheets know their stats by id. Ready-made characters, requests and saved calls know them by name, and have to follow.

export const statUnder = (before: Ruleset, after: Ruleset, stat: Stat): Stat =>
  'skill' in stat
    ? { skill: nameUnder(before, after, stat.skill) }
    : { attribute: attributeNamed(before, stat.attribute)?.id ?? stat.attribute };

const homeOf = (ruleset: Ruleset, name: string) =>
  (slotNamed(ruleset, name) ?? splitGroupName(ruleset, name))?.category;

/** A skill under new rules. One that they no longer list becomes a write-in of its old category. */
export function skillUnder(before: Ruleset, after: Ruleset, skill: { name: string; category?: string }) {
  const name = nameUnder(before, after, skill.name);
  const given = skill.category && (byIdOrName(before.categories, skill.category)?.id ?? skill.category);
  const category = homeOf(after, name) ? given : (homeOf(before, skill.name) ?? given);
  return { name, ...(category && { category }) };
}

/** Only what was written for the old rules follows: a name that is new in `readyMade` means what it now says. */
function readyMadeUnder(before: Ruleset, after: Ruleset, readyMade: ReadyMade, old: ReadyMade): ReadyMade {
  const { people, attributes, skills } = readyMade;
  const oldSkills = new Set(old.skills?.map(({ name }) => name));
  const idIfMoved = (find: (ruleset: Ruleset) => { id: string } | undefined, name: string) => {
    const id = find(before)?.id;
    return id === undefined || id === find(after)?.id ? name : id;
  };
  const scores = Object.entries(attributes ?? {}).map(([name, score]): [string, number] => [
    old.attributes?.[name] === undefined ? name : idIfMoved((ruleset) => attributeNamed(ruleset, name), name),
    score,
  ]);
  return {
    ...readyMade,
    ...(people && people === old.people && { people: idIfMoved(({ peoples }) => byIdOrName(peoples, people), people) }),
    ...(attributes && { attributes: Object.fromEntries(scores) }),
    ...(skills && {
      skills: skills.map((skill) =>
        oldSkills.has(skill.name) ? { ...skill, ...skillUnder(before, after, skill) } : skill,
      ),
    }),
  };
}

/** A move whose stat the same change has not touched. */
function moveUnder(before: Ruleset, after: Ruleset, move: Move): Move {
  const old = before.id === after.id ? before.moves.find(({ id }) => id === move.id)?.stat : undefined;
  return old && move.stat && sameStat(old, move.stat) ? { ...move, stat: statUnder(before, after, old) } : move;
}

/** The new rules, with their ready-made characters and moves following what was renamed or removed. Another game's are its own. */
export const withReadyMadesFollowing = (before: Ruleset, after: Ruleset): Ruleset => ({
  ...after,
  moves: after.moves.map((move) => moveUnder(before, after, move)),
  readyMade: after.readyMade.map((readyMade) => {
    const old = before.id === after.id && before.readyMade.find(({ id }) => id === readyMade.id);
    return old ? readyMadeUnder(before, after, readyMade, old) : readyMade;
  }),
});
