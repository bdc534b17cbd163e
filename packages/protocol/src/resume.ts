import type { HandoutView, View } from './view';

// How a client that still holds a view is sent only what it lacks. The parts of a section are a list's items or an
// object's fields. Each is named by a digest of what the seat sees of it, so nothing else is given away.

/** For each section that a client holds, the digests of its parts, in order. */
export type Held = Partial<Record<string, string[]>>;

/** A part that is sent, as its key and its value, or the index of one that is held. */
type Piece = [key: string, value: unknown] | number;

/** The sections that differ from what is held. */
export type Resumption = Record<string, { items: Piece[] } | { fields: Piece[] } | { value: unknown }>;

/** What stands for a long text until it is fetched. */
export interface UnfetchedText {
  digest: string;
}

/** More digests than this would not fit in a handshake, and such a section is sent whole. */
export const MOST_HELD_PARTS = 2_000;

/** A longer text of a handout is fetched when someone opens it. */
const SHORT_TEXT = 200;
const TEXT_FIELDS = ['text', 'gmText'];

/** 64 bits, in two lanes. A page on plain HTTP has no `crypto.subtle`, and nothing secret rests on this. */
function digestOfText(text: string): string {
  let [low, high] = [text.length, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x85ebca6b);
    high = Math.imul(high ^ code, 0xc2b2ae35);
    low ^= high >>> 15;
    high ^= low >>> 13;
  }
  return (high >>> 0).toString(36) + (low >>> 0).toString(36).padStart(7, '0');
}

/** Whether a handout's text, fetched or not, is this one. */
export const isText = (held: string | UnfetchedText, text: string) =>
  typeof held === 'string' ? held === text : held.digest === digestOfText(text);

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

const partsOf = (section: object): [string, unknown][] =>
  Array.isArray(section)
    ? section.map((item: unknown) => ['', item])
    : Object.entries(section).filter(([, value]) => value !== undefined);

/** Fields are sorted, since a view that was patched has them in another order than one that was sent whole. */
function canonical(value: unknown): string {
  if (!isObject(value)) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  const fields = partsOf(value).map(([key, field]) => `${JSON.stringify(key)}:${canonical(field)}`);
  return `{${fields.sort().join()}}`;
}

/** Views are never changed in place, and the seats of one audience share most of their parts. */
function remembered<Key extends object, Value>(derive: (key: Key) => Value) {
  const known = new WeakMap<Key, Value>();
  return (key: Key) => {
    const value = known.get(key) ?? derive(key);
    known.set(key, value);
    return value;
  };
}

export const digestOfObject = remembered((value: object) => digestOfText(canonical(value)));

const digestOfPart = ([key, value]: [string, unknown]) =>
  digestOfText(`${key} ${isObject(value) ? digestOfObject(value) : canonical(value)}`);

const textsOf = (handout: HandoutView) =>
  Object.entries<unknown>(handout).filter(([field]) => TEXT_FIELDS.includes(field));

const longTextsIn = remembered((handout: HandoutView) =>
  textsOf(handout).flatMap(([field, text]) =>
    typeof text === 'string' && text.length > SHORT_TEXT ? { field, text, digest: digestOfText(text) } : [],
  ),
);

const shortened = remembered((handout: HandoutView) =>
  longTextsIn(handout).reduce((rest, { field, digest }) => ({ ...rest, [field]: { digest } }), handout),
);

/** The view with an `UnfetchedText` in place of each long text of a handout. */
export const withoutLongTexts = (view: View): View => ({
  ...view,
  handouts: Object.fromEntries(Object.entries(view.handouts).map(([id, handout]) => [id, shortened(handout)])),
});

/** By their digests. */
export const longTextsOf = (handouts: View['handouts']) =>
  new Map(Object.values(handouts).flatMap((handout) => longTextsIn(handout).map(({ digest, text }) => [digest, text])));

/** Where a view lacks a text, as the path of a patch. */
export const unfetchedIn = ({ handouts }: View) =>
  Object.values(handouts).flatMap((handout) =>
    textsOf(handout).flatMap(([field, text]) =>
      isObject(text) ? { path: `/handouts/${handout.id}/${field}`, ...(text as UnfetchedText) } : [],
    ),
  );

export function heldOf(view: View | undefined): Held {
  const sections = view ? partsOf(withoutLongTexts(view)) : [];
  return Object.fromEntries(
    sections.flatMap(([name, section]) => {
      const parts = isObject(section) ? partsOf(section) : undefined;
      return parts && parts.length <= MOST_HELD_PARTS ? [[name, parts.map(digestOfPart)]] : [];
    }),
  );
}

export function resumptionOf(view: View, held: Held): Resumption {
  const resumption: Resumption = {};
  for (const [name, section] of partsOf(withoutLongTexts(view))) {
    if (!isObject(section)) {
      resumption[name] = { value: section };
      continue;
    }
    const digests = held[name];
    const indexes = new Map(digests?.map((digest, index) => [digest, index]));
    const pieces = partsOf(section).map((part) => (digests && indexes.get(digestOfPart(part))) ?? part);
    if (pieces.length === digests?.length && pieces.every((piece, index) => piece === index)) continue;
    resumption[name] = Array.isArray(section) ? { items: pieces } : { fields: pieces };
  }
  return resumption;
}

/** `before` is the view that `heldOf` was given. What was held keeps its reference, and the texts that it had. */
export function resumed(before: View | undefined, resumption: Resumption): View {
  const view: Record<string, unknown> = { ...before };
  for (const [name, change] of Object.entries(resumption)) {
    const section = view[name];
    const held = isObject(section) ? partsOf(section) : [];
    const partOf = (piece: Piece) => {
      const part = typeof piece === 'number' ? held[piece] : piece;
      if (!part) throw new Error(`The resumption does not fit the view at ${name}.`);
      return part;
    };
    if ('items' in change) view[name] = change.items.map((piece) => partOf(piece)[1]);
    else view[name] = 'fields' in change ? Object.fromEntries(change.fields.map(partOf)) : change.value;
  }
  return view as unknown as View;
}
