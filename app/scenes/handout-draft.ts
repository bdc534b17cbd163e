import { mergeText, type Keeping } from '@/notes/merge';
import { isText, type Fields, type HandoutView } from '@plotpoint/protocol';

export type Content = Pick<Fields<'saveHandout'>, 'kind' | 'title' | 'text' | 'gmText' | 'picture'>;

export interface HandoutDraft extends Content {
  revision?: number;
  /** What it was written over. A draft that version 1 of the pages kept has only the revision. */
  over?: Content;
}

export const BLANK: Content = { kind: 'scene', title: '', text: '' };

export const contentOf = ({ kind, title, text, gmText = '', picture }: Content) => ({
  kind,
  title,
  text,
  gmText,
  picture,
});

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export const isSameContent = (a: Pick<HandoutView, keyof Content>, b: Content) =>
  isSame(contentOf({ ...a, text: b.text, gmText: b.gmText }), contentOf(b)) &&
  isText(a.text, b.text) &&
  isText(a.gmText ?? '', b.gmText ?? '');

/** A draft with all that a co-GM has saved since it was begun. `clashes` has their side of what both have changed. */
export function mergedDraft(draft: HandoutDraft, current: HandoutDraft, keeping: Keeping = 'both') {
  const over = draft.over ?? (draft.revision === current.revision ? current : BLANK);
  const merged = mergeText(over.text, draft.text, current.text, keeping);
  const own = mergeText(over.gmText ?? '', draft.gmText ?? over.gmText ?? '', current.gmText ?? '', keeping);
  const clashes = [...merged.clashes, ...own.clashes].map(({ theirs }) =>
    theirs.trim() ? `“${theirs.trim()}”` : 'words taken out',
  );
  function pick<Key extends keyof Content>(key: Key, words: string) {
    if (isSame(draft[key], over[key])) return current[key];
    if (isSame(current[key], over[key]) || isSame(current[key], draft[key])) return draft[key];
    clashes.push(words);
    return keeping === 'theirs' ? current[key] : draft[key];
  }
  const content: Content = {
    kind: pick('kind', `a ${current.kind}`),
    title: pick('title', `the title “${current.title}”`),
    text: merged.text,
    gmText: own.text,
    picture: pick('picture', current.picture ? 'another picture' : 'no picture'),
  };
  return { content, clashes };
}
