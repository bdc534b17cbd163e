import { isRefused } from '../refusal';
import { DIE_LETTERS } from './read-dice';
import type { Stats } from './read-stat';
import { readSum, sumReaderOf } from './read-sum';

/** The arithmetic that taps add to, and what follows it, such as a target or a label. */
function split(typed: string, stats?: Stats) {
  const reader = sumReaderOf(typed, stats);
  const read = readSum(reader);
  const end = isRefused(read) ? reader.plain.search(/[-+ ]*(?:\bvs\b|#|$)/) : reader.at;
  const rest = typed.slice(end);
  return {
    sum: typed.slice(0, end),
    plain: reader.plain.slice(0, end),
    root: isRefused(read) ? undefined : read.term,
    rest: isRefused(read) ? rest.replace(/^\s*[-+]+/, '') : rest,
  };
}

/** One more die: `2d6` becomes `3d6`, or `2d6+1d8`. */
export function withDie(typed: string, sides: string, stats?: Stats) {
  const { sum, plain, rest } = split(typed, stats);
  const group = `(^ *|\\+ *)(\\d*)(?=[d${DIE_LETTERS}]${sides.toLowerCase()} *(?:[+-]|$))(?![^({]*[)}])`;
  const same = new RegExp(group).exec(plain);
  if (!same) return `${sum}${sum && '+'}1d${sides}${rest}`;
  const [{ length }, lead = '', count = ''] = same;
  return `${sum.slice(0, same.index + lead.length)}${Number(count || 1) + 1}${sum.slice(same.index + length)}${rest}`;
}

/** Moves the number at the end of the arithmetic, which goes when it comes to 0. */
export function withOffset(typed: string, by: number, stats?: Stats) {
  const { sum, plain, root, rest } = split(typed, stats);
  const isAdded = root?.kind !== 'operation' || (root.right.kind === 'number' && /[+-]/.test(root.operator));
  const last = isAdded && root?.kind !== 'dice' ? / *([+-][-+ ]*)(\d+)$/.exec(plain) : null;
  const minuses = last?.[1]?.match(/-/g)?.length ?? 0;
  const offset = Number(last?.[2] ?? 0) * (-1) ** minuses + by;
  return `${sum.slice(0, last?.index)}${offset > 0 ? '+' : ''}${offset || ''}${rest}`;
}
