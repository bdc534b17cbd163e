import { inPlayOf, isInParty, type Character, type Secrecy, type View } from '@plotpoint/protocol';
import { statLabel, statsOf, type Stat } from '@plotpoint/rules';
import { FITS, fitting, isNumber, keyOf, named, startsClause, type Fit, type Named, type Word } from './typed-words';

export type Scope = Pick<View, 'ruleset' | 'characters' | 'seats'>;

/** What some words of a typed call can mean. */
type Meaning =
  | { kind: 'who'; character?: Character }
  | { kind: 'stat'; stat: Stat }
  | { kind: 'difficulty'; difficulty?: number; word?: string; isForEach?: boolean }
  | { kind: 'bonus'; bonus: number }
  | { kind: 'secrecy'; secrecy: Secrecy };

export type Part = Meaning & {
  words: Word[];
  /** Whether it was named in full. */
  isWhole: boolean;
  /** Their names, if the words fit several equally well. */
  rivals?: string[];
};

/** Lists of names, of which an earlier one wins where two fit equally well. */
export type Vocabulary = Named<Meaning>[][];

export const SECRECIES: Secrecy[] = ['open', 'hidden', 'blind', 'silent'];
const EVERYONE = ['all', 'party', 'the party', 'everyone', 'everybody'];

export function vocabularyOf({ ruleset, characters, seats }: Scope): Vocabulary {
  const people = inPlayOf(characters).map((character) => ({ kind: 'who' as const, character }));
  const peopleBy = (nameOf: (character: Character) => string | undefined) =>
    people.map((who) => named(nameOf(who.character) ?? '', who));
  const sheets = Object.values(characters).map(({ sheet }) => sheet);
  return [
    SECRECIES.map((secrecy) => named(secrecy, { kind: 'secrecy', secrecy })),
    peopleBy(({ name }) => name),
    ruleset.difficultyWords.flatMap(({ name }) => [
      named<Meaning>(name, { kind: 'difficulty', word: name }),
      ...(ruleset.fixedWords ? [] : ['each', 'for each']).map((each) =>
        named<Meaning>(`${name} ${each}`, { kind: 'difficulty', word: name, isForEach: true }),
      ),
    ]),
    statsOf(ruleset, sheets).flatMap((stat) => {
      const meaning = { kind: 'stat' as const, stat };
      const code = 'attribute' in stat && ruleset.attributes.find(({ id }) => id === stat.attribute)?.code;
      return [named(statLabel(ruleset, stat), meaning), named(code || '', meaning)];
    }),
    EVERYONE.map((name) => named(name, { kind: 'who' })),
    peopleBy((character) => (isInParty(character) ? seats[character.seat ?? '']?.name : undefined)),
    peopleBy(({ readyMade }) => ruleset.readyMade.find(({ id }) => id === readyMade)?.concept),
  ];
}

/** Words that begin a phrase. They never stand for a name that they are only a piece of. */
const SMALL_WORDS = new Set(
  `a an the to of in on at by as is it if or and for from with into onto over under past behind before after while
   when because not no so do he she we they you his her its their this that`.split(/\s+/),
);

export const isSmall = (word: Word | undefined) => SMALL_WORDS.has(word?.key ?? '');

/** `+2` and `-1` have a sign. The plus of `8+` and the dashes of `sneak - 7` and `wren-sneak-7` are not signs. */
function signOf(words: Word[], index: number) {
  const gap = words[index]?.gap ?? '';
  if (/\+$|\s\+\s+$/.test(gap)) return 1;
  const isJoinedByDashes = words.slice(1).every((word) => /^[-–]$/.test(word.gap));
  return /(?:^|[^-])[-−–]$/.test(gap) && !isJoinedByDashes ? -1 : undefined;
}

function numberAt(words: Word[], index: number): Part | undefined {
  const [word, next] = words.slice(index);
  if (!word || word.quotation !== undefined) return undefined;
  if (next && isNumber(next) && (word.key === 'bonus' || word.key === 'penalty')) {
    const sign = word.key === 'penalty' ? -1 : (signOf(words, index + 1) ?? 1);
    return { kind: 'bonus', bonus: sign * Number(next.key), words: [word, next], isWhole: true };
  }
  // `2nd` and `2d6` are words.
  if (!isNumber(word) || next?.gap === '' || (word.gap === '' && words[index - 1]?.key === 'd')) return undefined;
  const sign = signOf(words, index);
  const found = { words: [word], isWhole: true };
  // Fudge dice are rolled against signed numbers.
  const isTarget = /^(?:vs|versus|against)$/.test(words[index - 1]?.key ?? '');
  return sign && !isTarget
    ? { kind: 'bonus', bonus: sign * Number(word.key), ...found }
    : { kind: 'difficulty', difficulty: (sign ?? 1) * Number(word.key), ...found };
}

/** The runs of words from here that could be one name, longest first. A quotation is one name or none. */
function runsAt(vocabulary: Vocabulary, words: Word[], index: number) {
  const { quotation } = words[index] ?? {};
  if (quotation !== undefined)
    return words[index - 1]?.quotation === quotation ? [] : [words.filter((word) => word.quotation === quotation)];
  const runs: Word[][] = [];
  for (const [offset, word] of words.slice(index).entries()) {
    if (offset > 0 && isNumber(word) && !/^(?:\s*#?|-)$/.test(word.gap)) break;
    const run = [...(runs[0] ?? []), word];
    const key = keyOf(run);
    if (!vocabulary.some((names) => names.some((name) => name.key.includes(key)))) break;
    runs.unshift(run);
  }
  return runs;
}

const isWhole = (fit: Fit) => fit === 'spelling' || fit === 'whole';

function meaningsOf(vocabulary: Vocabulary, run: Word[]): Part[] {
  if (run.every(isNumber)) return [];
  const mayBeShort = !isSmall(run.at(-1)) && run[0]?.quotation === undefined && !run.slice(1).some(startsClause);
  const mayBeShortFor = ({ value }: Named<Meaning>) => mayBeShort && ('character' in value || 'stat' in value);
  return FITS.flatMap((fit) =>
    vocabulary.flatMap((names) => {
      const found = fitting(run, isWhole(fit) ? names : names.filter(mayBeShortFor), fit);
      const different = found.filter(({ value }, index) => found.findIndex((each) => each.value === value) === index);
      const rivals = different.length > 1 ? different.map(({ name }) => name) : undefined;
      return found[0] ? [{ ...found[0].value, words: run, isWhole: isWhole(fit), rivals }] : [];
    }),
  );
}

/** Every part that could start at this word, the likeliest first: a longer name, and then a closer one. */
export function partsAt(vocabulary: Vocabulary, words: Word[], index: number): Part[] {
  const number = numberAt(words, index);
  const names = runsAt(vocabulary, words, index).flatMap((run) => meaningsOf(vocabulary, run));
  return number ? [...names.filter((name) => name.isWhole), number] : names;
}
