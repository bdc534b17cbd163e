import { figure, isRefused, limits, quoted, refuse, type Refused } from '@plotpoint/rules';
import { encodingOf, openFile, readJsonFile } from '@plotpoint/rules/schemas';
import { adventureSchema, noRemarks } from '@plotpoint/table';
import { pictureTypeOf } from '../files/pictures';
import { fromNotes, isNoteName } from './notes';
import { excessIn, pictureOf, type Upload } from './upload';
import { filesOf } from './zip';

/** Every value but the first follows one of these marks, and base64 has none of them. */
function hasTooManyValues(bytes: Buffer) {
  let count = 0;
  for (const mark of Buffer.from('[{,')) {
    for (let at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1)) {
      if (++count > limits.adventureValues) return true;
    }
  }
  return false;
}

function fromAdventureFile(bytes: Buffer): Upload | Refused {
  if (hasTooManyValues(bytes)) {
    const limit = `${figure(limits.adventureValues)} commas and opening brackets`;
    return refuse('too-large', `An adventure file can hold ${limit} at most. Export one chapter at a time.`, 'too-big');
  }
  const open = (json: unknown) => openFile('adventure', adventureSchema, json, () => () => true);
  const file = readJsonFile(bytes, open, limits.adventureBytes);
  if (isRefused(file)) return file;
  const { pictures, ...adventure } = file;
  const excess = excessIn(adventure.scenes.flatMap(({ text, gmText = '' }) => [text, gmText]));
  if (excess) return excess;
  const upload: Upload = { adventure, pictures: new Map(), remarks: noRemarks() };
  for (const { id, base64 } of pictures) {
    const picture = pictureOf(Buffer.from(base64, 'base64'));
    if (isRefused(picture)) upload.remarks.leftOut.push({ name: `The picture ${id}`, why: picture.refusal.message });
    else upload.pictures.set(id, picture);
  }
  return upload;
}

const isZipName = (name: string) => /\.zip$/i.test(name);

/** How much of a body with this name is worth reading, and what to call it. */
export const limitFor = (name: string): [bytes: number, subject: string] =>
  isZipName(name)
    ? [limits.zipBytes, 'zip']
    : isNoteName(name)
      ? [limits.fileBytes, 'note']
      : [limits.adventureBytes, 'file'];

const OTHER_KINDS =
  /\.(?:pdf|docx?|odt|rtf|pages|html?|canvas|csv|xlsx?|png|jpe?g|webp|gif|svg|7z|rar|tar|t?gz|plotpoint)$/i;

/** Tells an adventure file, a zip and a note apart by what they start with, and by their name where that could mislead. */
export async function readUpload(bytes: Buffer, typedName: string): Promise<Upload | Refused> {
  const name = typedName.normalize().split(/[/\\]/).at(-1) ?? '';
  const start = new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, 1024)).trimStart();
  if (OTHER_KINDS.test(name) || start.startsWith('%PDF-') || !isRefused(pictureTypeOf(bytes))) {
    const kinds = 'a note in Markdown, a zip of notes and pictures, or an adventure file';
    return refuse('invalid', `${name ? quoted(name) : 'This'} is not ${kinds}.`, 'wrong-format');
  }
  if (isZipName(name) || /^504b(?:0304|0506|0708)/.test(bytes.toString('hex', 0, 4))) {
    const files = await filesOf(bytes);
    return isRefused(files) ? files : fromNotes(files);
  }
  // An adventure file read as a note would put all its secrets into the players' text.
  const isJson = isNoteName(name) ? /^\{\s*"format"/.test(start) : /\.json$/i.test(name) || /^\{\s*"/.test(start);
  if (isJson) return fromAdventureFile(bytes);
  return fromNotes([
    { path: [isNoteName(name) ? name : `${name}.md`], size: bytes.length, read: () => Promise.resolve(bytes) },
  ]);
}
