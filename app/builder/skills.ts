import type { Ruleset, Skill } from '@plotpoint/rules';

/** In the ruleset's order. Skills from a category that house rules have dropped come last, under its id. */
export function skillsByCategory({ categories }: Ruleset, skills: Skill[]) {
  const ids = new Set([...categories.map(({ id }) => id), ...skills.map(({ category }) => category)]);
  return [...ids]
    .map((id) => ({
      id,
      name: categories.find((category) => category.id === id)?.name ?? id,
      skills: skills.filter(({ category }) => category === id),
    }))
    .filter(({ skills }) => skills.length > 0);
}
