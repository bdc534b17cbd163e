import { ask } from '@/browser/api';
import { useAccepted, useTable } from '@/table/table';
import { FileButton } from '@/ui/file-button';
import type { Created, Id } from '@plotpoint/protocol';
import { ImagePlus } from 'lucide-react';

const QUALITY = 0.85;

/**
 * Redraws a large picture smaller. A photo is redrawn whatever its size, which leaves behind where it was taken. What
 * the browser cannot read goes as it is, and the server says what is wrong with it.
 */
async function shrunk(file: File, longestSide: number): Promise<Blob> {
  const bitmap = file.type === 'image/gif' ? undefined : await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return file;
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const hasAlpha = file.type === 'image/png' || file.type === 'image/webp';
  if (scale === 1 && hasAlpha) return file;
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, width, height);
  return new Promise((resolve) =>
    canvas.toBlob((blob) => resolve(blob ?? file), hasAlpha ? 'image/webp' : 'image/jpeg', QUALITY),
  );
}

interface Props {
  longestSide: number;
  onPicture: (id: Id) => unknown;
  children: string;
}

export function PictureButton({ longestSide, onPicture, children }: Props) {
  const { pass } = useTable();
  const accepted = useAccepted();
  async function upload(file: File) {
    const picture = await accepted(ask<Created>('/pictures', { pass, body: await shrunk(file, longestSide) }));
    if (picture) await onPicture(picture.created);
  }
  return (
    <FileButton icon={ImagePlus} accept="image/png,image/jpeg,image/webp,image/gif" onFile={upload}>
      {children}
    </FileButton>
  );
}
