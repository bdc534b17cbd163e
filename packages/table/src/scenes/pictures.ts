import type { Id } from '@plotpoint/protocol';
import { limits, refuse, type Refused } from '@plotpoint/rules';
import { happens, isGm, noRoomFor, together, type Act, type Context, type Effects } from '../act';
import { countOf, keeping, lookUp } from '../by-id';
import { decideAs } from '../log/decision';
import type { Table } from '../table';
import { viewerOf } from '../view';
import type { Picture } from './events';
import { isHandedTo } from './view';

const MB = 1024 * 1024;

/** How long an upload that nothing uses waits for the form that it was made in to be saved. */
const UNUSED_MS = 24 * 60 * 60 * 1000;

export const pictureBytes = ({ pictures }: Pick<Table, 'pictures'>) =>
  Object.values(pictures).reduce((sum, { bytes }) => sum + bytes, 0);

const usesOf = ({ handouts, characters }: Table) => [
  ...Object.values(handouts).map(({ picture }) => picture?.id),
  ...Object.values(characters).map(({ portrait }) => portrait),
];

/** A secret picture and a missing one get the same refusal. */
export function findPicture({ table, seat }: Pick<Act, 'table' | 'seat'>, id: Id): Picture | Refused {
  const picture = lookUp(table.pictures, id);
  const maySee =
    isGm(seat) ||
    picture?.by === seat.id ||
    Object.values(table.handouts).some((handout) => handout.picture?.id === id && isHandedTo(handout, seat.id)) ||
    Object.values(table.characters).some(({ portrait, shown }) => portrait === id && shown);
  return picture && maySee ? picture : refuse('not-found', 'This table has no such picture.', 'no-such-picture');
}

export const pictureFor = (table: Table, seat: Id, id: Id) => findPicture({ table, seat: viewerOf(table, seat) }, id);

/** One use of a picture ends. If that was the last, its bytes go. */
export const releasing = (table: Table, picture: Id | undefined): Effects =>
  picture !== undefined && usesOf(table).filter((use) => use === picture).length === 1
    ? happens({ type: 'pictureDropped', picture })
    : {};

export const addPicture = (table: Table, by: Id, { type, bytes }: Pick<Picture, 'type' | 'bytes'>, context: Context) =>
  decideAs(table, by, context, ({ now, newId }) => {
    if (bytes > limits.pictureBytes)
      return refuse('too-large', `A picture can be ${limits.pictureBytes / MB} MB at most.`, 'picture-too-large');
    const used = new Set(usesOf(table));
    const pictures = keeping(table.pictures, ({ at }, id) => used.has(id) || now - at < UNUSED_MS);
    if (countOf(pictures) >= limits.pictures) return noRoomFor('pictures', limits.pictures);
    if (pictureBytes({ pictures }) + bytes > limits.tablePictureBytes) {
      return noRoomFor('MB of pictures', limits.tablePictureBytes / MB);
    }
    const id = newId();
    const abandoned = Object.keys(table.pictures).filter((picture) => !pictures[picture]);
    return together(...abandoned.map((picture) => happens({ type: 'pictureDropped', picture })), {
      events: [{ type: 'pictureAdded', id, picture: { type, bytes, by, at: now } }],
      created: id,
    });
  });
