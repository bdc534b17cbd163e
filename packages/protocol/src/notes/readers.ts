import { nameKey } from '@plotpoint/rules';
import type { Id } from '../schemas/fields';
import { escapedName, referencesIn, withReferences, type Reference } from './references';
import { withoutSecrets } from './secrets';

/** A link, under the key by which a page finds it in the text that its reader has. */
export interface Link {
  key: string;
  path: string[];
}

/** A note as one kind of reader gets it. */
export interface Reading {
  text: string;
  /** For the server alone, since a path may be a secret. */
  links: Link[];
  pictures: Id[];
}

/** In a table's cell a bar is escaped, and a page meets it without its backslash. */
export const linkKey = ({ typed }: Pick<Reference, 'typed'>) => typed.replaceAll('\\|', '|');

/** An embed that is not one of the table's pictures, or a link without words, has nothing to show but a file's name. */
export const isOnlyAName = ({ isEmbed, picture, words }: Reference) => (isEmbed ? picture === undefined : words === '');

export const picturesIn = (text: string): Id[] => [
  ...new Set(referencesIn(text).flatMap(({ picture }) => picture ?? [])),
];

export function gmReading(text: string): Reading {
  const links = referencesIn(text).map((reference) => ({ key: linkKey(reference), path: reference.path }));
  return { text, links, pictures: picturesIn(text) };
}

const EMPTY_COMMENT = '<!---->';

/**
 * Secrets are out, and a link is its words alone: `[[the ferryman]]`. The same words again are numbered, as in
 * `[[the ferryman#2]]`, whether or not they lead elsewhere.
 */
export function playersReading(note: string): Reading {
  const links: Link[] = [];
  const counts = new Map<string, number>();
  const bare = withoutSecrets(note);
  const linked = withReferences(bare, (reference) => {
    if (isOnlyAName(reference)) return EMPTY_COMMENT;
    if (reference.isEmbed) return reference.typed;
    const words = escapedName(reference.words.replace(/\\?\|/g, '¦'));
    const count = (counts.get(words) ?? 0) + 1;
    counts.set(words, count);
    const key = `[[${words}${count > 1 ? `#${count}` : ''}]]`;
    links.push({ key, path: reference.path });
    return key;
  });
  const text = linked === bare ? bare : withoutSecrets(linked);
  return { text, links, pictures: picturesIn(text) };
}

export const playersText = (note: string) => playersReading(note).text;

export interface LinkTarget {
  kind: 'handout' | 'character';
  id: Id;
}

export type Links = Record<string, LinkTarget>;

/** Something that a link can lead to, by its title or its name. */
export interface Linkable extends LinkTarget {
  name: string;
  chapter?: string;
}

const lastFolderOf = (chapter = '') => nameKey(chapter.slice(chapter.lastIndexOf('/') + 1));

/**
 * Leads links to these things and to no others. Of namesakes, it takes the one in the chapter that the link names, then
 * the one in the note's own chapter, then the first.
 */
export function linkerAmong(things: readonly Linkable[]) {
  const byName = new Map<string, Linkable[]>();
  for (const thing of things) {
    const key = nameKey(thing.name);
    byName.set(key, [...(byName.get(key) ?? []), thing]);
  }
  function find(path: string[], chapter: string | undefined) {
    const namesakes = byName.get(nameKey(path.at(-1) ?? '')) ?? [];
    const folder = path.at(-2);
    if (namesakes.length < 2) return namesakes[0];
    const named = (isIn: (chapter: string, folder: string) => boolean) =>
      folder === undefined ? undefined : namesakes.find((each) => isIn(each.chapter ?? '', folder));
    return (
      named((chapter, folder) => chapter === folder) ??
      named((chapter, folder) => lastFolderOf(chapter) === nameKey(folder)) ??
      namesakes.find((each) => each.chapter === chapter) ??
      namesakes[0]
    );
  }
  return (links: readonly Link[], chapter?: string): Links | undefined => {
    const found = links.flatMap(({ key, path }) => {
      const thing = find(path, chapter);
      return thing ? [[key, { kind: thing.kind, id: thing.id }] as const] : [];
    });
    return found.length > 0 ? Object.fromEntries(found) : undefined;
  };
}
