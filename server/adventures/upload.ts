import type { Id } from '@plotpoint/protocol';
import { figure, isRefused, limits, refuse, type Refused } from '@plotpoint/rules';
import type { Adventure, Remarks } from '@plotpoint/table';
import { wholePictureType } from '../files/pictures';
import { newId } from '../rooms/secrets';
import { megabytes } from './zip';

interface Picture {
  /** What it will be stored under. */
  id: Id;
  type: Exclude<ReturnType<typeof wholePictureType>, Refused>;
  bytes: number;
  content: Buffer;
}

/** What came of reading a file, before any table is asked. */
export interface Upload {
  adventure: Adventure;
  /** By the ids that the adventure knows them by. */
  pictures: Map<string, Picture>;
  remarks: Remarks;
}

export const PICTURE_TOO_LARGE = refuse(
  'too-large',
  `A picture can be ${megabytes(limits.pictureBytes)} at most.`,
  'picture-too-large',
);

export function pictureOf(content: Buffer): Picture | Refused {
  if (content.length > limits.pictureBytes) return PICTURE_TOO_LARGE;
  const type = wholePictureType(content);
  return isRefused(type) ? type : { id: newId(), type, bytes: content.length, content };
}

const costly = [
  ['links', /\[\[(?!\[)|\]\(/g, limits.importedLinks],
  ['lines', /\r\n?|\n/g, limits.importedLines],
] as const;

/** Reading a text takes time for each link and each line. Counting their marks first takes next to none. */
export function excessIn(texts: string[]): Refused | undefined {
  for (const [things, mark, limit] of costly) {
    let count = 0;
    if (texts.some((text) => (count += text.match(mark)?.length ?? 0) > limit)) {
      const message = `One import can have ${figure(limit)} ${things} at most. Bring it in a part at a time.`;
      return refuse('too-large', message, `too-many-${things}`);
    }
  }
  return undefined;
}
