import { ratingOf, termsFor } from '../check';
import { limits } from '../limits';
import type { Ruleset } from '../schemas/ruleset';
import { statsOf, type Contender } from '../stats';
import { nameKey } from '../text';
import { mistake, nextAt, peek, typedAt, type Mistake, type Reader } from './reader';

export interface NamedStat {
  name: string;
  value: number;
}

/** The roller's stats, under each name that a formula may call them by. */
export type Stats = ReadonlyMap<string, NamedStat>;

/** Each is worth what a check would add for it now, with its modifier and after wounds. */
export function statsFor(ruleset: Ruleset, roller: Contender): Stats {
  const entries = statsOf(ruleset, [roller.sheet]).flatMap((stat) => {
    const terms = termsFor(ruleset, roller, stat);
    const named = { name: terms.label ?? '', value: ratingOf(terms) };
    const code = ruleset.attributes.find(({ id }) => 'attribute' in stat && id === stat.attribute)?.code;
    return [named.name, ...(code ? [code] : [])].map((name) => [nameKey(name), named] as const);
  });
  // Reversed, so that an attribute stands over a skill of its name.
  return new Map(entries.reverse());
}

const WORD_ENDS = /(?<=\S)(?![\p{L}\p{M}\p{N}])/gu;

/** Reads the longest name of a stat that comes next. Without its `@`, one that is unknown is not taken for a stat. */
export function readStat(
  reader: Reader,
  stats: Stats | undefined,
  mayBeBare: boolean,
): NamedStat | Mistake | undefined {
  const marked = peek(reader, /^@[\p{L}\p{M}\p{N}]*/u);
  if (!marked && !mayBeBare) return undefined;
  const at = nextAt(reader) + (marked ? 1 : 0);
  const words = reader.typed.slice(at, at + 2 * limits.nameLength);
  for (const { index } of [...words.matchAll(WORD_ENDS)].reverse()) {
    const stat = /^\d*$/.test(words.slice(0, index)) ? undefined : stats?.get(nameKey(words.slice(0, index)));
    if (!stat) continue;
    reader.at = at + index;
    return stat;
  }
  const trouble = stats ? 'is not on the roller’s sheet' : 'names a stat, so roll as the character whose stat it is';
  return marked && mistake(marked, `“${typedAt(reader, marked)}” ${trouble}.`);
}
