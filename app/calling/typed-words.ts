import { nameKey, searchKey } from '@plotpoint/rules';

/** A word or a number of a typed line. */
export interface Word {
  text: string;
  /** Without case or accents. */
  key: string;
  at: number;
  end: number;
  /** The spaces and punctuation between it and the word before. */
  gap: string;
  /** Where the quotation that holds it starts. */
  quotation?: number;
}

const WORD = /\p{Nd}+(?:\.\p{Nd}+)?|\p{L}[\p{L}\p{M}\p{Cf}]*(?:['’][\p{L}\p{M}]+)*|\p{Extended_Pictographic}+/gu;
const QUOTATION = /["“„«「][^"“”»」]*["“”»」]?/g;

export function wordsOf(line: string): Word[] {
  const quotations = [...line.matchAll(QUOTATION)];
  let end = 0;
  return [...line.matchAll(WORD)].map(({ 0: text, index: at }) => {
    const gap = line.slice(end, at).normalize('NFKC');
    end = at + text.length;
    const quotation = quotations.find(({ 0: { length }, index }) => index < at && at < index + length)?.index;
    return { text, key: searchKey(text.replace(/\p{Cf}/gu, '')), at, end, gap, quotation };
  });
}

export const isNumber = ({ key }: Word) => /^\d/.test(key);

/** Whether punctuation, or the end of the line, comes here. A number's sign and a hyphen are not punctuation. */
export const startsClause = (word: Word | undefined) =>
  !word || /[^\s+]/.test(word.gap.replace(isNumber(word) ? /[-−–]$/ : /^-$/, ''));

/** The words as they were typed, with the punctuation that is theirs and without what only sets them apart. */
export function textBetween(line: string, before: Word | undefined, after: Word | undefined) {
  return line
    .slice(before?.end, after?.at)
    .replace(/^[\s,;:.!?+|/#=>)\]}”»」，、；：。）–—-]*(?:"[\s,;:]+)?/, '')
    .replace(after ? /(?:[\s,;:]+")?[\s,;:.+|/#=>([{“„«「，、；：。（−–—-]*$/ : /[\s,;，、]+$/, '')
    .replace(/^(?:\(([^()]*)\)|\[([^[\]]*)\]|["“„«「]([^"“”»」]*)["“”»」]?)\.?$/, '$1$2$3')
    .trim();
}

/** Something that can be named, with its name taken apart once. */
export interface Named<Value> {
  value: Value;
  name: string;
  spelling: string;
  key: string;
}

const spellingOf = (words: Word[]) => words.map(({ text }) => nameKey(text)).join(' ');
export const keyOf = (words: Word[]) => words.map(({ key }) => key).join(' ');

export function named<Value>(name: string, value: Value): Named<Value> {
  const words = wordsOf(name);
  return { value, name, spelling: spellingOf(words), key: keyOf(words) };
}

const SHORTEST_START = 2;

/** How these words name something, best first: as it is spelt, without accents, by some of its words, by their start. */
export const FITS = ['spelling', 'whole', 'words', 'start'] as const;
export type Fit = (typeof FITS)[number];

export function fitting<Value>(words: Word[], known: Named<Value>[], fit: Fit) {
  const [spelling, key] = [spellingOf(words), keyOf(words)];
  return known.filter((name) => {
    if (fit === 'spelling') return name.spelling === spelling;
    if (fit === 'whole') return name.key === key;
    if (fit === 'words') return ` ${name.key} `.includes(` ${key} `);
    return key.length >= SHORTEST_START && !/\d$/.test(key) && ` ${name.key}`.includes(` ${key}`);
  });
}

/** Whether one letter is added, missing or wrong, or two have changed places. */
export function isSlipFor(typed: string, meant: string) {
  let same = 0;
  while (same < typed.length && typed[same] === meant[same]) same++;
  const [a, b] = [typed.slice(same), meant.slice(same)];
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return a !== b && (a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || isSwap);
}

const SECRET = ['hidden', 'blind', 'silent', 'secret', 'private'];
const SECRET_STEMS = /hidden|^blind|silen[tc]|secre[tc]|^priva[tc]|^conceal|^covert|^whisper|^confidential|^discreet/;
const SECRET_TOO =
  /^(?:hide|quiet(?:ly)?|unseen|invisibl[ey]|masked|passive(?:ly)?|hush(?:ed)?|s+h+|ps+t|gm(?:only|roll)?|dm|gr|[hbs])$|🤫|🔒|🙈/u;

const consonantsOf = (key: string) => key.replace(/[aeiouy]/g, '').replace(/(.)\1+/g, '$1');

/** Whether someone might mean secrecy by this word. A false alarm costs one tap, and a miss costs the secret. */
export const hintsAtSecrecy = ({ key }: Word) =>
  SECRET_STEMS.test(key) ||
  SECRET_TOO.test(key) ||
  SECRET.some(
    (word) =>
      (key.length >= 3 && word.startsWith(key)) ||
      isSlipFor(key, word) ||
      (key[0] === word[0] && consonantsOf(key) === consonantsOf(word)),
  );
