import { isRefused, refuse } from '@plotpoint/rules';

// Each of these steps from part to part of a file, and says whether it came to the format's last part. What follows
// that is let be: phones put a film or a depth map there.

function pngEnds(bytes: Buffer) {
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    if (bytes.toString('latin1', at + 4, at + 8) === 'IEND') return true;
  }
  return false;
}

/** A segment is skipped by its length, since a thumbnail inside one has an end of its own. */
function jpegEnds(bytes: Buffer) {
  for (let at = bytes.indexOf(0xff, 2); at >= 0; at = bytes.indexOf(0xff, at)) {
    const marker = bytes[++at] ?? 0;
    if (marker === 0xd9) return true;
    const hasLength = marker >= 0xc0 && marker !== 0xff && !(marker >= 0xd0 && marker <= 0xd8);
    if (hasLength && at + 3 <= bytes.length) at += 1 + bytes.readUInt16BE(at + 1);
  }
  return false;
}

const webpEnds = (bytes: Buffer) => bytes.length > 20 && 8 + bytes.readUInt32LE(4) <= bytes.length;

function gifEnds(bytes: Buffer) {
  const paletteLength = (flags = 0) => (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0);
  for (let at = 13 + paletteLength(bytes[10]); at < bytes.length; at++) {
    if (bytes[at] === 0x3b) return true;
    // A stray byte between blocks is passed over, as browsers do.
    if (bytes[at] !== 0x21 && bytes[at] !== 0x2c) continue;
    at += bytes[at] === 0x21 ? 2 : 11 + paletteLength(bytes[at + 9]);
    for (let size = bytes[at]; size; size = bytes[at]) at += 1 + size;
  }
  return false;
}

const formats = {
  'image/png': { start: /^89504e470d0a1a0a0000000d49484452/, ends: pngEnds },
  'image/jpeg': { start: /^ffd8ff/, ends: jpegEnds },
  'image/webp': { start: /^52494646.{8}57454250/, ends: webpEnds },
  'image/gif': { start: /^474946383[79]61/, ends: gifEnds },
};
const types = Object.keys(formats) as (keyof typeof formats)[];

/** Told by content, never by a name or a header. SVG is not among them, since it can hold scripts. */
export function pictureTypeOf(bytes: Buffer) {
  const start = bytes.toString('hex', 0, 16);
  return (
    types.find((type) => formats[type].start.test(start)) ??
    refuse('invalid', 'That file is not a PNG, JPEG, WebP or GIF picture.', 'not-a-picture')
  );
}

export function wholePictureType(bytes: Buffer) {
  const type = pictureTypeOf(bytes);
  return isRefused(type) || formats[type].ends(bytes)
    ? type
    : refuse('invalid', 'That picture is cut short or damaged. Save or download it again.', 'picture-cut-short');
}
