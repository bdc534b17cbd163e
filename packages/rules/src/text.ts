/** Names match whatever their letter case, spacing or Unicode normal form. */
export const nameKey = (name: string) =>
  name
    .normalize('NFKC')
    .trim()
    .replace(/\s*:\s*/g, ':')
    .replace(/\s+/g, ' ')
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC');

export const sameName = (a: string, b: string) => a === b || nameKey(a) === nameKey(b);

/** Accents, Hebrew points and Arabic vowel signs. The marks that other scripts spell with stay. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u05c1\u05c2]|[\u064b-\u065f]|\u0640|\p{DI}/gu;

const plainLetters: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ł: 'l',
  þ: 'th',
  ς: 'σ',
};

/** Looser than `nameKey`, for finding what someone half remembers or cannot type: `zoe` finds Zoë. */
export const searchKey = (text: string) =>
  nameKey(text.replace(/[‘’‚‛ʼ′´`]/g, "'"))
    .normalize('NFD')
    .replace(OPTIONAL_MARKS, '')
    .replace(/[æœøđðħłþς]/g, (letter) => plainLetters[letter] ?? letter)
    .replace(/[“”„‟«»]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-')
    .normalize('NFC');

/** The `/word` that a chat line starts with, also behind what is invisible or with a slash that only looks like one. */
export function slashCommandOf(text: string) {
  const [typed, letters = ''] = /^[\s\p{DI}\p{Cc}\u2800]*[/／∕⁄⧸╱⟋〳]([\p{L}\p{DI}]*)/u.exec(text) ?? [];
  if (typed === undefined) return undefined;
  return { word: nameKey(letters.replace(/\p{DI}/gu, '')), rest: text.slice(typed.length) };
}

export const lengthOf = (text: string) => Array.from(text).length;

const figures = new Intl.NumberFormat('en-US');

export const figure = (value: number) => figures.format(value);

export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

/** With a true minus sign, and no plus. */
export const numberText = (value: number) => (value < 0 ? signed(value) : String(value));

/** Someone's text inside a message, cut short so that a huge input does not make a huge refusal. */
export const quoted = (text: string) =>
  `“${text.length > 90 ? `${text.slice(0, 80).replace(/\p{Surrogate}$/u, '')}…` : text}”`;

/** "Ada", "Ada and Bo", "Ada, Bo and Cy". */
export const listed = (items: readonly string[]) =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1) ?? ''}`;
