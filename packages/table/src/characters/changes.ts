import { fact, type Character, type Fact, type Phrase } from '@plotpoint/protocol';
import { itemSchema, stored } from '@plotpoint/protocol/schemas';
import {
  limits,
  readingOf,
  sameName,
  scoreText,
  skillLabel,
  statLabel,
  trackNamed,
  type Ruleset,
} from '@plotpoint/rules';
import { reversed, sheetChangesBetween, withSheetChange } from '@plotpoint/rules/changes';
import { z } from 'zod';
import { without } from '../kernel/by-id';

const valueSchema = z.union([
  stored.sheetChange,
  z.object({ of: z.literal('wounds'), before: stored.score, after: stored.score }),
  /** `size` is the character's own, if it has one. */
  z.object({
    of: z.literal('track'),
    id: stored.slug,
    before: stored.score,
    after: stored.score,
    size: stored.score.optional(),
  }),
  z.object({ of: z.literal('trackSize'), id: stored.slug, before: stored.score.optional(), after: stored.score }),
  z.object({ of: z.literal('condition'), name: stored.name, gained: z.boolean() }),
]);

const editSchema = z.object({ character: stored.id, values: stored.list(valueSchema, 3 * limits.skills) });

/** An award, an advance, an edit or a move of items, with what it takes to undo it. */
export const changeSchema = z.object({
  id: stored.id,
  /** Completes "The GM undoes …". */
  what: stored.phrase,
  /** Who was told of it besides the GM, if not everyone. */
  for: stored.list(stored.id, limits.seats).optional(),
  purses: stored.list(z.object({ character: stored.id, points: stored.points }), limits.characters),
  /** What each holder gained, or lost. */
  items: stored.list(z.object({ holder: stored.id, item: itemSchema, gained: z.boolean() }), 2).optional(),
  /** What it used of a scene's preparation. */
  prepared: stored.id.optional(),
  edit: editSchema.optional(),
  /** The same for an act on several characters. */
  edits: stored.list(editSchema, limits.characters).optional(),
});

export type Value = z.infer<typeof valueSchema>;
export type Change = z.infer<typeof changeSchema>;

export function valuesBetween(before: Character, after: Character): Value[] {
  const values: Value[] = sheetChangesBetween(before.sheet, after.sheet);
  for (const [id, size] of Object.entries(after.trackSizes ?? {})) {
    if (size !== before.trackSizes?.[id])
      values.push({ of: 'trackSize', id, before: before.trackSizes?.[id], after: size });
  }
  for (const [id, marks] of Object.entries(after.tracks ?? {})) {
    const was = before.tracks?.[id] ?? 0;
    if (marks !== was) values.push({ of: 'track', id, before: was, after: marks, size: after.trackSizes?.[id] });
  }
  if (before.wounds !== after.wounds) values.push({ of: 'wounds', before: before.wounds, after: after.wounds });
  for (const name of new Set([...before.conditions, ...after.conditions])) {
    const gained = after.conditions.includes(name);
    if (gained !== before.conditions.includes(name)) values.push({ of: 'condition', name, gained });
  }
  return values;
}

export function valueName(ruleset: Ruleset, value: Value): Phrase {
  if (value.of === 'people' || value.of === 'wounds') return fact(value.of);
  if (value.of === 'attribute') return statLabel(ruleset, { attribute: value.id });
  if (value.of === 'condition') return value.name;
  if (value.of === 'track' || value.of === 'trackSize') {
    const track = trackNamed(ruleset, value.id)?.name ?? value.id;
    return value.of === 'track' ? track : fact('sizeOf', { track });
  }
  const skill = value.after ?? value.before;
  return skill ? skillLabel(ruleset, skill) : '';
}

/** One item of "The GM changes Wren: …". */
export function factOfValue(ruleset: Ruleset, value: Value): Fact {
  const label = valueName(ruleset, value);
  const move = (from = 0, to = 0) =>
    fact('valueChanged', { label, from: scoreText(ruleset, from), to: scoreText(ruleset, to) });
  switch (value.of) {
    case 'people': {
      const people = ruleset.peoples.find(({ id }) => id === value.after)?.name;
      return people === undefined ? fact('peopleLost') : fact('peopleGained', { people });
    }
    case 'attribute':
      return move(value.before, value.after);
    case 'skill': {
      const { before, after } = value;
      if (!after) return fact('skillRemoved', { label });
      if (before?.level !== after.level) return move(before?.level, after.level);
      if (before.name && before.name !== after.name) return fact('skillRenamed', { was: before.name, label });
      return fact('skillSet', { label, level: scoreText(ruleset, after.level) });
    }
    case 'wounds':
      return fact('valueChanged', { label, from: value.before, to: value.after });
    case 'track': {
      const track = trackNamed(ruleset, value.id);
      const reading = (marks: number) => (track ? readingOf(track, marks, value.size) : marks);
      return fact('valueChanged', { label, from: reading(value.before), to: reading(value.after) });
    }
    case 'trackSize':
      return fact('valueChanged', {
        label,
        from: value.before ?? trackNamed(ruleset, value.id)?.max ?? 0,
        to: value.after,
      });
    case 'condition':
      return fact(value.gained ? 'conditionGained' : 'conditionLost', { condition: value.name });
  }
}

/** The character with one value put back, or nothing if that value has changed since. */
export function reverted(ruleset: Ruleset, character: Character, value: Value): Character | undefined {
  const { conditions } = character;
  switch (value.of) {
    case 'people':
    case 'attribute':
    case 'skill': {
      const sheet = withSheetChange(ruleset, character.sheet, reversed(value));
      return sheet && { ...character, sheet };
    }
    case 'wounds':
      return character.wounds === value.after ? { ...character, wounds: value.before } : undefined;
    case 'track': {
      const { tracks } = character;
      return tracks?.[value.id] === value.after
        ? { ...character, tracks: { ...tracks, [value.id]: value.before } }
        : undefined;
    }
    case 'trackSize': {
      const { trackSizes = {} } = character;
      if (trackSizes[value.id] !== value.after) return undefined;
      const { id, before } = value;
      return {
        ...character,
        trackSizes: before === undefined ? without(trackSizes, id) : { ...trackSizes, [id]: before },
      };
    }
    case 'condition': {
      const others = conditions.filter((name) => !sameName(name, value.name));
      const has = others.length < conditions.length;
      if (has !== value.gained || others.length >= limits.conditions) return undefined;
      return { ...character, conditions: has ? others : [...others, value.name] };
    }
  }
}
