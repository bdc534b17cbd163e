import { controls, type View } from '@plotpoint/protocol';
import { limits, statsOf } from '@plotpoint/rules';
import texts from '../../../rules/src/fixtures/text.json';
import type { Random } from './random';

export interface Style {
  /** The odds that a text or a number is at its limit. */
  extreme?: number;
}

export type Picks = ReturnType<typeof picksFrom>;

/** The things that a seat can see, and plausible values to go with them. */
export function picksFrom(view: View, random: Random, { extreme = 0 }: Style) {
  const { pick, whole, chance, maybe, some } = random;
  const { ruleset } = view;
  const characters = Object.values(view.characters);
  const own = characters.filter((character) => controls(view.you, character));

  const text = (limit: number) => (chance(extreme) ? pick(['🎲', 'ß', '"']).repeat(limit) : pick(texts));
  const number = (min: number, usual: number, limit: number) => (chance(extreme) ? limit : whole(min, usual));
  const name = () => text(limits.nameLength);
  const category = () => pick(ruleset.categories).id;

  /** Mostly one that the character is trained in. */
  function stat(character = pick(characters)) {
    if (!character || chance(0.1)) return { skill: name() };
    const skills = character.sheet.skills.filter(({ level }) => level > 0);
    return pick(statsOf(ruleset, [{ ...character.sheet, skills }]));
  }

  return {
    ...random,
    view,
    characters,
    own,
    inPlay: own.filter(({ status }) => status === 'ready'),
    people: Object.values(view.seats).filter(({ role }) => role !== 'watcher'),
    checks: Object.values(view.checks),
    handouts: Object.values(view.handouts),
    scenes: Object.values(view.handouts).filter(({ kind }) => kind === 'scene'),
    name,
    text,
    number,
    category,
    stat,
    reason: () => text(limits.reasonLength),
    bonus: () => maybe(0.2, () => pick([1, -1]) * number(1, 2, limits.score)),
    picture: () =>
      pick([
        ...characters.map(({ portrait }) => portrait),
        ...Object.values(view.handouts).map((each) => each.picture?.id),
      ]),
    build: () => ({
      attributes: Object.fromEntries(
        some(ruleset.attributes).map(({ id }) => [id, number(ruleset.lowestScore || 1, 5, limits.score)]),
      ),
      skills: some(['Lockpicking', 'Climb', 'Weapons: Dagger', name()]).map((skill) => ({
        name: skill,
        category: category(),
        level: number(0, 4, limits.score),
      })),
    }),
  };
}
