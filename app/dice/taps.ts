/** The sum that taps can add to, and whatever follows it, such as a target or a label. */
function split(typed: string) {
  const end = /\s+vs\b|\s*#/i.exec(typed)?.index ?? typed.length;
  return [typed.slice(0, end).trim(), typed.slice(end)] as const;
}

/** One more die: `2d6` becomes `3d6`, or `2d6+1d8`. */
export function withDie(typed: string, sides: string) {
  const [sum, rest] = split(typed);
  const same = new RegExp(`(^|\\+\\s*)(\\d*)d${sides}(?=\\s*(?:[+-]|$))`, 'i');
  if (same.test(sum))
    return sum.replace(same, (_, lead: string, count: string) => `${lead}${Number(count || 1) + 1}d${sides}`) + rest;
  return `${sum}${sum && '+'}1d${sides}${rest}`;
}

/** Moves the number at the end of the sum, which goes when it comes to 0. */
export function withOffset(typed: string, by: number) {
  const [sum, rest] = split(typed);
  const last = /[+-]\s*\d+$/.exec(sum);
  const offset = Number(last?.[0].replace(/\s/g, '') ?? 0) + by;
  return `${sum.slice(0, last?.index).trim()}${offset > 0 ? '+' : ''}${offset || ''}${rest}`;
}
