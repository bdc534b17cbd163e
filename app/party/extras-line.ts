import type { Fields, View } from '@plotpoint/protocol';
import {
  attributeNamed,
  isRefused,
  lengthOf,
  limits,
  plainCategory,
  quoted,
  sameStat,
  searchKey,
  sheetFrom,
  statLabel,
  type Ruleset,
  type Stat,
} from '@plotpoint/rules';
import { statsOfGame } from './game-stats';

// NAME [xCOUNT] {STAT SCORE} [as LABEL], as stated under "Your own characters" in docs/running.md.

export interface Extras {
  name: string;
  count: number;
  alias?: string;
  points?: number;
  /** A new one is a skill that neither the game nor any sheet has. */
  scores: { stat: Stat; level: number; isNew?: true }[];
}

const MOST_AT_ONCE = 21;
const LONGEST_LINE = 1000;

const COUNT = /^\s*(\d+) ?[x×х](?=\s)|(?:[\s,]+[xх]|\s*[×*]) ?(\d+)(?=$|[\s,;:])/i;
const LABEL = /[\s,;]as(?:\s+(.*))?$|\s["“„«]([^"“”»]*)["“”»]?\s*$/i;
const SCORE = /[+−-]?\d+(?:\.\d+)?/g;
const PURSE = /^(?:points?|purse)$/i;

const tidied = (text: string) => text.replace(/\s+/g, ' ').replace(/^[ ,;:=]+|[ ,;:=]+$/g, '');

/** What stands before the count, if the line has one. That is what tells a line of extras from any other. */
export function beforeCount(line: string) {
  const count = line.length > LONGEST_LINE ? null : COUNT.exec(line);
  return count ? line.slice(0, count.index) : undefined;
}

/** An attribute by its name or code, or a skill by its name, with or without its group. */
function statNamed(ruleset: Ruleset, known: Stat[], name: string): Stat | undefined {
  const attribute = attributeNamed(ruleset, name);
  if (attribute) return { attribute: attribute.id };
  const key = searchKey(name);
  const keyOf = (stat: Stat) => searchKey(statLabel(ruleset, stat));
  return known.find((stat) => keyOf(stat) === key) ?? known.find((stat) => keyOf(stat).endsWith(`:${key}`));
}

/** The name ends at a comma or the count, or sooner at a known stat. With none of these, at a word with a score. */
function nameEndIn(text: string, isKnown: (name: string) => boolean) {
  const comma = text.search(/[,;]/);
  const head = comma < 0 ? text : text.slice(0, comma);
  for (const { index: score } of head.matchAll(SCORE)) {
    const starts = [...head.slice(0, score).matchAll(/(?<=\S\s+)\p{L}/gu)].map(({ index }) => index);
    const end = starts.find((start) => isKnown(tidied(head.slice(start, score))));
    const guess = comma < 0 ? starts.at(-1) : undefined;
    if ((end ?? guess) !== undefined) return end ?? guess;
  }
  return head.length;
}

const capitalised = (text: string) => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

function readScores(text: string, statOf: (name: string) => Stat | undefined) {
  const read: Pick<Extras, 'scores' | 'points'> = { scores: [] };
  let from = 0;
  for (const { 0: figure, index } of text.matchAll(SCORE)) {
    const [name, level] = [tidied(text.slice(from, index)), Number(figure)];
    from = index + figure.length;
    if (name === '') return `${quoted(figure)} needs a stat in front of it. A count is written as x3.`;
    if (/[,;]/.test(name)) return `${quoted(name.replace(/[,;].*/, ''))} needs a score.`;
    if (!Number.isInteger(level) || level < 0 || level > limits.score)
      return `The score of ${quoted(name)} must be a whole number from 0 to ${limits.score}.`;
    const known = statOf(name);
    const stat = known ?? { skill: capitalised(name) };
    const isPurse = !known && PURSE.test(name);
    const isGiven = isPurse ? 'points' in read : read.scores.some((score) => sameStat(score.stat, stat));
    if (isGiven) return `${quoted(name)} is given twice.`;
    if (isPurse) read.points = level;
    else read.scores.push({ stat, level, ...(!known && { isNew: true }) });
  }
  const rest = tidied(text.slice(from));
  return rest === '' ? read : `${quoted(rest)} needs a score.`;
}

/** A write-in goes into a category that no attribute modifies, so that its score is what was typed. */
export const fieldsOf = (ruleset: Ruleset, { scores, ...fields }: Extras): Fields<'createCharacter'> => ({
  ...fields,
  attributes: Object.fromEntries(
    scores.flatMap(({ stat, level }) => ('attribute' in stat ? [[stat.attribute, level]] : [])),
  ),
  skills: scores.flatMap(({ stat, level }) =>
    'skill' in stat ? { name: stat.skill, category: plainCategory(ruleset), level } : [],
  ),
});

function flawOf(ruleset: Ruleset, extras: Extras) {
  const { name, alias = '', count } = extras;
  if (name === '') return 'Begin with a name, as in Guard x3.';
  if (count < 1 || count > MOST_AT_ONCE) return `You can make from 1 to ${MOST_AT_ONCE} at once.`;
  const long = [name, alias].find((text) => lengthOf(text) > limits.nameLength);
  if (long) return `${quoted(long)} is over the limit of ${limits.nameLength} characters.`;
  const sheet = sheetFrom(ruleset, fieldsOf(ruleset, extras));
  return isRefused(sheet) ? sheet.refusal.message : undefined;
}

/** Reads `Guard x3 str 4 brawl 3 as a town guard`. */
export function readExtras(
  { ruleset, characters }: Pick<View, 'ruleset' | 'characters'>,
  typed: string,
): { extras: Extras } | { mistake: string } {
  if (typed.length > LONGEST_LINE) return { mistake: `The line can be at most ${LONGEST_LINE} characters long.` };
  const line = typed.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
  const counted = COUNT.exec(line);
  // The label comes after the count, so `Tall as a Tree x2` is a name.
  const labelFrom = counted?.[2] === undefined ? 0 : counted.index;
  const uncounted = line.replace(COUNT, counted?.[1] === undefined ? ',' : '');
  const label = LABEL.exec(uncounted.slice(labelFrom));
  const text = label ? uncounted.slice(0, labelFrom + label.index) : uncounted;

  const known = statsOfGame(ruleset, Object.values(characters));
  const statOf = (name: string) => statNamed(ruleset, known, name);
  const nameEnd = nameEndIn(text, (name) => statOf(name) !== undefined);
  const scores = readScores(text.slice(nameEnd), statOf);
  if (typeof scores === 'string') return { mistake: scores };

  const alias = tidied(label?.[1] ?? label?.[2] ?? '').replace(/^["“„«]|["“”»]$/g, '');
  const extras = {
    name: capitalised(tidied(text.slice(0, nameEnd))),
    count: Number(counted?.[1] ?? counted?.[2] ?? 1),
    alias: capitalised(alias) || undefined,
    ...scores,
  };
  const mistake = flawOf(ruleset, extras);
  return mistake === undefined ? { extras } : { mistake };
}
