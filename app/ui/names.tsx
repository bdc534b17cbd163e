import { listed } from '@plotpoint/rules';
import { Fragment } from 'react';

/** Right-to-left letters, and the marks that change direction. */
const TURNS =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e\u2066-\u2069\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export const turnsAround = (text: string) => TURNS.test(text);

/** A noncharacter, which Unicode keeps for a program's own marks. */
const MARK = '\uffff';

/** For a name in a plain string, such as a title. Where there can be elements, `withNames` keeps the text exact. */
export const isolated = (name: string) => (turnsAround(name) ? `\u2068${name}\u2069` : name);

/** A sentence in which a name that is written from right to left leaves the words around it in place. */
export function withNames(write: (isolate: (name: string) => string) => string) {
  const names: string[] = [];
  const sentence = write((name) =>
    turnsAround(name) || name.includes(MARK) ? MARK + String(names.push(name) - 1) + MARK : name,
  );
  return sentence
    .split(MARK)
    .map((part, index) =>
      index % 2 ? <bdi key={index}>{names[Number(part)] ?? part}</bdi> : <Fragment key={index}>{part}</Fragment>,
    );
}

export const Names = ({ names }: { names: readonly string[] }) => withNames((isolate) => listed(names.map(isolate)));
