import { ask } from '@/browser/api';
import { useAccepted, useTable } from '@/table/table';
import { FileButton } from '@/ui/file-button';
import type { Created, Id } from '@plotpoint/protocol';
import { ImagePlus } from 'lucide-react';
import { shrunk } from './shrink';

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
