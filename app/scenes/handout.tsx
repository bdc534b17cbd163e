import { later } from '@/browser/later';
import { useView } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { Empty } from '@/ui/sections';
import type { HandoutView, Id } from '@plotpoint/protocol';
import { Suspense } from 'react';
import { usePicture } from './picture';

const Markdown = later(() => import('./markdown'));

export function HandoutBody({ handout: { picture, text } }: { handout: Pick<HandoutView, 'picture' | 'text'> }) {
  const address = usePicture(picture?.id);
  return (
    <div className="stack">
      {address && (
        <img
          src={address}
          alt={picture?.alt}
          className="max-h-[35dvh] max-w-full self-center rounded-lg object-contain in-[dialog]:max-h-[65dvh]"
        />
      )}
      <Suspense fallback={<p className="typed">{text}</p>}>
        <Markdown text={text} />
      </Suspense>
    </div>
  );
}

export function HandoutDialog({ id }: { id: Id }) {
  const handout = useView((view) => view.handouts[id]);
  return (
    <Dialog title={handout?.title ?? 'Handout'} width="medium">
      {handout ? <HandoutBody handout={handout} /> : <Empty>This has been taken back.</Empty>}
    </Dialog>
  );
}
