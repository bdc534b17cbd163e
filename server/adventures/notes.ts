import { setImmediate } from 'node:timers/promises';
import {
  escapedName,
  isOnlyAName,
  partsOf,
  playersText,
  referencesIn,
  withReferences,
  type Reference,
} from '@plotpoint/protocol/notes';
import { figure, isRefused, lengthOf, limits, nameKey, quoted, refuse, type Refused } from '@plotpoint/rules';
import { textOfFile } from '@plotpoint/rules/schemas';
import { noRemarks, pictureId, type Adventure, type Remarks } from '@plotpoint/table';
import { split } from './split';
import { excessIn, PICTURE_TOO_LARGE, pictureOf, type Upload } from './upload';
import { megabytes, type Packed } from './zip';

const NOTE = /\.(?:md|markdown|txt)$/i;
const PICTURE = /\.(?:png|jpe?g|webp|gif)$/i;

export const isNoteName = (name: string) => NOTE.test(name);

const nameOf = ({ path }: Packed) => path.at(-1) ?? '';
const placeOf = ({ path }: Packed) => path.join('/');

/** Notion ends every name with an id. */
const tidied = (name: string) =>
  name
    .replace(/ [\da-f]{32}$/, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

function fitted(name: string, ending = '') {
  const room = limits.nameLength - lengthOf(ending);
  return (
    (lengthOf(name) > room
      ? `${Array.from(name)
          .slice(0, room - 1)
          .join('')
          .trimEnd()}…`
      : name) + ending
  );
}

/** A title is shown to players, so it comes from their text. */
const headingOf = (text: string) =>
  tidied(
    withReferences(
      /^#{1,6} (.*)/m.exec(playersText(text.slice(0, limits.noteLength)))?.[1] ?? '',
      ({ words }) => words,
    ).replace(/[*`\\]/g, ''),
  );

interface Note {
  file: Packed;
  text: string;
  title: string;
  chapter?: string;
}

async function textOf(file: Packed): Promise<string | Refused> {
  if (file.size > limits.fileBytes) {
    return refuse('too-large', `A note can be ${megabytes(limits.fileBytes)} at most.`, 'file-too-large');
  }
  const bytes = await file.read();
  const text = isRefused(bytes) ? bytes : textOfFile(bytes);
  if (isRefused(text)) return text;
  if (text.includes('\0')) return refuse('invalid', 'The file is not text: it has a NUL character.', 'not-text');
  if (text.trim() === '') return refuse('invalid', 'The file is empty.', 'file-empty');
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

function isHandout({ file, text }: Note) {
  const [first] = partsOf(text);
  const frontMatter = first?.secret && first.kind === 'front-matter' ? first.body : '';
  return /^(?:type|kind): *["']?handout\b/im.test(frontMatter) || /^handouts?$/i.test(file.path.at(-2) ?? '');
}

const keyOf = (path: string[]) => nameKey(path.join('/').replace(NOTE, ''));

/** The path that these steps come to, with every `.` and `..` walked. */
function walked(steps: string[]) {
  const path: string[] = [];
  for (const step of steps) {
    if (step === '..') path.pop();
    else if (step !== '.' && step !== '') path.push(step);
  }
  return path;
}

/**
 * Looks for a reference's file from its note's folder, from the top, in a folder beside the note, in any folder of the
 * name that it gives, and then anywhere.
 */
function finderAmong(files: Packed[]) {
  const indexBy = (part: (path: string[]) => string[]) =>
    new Map(files.toReversed().map((file) => [keyOf(part(file.path)), file]));
  const byPath = indexBy((path) => path);
  const byOuterFolder = indexBy((path) => path.toSpliced(-2, 1));
  const byFolder = indexBy((path) => path.slice(-2));
  const byName = indexBy((path) => path.slice(-1));
  return ({ path }: Reference, from: Packed) => {
    const named = path.length > 0 ? byName.get(keyOf(path.slice(-1))) : undefined;
    if (!named) return undefined;
    const near = keyOf(walked([...from.path.slice(0, -1), ...path]));
    return (
      byPath.get(near) ??
      byPath.get(keyOf(walked(path))) ??
      byOuterFolder.get(near) ??
      byFolder.get(keyOf(path.slice(-2))) ??
      named
    );
  };
}

const inReadingOrder = new Intl.Collator('en', { numeric: true });

/** Notes at the top come first, and a folder's own before those of the folders in it. */
const byPlace = (a: Packed, b: Packed) =>
  inReadingOrder.compare(a.path.slice(0, -1).join('/'), b.path.slice(0, -1).join('/')) ||
  inReadingOrder.compare(nameOf(a).replace(NOTE, ''), nameOf(b).replace(NOTE, ''));

const TOO_MANY = refuse(
  'too-large',
  `These notes are more than the ${figure(limits.handouts)} scenes and handouts that a table has room for. Zip one folder of notes at a time.`,
  'table-full',
);

/** A fault of the zip itself ends the import. Any other leaves one file out. */
const isFatal = ({ refusal }: Refused) => refusal.reason.startsWith('zip-');

async function notesAmong(files: Packed[], { leftOut, changed }: Remarks): Promise<Note[] | Refused> {
  const notes: Note[] = [];
  let length = 0;
  if (files.filter(({ size }) => size > 0).length > limits.handouts) return TOO_MANY;
  for (const file of files.toSorted(byPlace)) {
    const text = await textOf(file);
    if (isRefused(text)) {
      if (isFatal(text) || files.length === 1) return text;
      leftOut.push({ name: placeOf(file), why: text.refusal.message });
      continue;
    }
    length += lengthOf(text);
    if (length > limits.handouts * limits.noteLength) return TOO_MANY;
    const name = tidied(nameOf(file).replace(NOTE, '')) || headingOf(text) || 'Untitled note';
    const folders = tidied(file.path.slice(0, -1).map(tidied).join(' / '));
    const title = fitted(name);
    if (title !== name)
      changed.push({ name: placeOf(file), why: `Its title was cut to ${limits.nameLength} characters.` });
    if (file.isNameGuessed) {
      const why = 'The zip does not say which alphabet this name is in, so it was read as Western. Check its title.';
      changed.push({ name: placeOf(file), why });
    }
    // The innermost folder is what tells chapters apart.
    const chapter = lengthOf(folders) > limits.nameLength ? fitted(tidied(file.path.at(-2) ?? '')) : folders;
    notes.push({ file, text, title, chapter: chapter || undefined });
  }
  return excessIn(notes.map(({ text }) => text)) ?? notes;
}

/** `![[mill.png|300]]` gives a width, and `![[mill.png]]` a name that may be a secret. */
const altOf = ({ words, path }: Reference) =>
  /^\d+(?:x\d+)?$/.test(words) || nameKey(words) === nameKey(path.at(-1) ?? '') ? '' : words.replace(/[[\]|]/g, ' ');

function scenesOf(note: Note, text: string): Adventure['scenes'] {
  const kind = isHandout(note) ? 'handout' : 'scene';
  return split(text, limits.noteLength).map((piece, index) => ({
    kind,
    title: index === 0 ? note.title : fitted(note.title, ` (${index + 1})`),
    chapter: note.chapter,
    ...(piece.isSecret ? { text: '', gmText: piece.text } : { text: piece.text }),
  }));
}

/** A folder around all the others is what was zipped, and no chapter. One that holds all the notes itself is one. */
function unwrapped(files: Packed[]) {
  const isWrapped =
    files.every(({ path }) => path.length > 1 && path[0] === files[0]?.path[0]) &&
    files.some((file) => file.path.length > 2 && isNoteName(nameOf(file)));
  return isWrapped ? files.map((file) => ({ ...file, path: file.path.slice(1) })) : files;
}

/** Rewriting a reference that opens or closes a comment would move the border of a secret. */
const touchesComment = ({ typed }: Reference) => /%%|<!--|-->/.test(typed);

/** Makes a scene of each note, and brings the pictures that they embed. */
export async function fromNotes(packed: Packed[]): Promise<Upload | Refused> {
  const files = unwrapped(packed);
  const remarks = noRemarks();
  const { leftOut, changed } = remarks;
  const noteFiles = files.filter((file) => isNoteName(nameOf(file)));
  const notes = await notesAmong(noteFiles, remarks);
  if (isRefused(notes)) return notes;
  if (notes.length === 0) {
    const why = leftOut[0]
      ? `${quoted(leftOut[0].name)}: ${leftOut[0].why}`
      : 'A note is a file whose name ends in .md or .txt.';
    return refuse('invalid', `The zip has no note that can be read. ${why}`, 'no-notes');
  }

  const find = finderAmong(files);
  const noteIn = new Map(notes.map((note) => [note.file, note]));
  const pictures: Upload['pictures'] = new Map();
  const pictureIds = new Map<Packed, string | undefined>();
  const scenes: Adventure['scenes'] = [];
  for (const note of notes) {
    const told = new Set<string>();
    for (const reference of referencesIn(note.text)) {
      const [file, name] = [find(reference, note.file), reference.path.at(-1)];
      if (!reference.isEmbed || name === undefined || told.has(name)) continue;
      if (!file) leftOut.push({ name, why: `${quoted(note.title)} embeds it, but it was not among the files.` });
      else if (noteIn.has(file)) {
        changed.push({
          name: placeOf(note.file),
          why: `It embeds the note ${quoted(name)}, which became a link that only you see.`,
        });
      } else if (PICTURE.test(nameOf(file)) && !pictureIds.has(file)) {
        const bytes = file.size > limits.pictureBytes ? PICTURE_TOO_LARGE : await file.read();
        if (isRefused(bytes) && isFatal(bytes)) return bytes;
        const picture = isRefused(bytes) ? bytes : pictureOf(bytes);
        const id = pictureId(pictures.size + 1);
        pictureIds.set(file, isRefused(picture) ? undefined : id);
        if (isRefused(picture)) leftOut.push({ name: placeOf(file), why: picture.refusal.message });
        else pictures.set(id, picture);
      }
      if (!file || noteIn.has(file)) told.add(name);
    }

    const text = withReferences(note.text, (reference) => {
      if (touchesComment(reference)) return reference.typed;
      const file = find(reference, note.file);
      const [picture, target] = [file && pictureIds.get(file), file && noteIn.get(file)];
      if (picture !== undefined && reference.isEmbed) return `![${altOf(reference)}](picture:${picture})`;
      if (!target || nameKey(target.title) === nameKey(reference.path.at(-1) ?? '')) return reference.typed;
      const title = escapedName(target.title);
      return isOnlyAName(reference) ? `![[${title}]]` : `[[${title}\\|${reference.words}]]`;
    });
    const parts = scenesOf(note, text);
    if (parts.length > 1) {
      const why = `It is over ${figure(limits.noteLength)} characters, so it was split into ${parts.length} parts.`;
      changed.push({ name: placeOf(note.file), why });
    }
    if (scenes.push(...parts) > limits.handouts) return TOO_MANY;
    await setImmediate();
  }

  for (const file of files) {
    if (isNoteName(nameOf(file)) || pictureIds.has(file)) continue;
    const why = PICTURE.test(nameOf(file))
      ? 'No note embeds this picture.'
      : 'Only notes in Markdown and pictures in PNG, JPEG, WebP or GIF are taken from a zip.';
    leftOut.push({ name: placeOf(file), why });
  }
  return { adventure: { scenes, characters: [], calls: [], contests: [] }, pictures, remarks };
}
