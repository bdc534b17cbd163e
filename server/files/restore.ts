import { setImmediate } from 'node:timers/promises';
import { GM_NOTE, SHARED_NOTE } from '@plotpoint/protocol';
import { idSchema } from '@plotpoint/protocol/schemas';
import { figure, isRefused, refuse, type Refused } from '@plotpoint/rules';
import { encodingOf } from '@plotpoint/rules/schemas';
import { blankTable, readEntryOfBackup, readNote, replay, type Table } from '@plotpoint/table';
import { z } from 'zod';
import { STORAGE_FULL } from '../refusals';
import { ENTRIES_A_TURN } from '../rooms/entries';
import type { Draft } from '../store/draft';
import { PAGE_ENTRIES, type Write } from '../store/store';
import { BACKUP_FORMAT, BACKUP_VERSION, checksum } from './backup';
import { pictureTypeOf } from './pictures';

/** Room for the largest entry: the end of an evening with every check open on every character, in the longest words. */
const LONGEST_LINE_MB = 256;
/** Enough to tell the encoding by. */
const FIRST_BYTES = 4;

/** The lines of a text file as it arrives, in UTF-8 or UTF-16. If something is wrong, the last item is a refusal. */
async function* linesOf(chunks: AsyncIterable<Buffer | Refused>): AsyncGenerator<string | Refused> {
  let decoder: TextDecoder | undefined;
  let held = Buffer.alloc(0);
  let line = '';
  for await (const chunk of chunks) {
    if (isRefused(chunk)) {
      yield chunk;
      return;
    }
    held = Buffer.concat([held, chunk]);
    if (!decoder && held.length < FIRST_BYTES) continue;
    decoder ??= new TextDecoder(encodingOf(held), { fatal: true });
    let pieces: string[];
    try {
      pieces = decoder.decode(held, { stream: true }).split(/\r\n?|\n/);
    } catch {
      yield refuse(
        'invalid',
        'This is not a Plotpoint backup, or it is damaged: it is not text in UTF-8.',
        'bad-backup',
      );
      return;
    }
    held = Buffer.alloc(0);
    line += pieces.shift() ?? '';
    for (const piece of pieces) {
      yield line;
      line = piece;
    }
    if (line.length > LONGEST_LINE_MB * 2 ** 20) {
      yield refuse('too-large', `A line of the backup is over the limit of ${LONGEST_LINE_MB} MB.`, 'backup-too-large');
      return;
    }
  }
  yield line + held.toString();
}

const headerSchema = z.object({ format: z.literal(BACKUP_FORMAT), version: z.int().min(1) });
const partSchema = z.union([
  z.object({ entry: z.looseObject({}) }),
  z.object({ note: z.string(), value: z.string() }),
  z.object({ picture: idSchema, base64: z.string() }),
  z.object({ sha256: z.string() }),
]);

const invalid = (message: string) => refuse('invalid', message, 'bad-backup');
const NOT_A_BACKUP = `This is not a Plotpoint backup: its first line does not have the format “${BACKUP_FORMAT}”.`;

/** Twice what the largest entry has. Parsing a long line of nothing but small values would exhaust the memory. */
const MOST_VALUES = 6_000_000;

/** Counts the commas and opening brackets outside strings. */
function hasTooManyValues(line: string) {
  if (line.length <= MOST_VALUES) return false;
  let values = 0;
  let isInString = false;
  for (let index = 0; index < line.length && values <= MOST_VALUES; index++) {
    const mark = line[index];
    if (mark === '\\') index++;
    else if (mark === '"') isInString = !isInString;
    else if (!isInString && (mark === ',' || mark === '[' || mark === '{')) values++;
  }
  return values > MOST_VALUES;
}

function jsonOrNothing(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Checks a backup line by line, and says what to store for each. Nobody vouches for what is in it. */
class BackupReader {
  #table = blankTable;
  #stage: 'header' | 'entries' | 'enclosures' | 'ended' = 'header';
  #number = 0;
  readonly #sum = checksum();
  readonly #enclosed = new Set<string>();

  read(line: string): Write | Refused {
    if (line.trim() === '') return {};
    this.#number++;
    if (hasTooManyValues(line)) {
      const limit = `the limit of ${figure(MOST_VALUES)} values`;
      return refuse('too-large', `Line ${figure(this.#number)} of the backup is over ${limit}.`, 'backup-too-large');
    }
    const json = jsonOrNothing(line);
    if (this.#stage === 'header') return this.#readHeader(json);
    const write = this.#readPart(json);
    if (!isRefused(write)) return write;
    return invalid(`The backup is damaged or cut short at line ${figure(this.#number)}. ${write.refusal.message}`);
  }

  /** The table, if the file was whole. */
  finish(): Table | Refused {
    if (this.#stage === 'header') return invalid('The file is empty.');
    if (this.#stage !== 'ended')
      return invalid(`The backup is cut short: it stops after line ${figure(this.#number)}.`);
    return this.#table.length > 0 ? this.#table : invalid('The backup holds no table.');
  }

  #readHeader(json: unknown): Write | Refused {
    const { data: header } = headerSchema.safeParse(json);
    if (!header) return invalid(NOT_A_BACKUP);
    if (header.version > BACKUP_VERSION) {
      const versions = `version ${header.version}, and this Plotpoint reads up to version ${BACKUP_VERSION}`;
      return invalid(`This backup has ${versions}. Upgrade Plotpoint to open it.`);
    }
    this.#sum.add(JSON.stringify(json));
    this.#stage = 'entries';
    return {};
  }

  #readPart(json: unknown): Write | Refused {
    if (this.#stage === 'ended') return invalid('It comes after the backup’s last line.');
    const { data: part } = partSchema.safeParse(json);
    if (!part) return invalid(json === undefined ? 'It is not JSON.' : 'It is not an entry, a note or a picture.');
    if ('sha256' in part) {
      this.#stage = 'ended';
      return part.sha256 === this.#sum.digest() ? {} : invalid('Its checksum shows that the file was changed.');
    }
    const write = 'entry' in part ? this.#readEntry(part.entry) : this.#readEnclosure(part);
    if (!isRefused(write)) this.#sum.add(JSON.stringify(json));
    return write;
  }

  #readEntry(json: unknown): Write | Refused {
    if (this.#stage !== 'entries') return invalid('An entry comes after the notes or pictures.');
    const entry = readEntryOfBackup(json);
    if (isRefused(entry)) return entry;
    const table = replay(this.#table, entry);
    if (isRefused(table)) return table;
    this.#table = table;
    return { entries: [JSON.stringify(entry)] };
  }

  #readEnclosure(part: { note: string; value: string } | { picture: string; base64: string }): Write | Refused {
    this.#stage = 'enclosures';
    const key = 'note' in part ? part.note : part.picture;
    if (this.#enclosed.has(key)) return invalid('It repeats an earlier note or picture.');
    this.#enclosed.add(key);

    if ('note' in part) {
      const id = readNote(part.note, part.value);
      if (isRefused(id)) return id;
      const belongs = id === SHARED_NOTE || id === GM_NOTE || id in this.#table.characters;
      return belongs ? { records: { [key]: part.value } } : invalid('It is a note of a character that is not there.');
    }
    const bytes = Buffer.from(part.base64, 'base64');
    // Not `wholePictureType`: a picture that a table holds is restored as it is.
    const type = pictureTypeOf(bytes);
    if (isRefused(type)) return type;
    const expected = this.#table.pictures[key];
    const fits = expected?.type === type && expected.bytes === bytes.length;
    return fits ? { pictures: { [key]: bytes } } : invalid('It is not the picture that the table’s history describes.');
  }
}

const BATCH_BYTES = 2 ** 20;

/** Writes a backup into a draft as it streams in, and gives its table if all of it is sound. */
export async function restore(
  draft: Draft,
  storageBytes: number,
  chunks: AsyncIterable<Buffer | Refused>,
): Promise<Table | Refused> {
  const reader = new BackupReader();
  const held = { restore: 0, pictures: 0 };
  let batch = { entries: [] as string[], bytes: 0 };

  async function flush({ records, pictures }: Write = {}) {
    const { entries, bytes } = batch;
    batch = { entries: [], bytes: 0 };
    held.restore += bytes;
    for (const picture of Object.values(pictures ?? {})) held.pictures += picture?.length ?? 0;
    const hasRoom =
      (await draft.reserve('restore', held.restore, storageBytes)) &&
      (!pictures || (await draft.reserve('pictures', held.pictures, storageBytes)));
    if (hasRoom) await draft.add({ entries, records, pictures });
    return hasRoom;
  }

  for await (const line of linesOf(chunks)) {
    const write = isRefused(line) ? line : reader.read(line);
    if (isRefused(write)) return write;
    const { entries = [], records, pictures } = write;
    if (batch.entries.push(...entries) % ENTRIES_A_TURN === 0) await setImmediate();
    for (const text of [...entries, ...Object.values(records ?? {})]) batch.bytes += Buffer.byteLength(text ?? '');
    const isDue = Boolean(records ?? pictures) || batch.entries.length >= PAGE_ENTRIES || batch.bytes >= BATCH_BYTES;
    if (isDue && !(await flush(write))) return STORAGE_FULL;
  }
  const table = reader.finish();
  return isRefused(table) || (await flush()) ? table : STORAGE_FULL;
}
