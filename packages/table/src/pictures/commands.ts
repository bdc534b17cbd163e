import type { Id } from '@plotpoint/protocol';
import { limits, refuse, type Refused } from '@plotpoint/rules';
import { happens, noRoomFor, together, type Act, type Effects } from '../kernel/act';
import { countOf, keeping } from '../kernel/by-id';
import { pictureBytes, usesOf, type Upload } from './state';

const MB = 1024 * 1024;

/** How long an upload that nothing uses waits for the form that it was made in to be saved. */
const UNUSED_MS = 24 * 60 * 60 * 1000;

export function addingPictures({ table, seat, now }: Act, uploads: (Upload & { id: Id })[]): Effects | Refused {
  if (uploads.some(({ bytes }) => bytes > limits.pictureBytes))
    return refuse('too-large', `A picture can be ${limits.pictureBytes / MB} MB at most.`, 'picture-too-large');
  const used = new Set(usesOf(table));
  const pictures = keeping(table.pictures, ({ at }, id) => used.has(id) || now - at < UNUSED_MS);
  if (countOf(pictures) + uploads.length > limits.pictures) return noRoomFor('pictures', limits.pictures);
  if (uploads.reduce((sum, { bytes }) => sum + bytes, pictureBytes({ pictures })) > limits.tablePictureBytes) {
    return noRoomFor('MB of pictures', limits.tablePictureBytes / MB);
  }
  const abandoned = Object.keys(table.pictures).filter((picture) => !pictures[picture]);
  return together(...abandoned.map((picture) => happens({ type: 'pictureDropped', picture })), {
    events: uploads.map(({ id, type, bytes }) => ({
      type: 'pictureAdded',
      id,
      picture: { type, bytes, by: seat.id, at: now },
    })),
    created: uploads[0]?.id,
  });
}

export const addingPicture = (act: Act, id: Id, upload: Upload) => addingPictures(act, [{ ...upload, id }]);
