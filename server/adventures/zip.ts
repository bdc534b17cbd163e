import { figure, isRefused, limits, refuse, type Refused } from '@plotpoint/rules';
import { Uint8ArrayReader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-native.js';

/** A file that someone put into a zip, or sent by itself. */
export interface Packed {
  /** Its folders and then its name. */
  path: string[];
  size: number;
  /** The zip does not say which alphabet its name is in. */
  isNameGuessed?: boolean;
  read: () => Promise<Buffer | Refused>;
}

export const megabytes = (bytes: number) => `${figure(bytes / 2 ** 20)} MB`;

const tooLarge = (message: string, reason: string) =>
  refuse('too-large', `${message} Zip one folder of notes at a time.`, reason);

const DAMAGED = refuse('invalid', 'The zip is damaged or cut short. Make it again.', 'zip-damaged');
const LOCKED = refuse('invalid', 'The zip has a password. Make it again without one.', 'zip-encrypted');
const UNUSUAL = refuse(
  'invalid',
  'The zip is not packed with Deflate, the usual method. Make it again with that.',
  'zip-method',
);

const LONGEST_PATH = 1_000;
const [STORED, DEFLATED] = [0, 8];

/** What a system or an editor keeps for itself, such as .DS_Store and .obsidian. */
const isLitter = (step: string) => /^(?:\.(?!\.$)|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i.test(step);

/** No name ever reaches a disk, so one that leads out of its folder is only a name. */
const pathOf = ({ filename }: FileEntry) =>
  filename
    .normalize()
    .split(/[/\\]/)
    .filter((step) => !/^\.{0,2}$/.test(step));

/** The library stops at the size that the zip declares, which is what the limit was checked against. */
async function unpacked(entry: FileEntry) {
  if (entry.encrypted) return LOCKED;
  if (![STORED, DEFLATED].includes(entry.compressionMethod)) return UNUSUAL;
  try {
    return Buffer.from(await entry.arrayBuffer());
  } catch {
    return DAMAGED;
  }
}

async function entriesOf(zip: Buffer): Promise<FileEntry[] | Refused> {
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(zip)), {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: 'tolerant',
  });
  const files: FileEntry[] = [];
  let [count, size] = [0, 0];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      size += entry.uncompressedSize;
      if (++count > limits.zipFiles) {
        return tooLarge(`A zip can hold ${figure(limits.zipFiles)} files and folders at most.`, 'zip-too-many-files');
      }
      if (size > limits.unpackedBytes) {
        return tooLarge(`A zip can unpack to ${megabytes(limits.unpackedBytes)} at most.`, 'zip-unpacks-too-large');
      }
      if (entry.filename.length > LONGEST_PATH) {
        return refuse(
          'too-large',
          `A path in a zip can be ${figure(LONGEST_PATH)} characters at most.`,
          'zip-path-too-long',
        );
      }
      if (!entry.directory && !entry.filename.endsWith('\\')) files.push(entry);
    }
  } catch {
    return DAMAGED;
  }
  return files;
}

/** The files of a zip, none of them unpacked yet. */
export async function filesOf(zip: Buffer): Promise<Packed[] | Refused> {
  if (zip.length > limits.zipBytes) {
    return tooLarge(`A zip can be ${megabytes(limits.zipBytes)} at most.`, 'body-too-large');
  }
  const entries = await entriesOf(zip);
  if (isRefused(entries)) return entries;
  return entries
    .map((entry) => ({
      path: pathOf(entry),
      size: entry.uncompressedSize,
      isNameGuessed: !entry.filenameUTF8 && /[^ -~]/.test(entry.filename),
      read: () => unpacked(entry),
    }))
    .filter(({ path }) => path.length > 0 && !path.some(isLitter));
}
