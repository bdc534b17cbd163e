import { isRefused, limits, refuse } from '@plotpoint/rules';
import { addPicture, pictureFor } from '@plotpoint/table';
import { wholePictureType } from '../../files/pictures';
import { bytesOf } from '../body';
import { TABLE, type Route } from '../route';

export const pictureRoutes: Route[] = [
  {
    method: 'POST',
    path: `${TABLE}/pictures`,
    permission: 'player',
    async answer({ request, act, seat }) {
      const bytes = await bytesOf(request, limits.pictureBytes, 'picture');
      if (isRefused(bytes)) return bytes;
      const type = wholePictureType(bytes);
      if (isRefused(type)) return type;
      const done = await act(
        (table, context) => addPicture(table, seat.id, { type, bytes: bytes.length }, context),
        bytes,
      );
      return isRefused(done) ? done : { status: 201, body: done };
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/pictures/:picture`,
    permission: 'seat',
    async answer({ store, tableId, table, seat, param }) {
      const picture = pictureFor(table, seat.id, param('picture'));
      if (isRefused(picture)) return picture;
      const body = await store.picture(tableId, param('picture'));
      if (!body) return refuse('not-found', 'That picture has been deleted.', 'no-such-picture');
      // A picture never changes, and only the token that fetched it finds it in the browser's cache.
      const caching = { 'cache-control': 'private, max-age=31536000, immutable', vary: 'authorization' };
      return { headers: { 'content-type': picture.type, ...caching }, body };
    },
  },
];
