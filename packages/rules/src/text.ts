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

export const lengthOf = (text: string) => Array.from(text).length;

const figures = new Intl.NumberFormat('en-US');

export const figure = (value: number) => figures.format(value);

export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

/** Someone's text inside a message, cut short so that a huge input does not make a huge refusal. */
export const quoted = (text: string) =>
  `“${text.length > 90 ? `${text.slice(0, 80).replace(/\p{Surrogate}$/u, '')}…` : text}”`;

/** "Ada", "Ada and Bo", "Ada, Bo and Cy". */
export const listed = (items: readonly string[]) =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1) ?? ''}`;
