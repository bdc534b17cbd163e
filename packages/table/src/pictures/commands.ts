import type { Id } from '@plotpoint/protocol';
import { limits, refuse, type Refused } from '@plotpoint/rules';
import { happens, noRoomFor, together, type Act, type Effects } from '../kernel/act';
import { countOf, keeping } from '../kernel/by-id';
import { pictureBytes, usesOf, type Upload } from './state';

const MB = 1024 * 1024;

/** How long an upload that nothing uses waits for the form that it was made in to be saved. */
const UNUSED_MS = 24 * 60 * 60 * 1000;

export function addingPicture({ table, seat, now }: Act, id: Id, { type, bytes }: Upload): Effects | Refused {
  if (bytes > limits.pictureBytes)
    return refuse('too-large', `A picture can be ${limits.pictureBytes / MB} MB at most.`, 'picture-too-large');
  const used = new Set(usesOf(table));
  const pictures = keeping(table.pictures, ({ at }, id) => used.has(id) || now - at < UNUSED_MS);
  if (countOf(pictures) >= limits.pictures) return noRoomFor('pictures', limits.pictures);
  if (pictureBytes({ pictures }) + bytes > limits.tablePictureBytes) {
    return noRoomFor('MB of pictures', limits.tablePictureBytes / MB);
  }
  const abandoned = Object.keys(table.pictures).filter((picture) => !pictures[picture]);
  return together(...abandoned.map((picture) => happens({ type: 'pictureDropped', picture })), {
    events: [{ type: 'pictureAdded', id, picture: { type, bytes, by: seat.id, at: now } }],
    created: id,
  });
}
