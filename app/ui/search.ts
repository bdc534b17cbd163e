import { searchKey } from '@plotpoint/rules';

/** How something answers a search, best first: by its whole name, its start, its words, a piece of it, or by its text. */
export const MATCHES = ['name', 'start', 'words', 'piece', 'text'] as const;
export type Match = (typeof MATCHES)[number];

export interface Searchable {
  name: string;
  texts?: (string | undefined)[];
  /** What the texts belong to, if that is replaced whenever they change. Their keys are then worked out only once. */
  source?: object;
}

const BETWEEN_WORDS = /[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+/u;
const wordsIn = (text: string) => searchKey(text).split(BETWEEN_WORDS).filter(Boolean);

const keysBySource = new WeakMap<object, { texts: Searchable['texts']; key: string }>();

function keyOfTexts({ texts = [], source }: Searchable) {
  const known = source && keysBySource.get(source);
  if (known && texts.every((text, index) => text === known.texts?.[index])) return known.key;
  const key = searchKey(texts.join(' '));
  if (source) keysBySource.set(source, { texts, key });
  return key;
}

function matchOf(item: Searchable, wanted: string[]): Match | undefined {
  const [name, phrase] = [wordsIn(item.name).join(' '), wanted.join(' ')];
  if (name === phrase) return 'name';
  if (name.startsWith(phrase)) return 'start';
  if (wanted.every((word) => ` ${name}`.includes(` ${word}`))) return 'words';
  const missing = wanted.filter((word) => !name.includes(word));
  if (missing.length === 0) return 'piece';
  const text = keyOfTexts(item);
  return missing.every((word) => text.includes(word)) ? 'text' : undefined;
}

/** Those that have every word of the query, in any case and without accents. Equal matches keep their order. */
export function search<Item extends Searchable>(items: readonly Item[], query: string) {
  const wanted = wordsIn(query);
  if (wanted.length === 0) return [];
  return items
    .flatMap((item) => {
      const match = matchOf(item, wanted);
      return match ? [{ item, match }] : [];
    })
    .sort((a, b) => MATCHES.indexOf(a.match) - MATCHES.indexOf(b.match));
}

const WORDS_BEFORE = 3;
const WORDS_SHOWN = 16;

/** The words of a text around the first that the query is in, leaving aside what the name has. */
export function excerptOf({ name, texts = [] }: Searchable, query: string) {
  const wanted = wordsIn(query).find((word) => !searchKey(name).includes(word)) ?? '';
  const lines = texts.flatMap((text) => text?.split('\n') ?? []);
  const words = lines.find((line) => searchKey(line).includes(wanted))?.match(/[^\s#*>_[\]]+/g) ?? [];
  const from = Math.max(0, words.findIndex((word) => searchKey(word).includes(wanted)) - WORDS_BEFORE);
  return (from > 0 ? '… ' : '') + words.slice(from, from + WORDS_SHOWN).join(' ');
}
