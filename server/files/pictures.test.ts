import { isRefused } from '@plotpoint/rules';
import { expect, test } from 'vitest';
import { PICTURES } from '../testing/pictures';
import { wholePictureType } from './pictures';

const [, , jpeg] = PICTURES[1];
/** As a camera saves it: a whole small picture inside the first segment. */
const withThumbnail = Buffer.concat([
  Buffer.from([0xff, 0xd8, 0xff, 0xe1, (jpeg.length + 2) >> 8, (jpeg.length + 2) & 0xff]),
  jpeg,
  jpeg.subarray(2),
]);

test.each([...PICTURES, ['a JPEG with a thumbnail', 'image/jpeg', withThumbnail] as const])(
  '%s is taken whole or with more after it, and refused wherever it is cut',
  (_, type, bytes) => {
    expect(wholePictureType(bytes)).toBe(type);
    expect(wholePictureType(Buffer.concat([bytes, Buffer.from('and a film')]))).toBe(type);
    const cuts = Array.from(bytes.keys(), (length) => wholePictureType(bytes.subarray(0, length)));
    expect(cuts.filter((cut) => !isRefused(cut))).toEqual([]);
    expect(cuts.at(-1)).toMatchObject({ refusal: { reason: 'picture-cut-short' } });
  },
);
