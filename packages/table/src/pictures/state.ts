import type { Handout, Id } from '@plotpoint/protocol';
import { playersReading } from '@plotpoint/protocol/notes';
import { stored } from '@plotpoint/protocol/schemas';
import { limits, refuse, type Refused } from '@plotpoint/rules';
import { z } from 'zod';
import type { Table } from '../assembly/table';
import type { Act } from '../kernel/act';
import { isGm, isIn, isOnOffer, viewerOf } from '../kernel/audience';
import { lookUp } from '../kernel/by-id';

export const pictureSchema = z.object({
  type: z.enum(['image/png', 'image/jpeg', 'image/webp', 'image/gif']),
  bytes: stored.whole(1, limits.pictureBytes),
  /** The seat that uploaded it. */
  by: stored.id,
  at: stored.time,
});

/** What the log knows of a picture. Its bytes are in the store. */
export type Picture = z.infer<typeof pictureSchema>;

export const pictureBytes = ({ pictures }: Pick<Table, 'pictures'>) =>
  Object.values(pictures).reduce((sum, { bytes }) => sum + bytes, 0);

export const picturesOf = ({ picture, pictures = [] }: Handout) => [
  ...new Set([...(picture ? [picture.id] : []), ...pictures]),
];

/** A picture that is embedded in the GM's part of a text stays the GM's. */
const showsPlayers = ({ picture, pictures, text }: Handout, id: Id) =>
  picture?.id === id || (pictures?.includes(id) && playersReading(text).pictures.includes(id));

export const usesOf = ({ handouts, characters }: Table) => [
  ...Object.values(handouts).flatMap(picturesOf),
  ...Object.values(characters).map(({ portrait }) => portrait),
];

/** A secret picture and a missing one get the same refusal. */
export function findPicture({ table, seat }: Pick<Act, 'table' | 'seat'>, id: Id): Picture | Refused {
  const picture = lookUp(table.pictures, id);
  const maySee =
    isGm(seat) ||
    picture?.by === seat.id ||
    Object.values(table.handouts).some((handout) => isIn(handout.audience, seat.id) && showsPlayers(handout, id)) ||
    Object.values(table.characters).some(
      (character) =>
        character.portrait === id &&
        (character.shown || character.known === true || (isOnOffer(character) && seat.role === 'player')),
    );
  return picture && maySee ? picture : refuse('not-found', 'This table has no such picture.', 'no-such-picture');
}

export const pictureFor = (table: Table, seat: Id, id: Id) => findPicture({ table, seat: viewerOf(table, seat) }, id);

export type Upload = Pick<Picture, 'type' | 'bytes'>;
