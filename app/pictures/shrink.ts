import { limits } from '@plotpoint/rules';

const QUALITY = 0.85;
const SMALLER = 0.8;

/** A canvas keeps one frame. These are the signs of more, in a GIF, a WebP's flags and a PNG's chunks before its data. */
async function mayMove(file: Blob) {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 2 ** 15).arrayBuffer()));
  if (head.startsWith('RIFF')) return head.startsWith('WEBPVP8X', 8) && (head.charCodeAt(20) & 2) !== 0;
  return head.startsWith('GIF') || (head.startsWith('PNG', 1) && /acTL|IDAT/.exec(head)?.[0] === 'acTL');
}

async function redrawn(bitmap: ImageBitmap, scale: number): Promise<Blob | null> {
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) return null;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  const hasAlpha = context
    .getImageData(0, 0, width, height)
    .data.some((value, index) => index % 4 === 3 && value < 250);
  const blob = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, hasAlpha ? 'image/webp' : 'image/jpeg', QUALITY),
  );
  // Safari writes no WebP, and gives a far larger PNG in its place.
  return blob && blob.size > limits.pictureBytes ? redrawn(bitmap, scale * SMALLER) : blob;
}

/**
 * Redraws a large picture smaller. A photo is redrawn whatever its size, which leaves behind where it was taken. What
 * moves, or what the browser cannot read, goes as it is, and the server says if anything is wrong with it.
 */
export async function shrunk(file: File, longestSide: number): Promise<Blob> {
  const bitmap = (await mayMove(file)) ? undefined : await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return file;
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const isDrawing = file.type === 'image/png' || file.type === 'image/webp';
  if (scale === 1 && isDrawing && file.size <= limits.pictureBytes) return file;
  return (await redrawn(bitmap, scale)) ?? file;
}
