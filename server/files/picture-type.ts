import { refuse } from '@plotpoint/rules';

const signatures = [
  { type: 'image/png', hex: /^89504e470d0a1a0a0000000d49484452/ },
  { type: 'image/jpeg', hex: /^ffd8ff/ },
  { type: 'image/webp', hex: /^52494646.{8}57454250/ },
  { type: 'image/gif', hex: /^474946383[79]61/ },
] as const;

/** Told by content, never by a name or a header. SVG is not among them, since it can hold scripts. */
export function pictureTypeOf(bytes: Buffer) {
  const start = bytes.toString('hex', 0, 16);
  return (
    signatures.find(({ hex }) => hex.test(start))?.type ??
    refuse('invalid', 'That file is not a PNG, JPEG, WebP or GIF picture.', 'not-a-picture')
  );
}
