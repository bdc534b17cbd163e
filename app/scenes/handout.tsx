import { later } from '@/browser/later';
import { usePicture } from '@/pictures/picture';
import { useView } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { isolated } from '@/ui/names';
import { ZoomablePicture } from '@/ui/picture';
import { Empty } from '@/ui/sections';
import type { Audience, HandoutView, Id, View } from '@plotpoint/protocol';
import { listed } from '@plotpoint/rules';
import { Suspense } from 'react';
import { useText } from './texts';

const Markdown = later(() => import('./markdown'));

/** Who has a handout, in words. Empty if nobody has. */
export const holdersOf = (audience: Audience, seats: View['seats']) =>
  audience === 'all' ? 'everyone' : listed(audience.flatMap((seat) => seats[seat]?.name ?? []).map(isolated));

export function HandoutBody({ handout: { picture, ...handout } }: { handout: Pick<HandoutView, 'picture' | 'text'> }) {
  const text = useText(handout.text);
  const address = usePicture(picture?.id);
  return (
    <div className="stack">
      {address && (
        <ZoomablePicture
          src={address}
          alt={picture?.alt ?? ''}
          className="max-h-[35dvh] max-w-full rounded-lg in-[dialog]:max-h-[65dvh]"
        />
      )}
      {text === undefined ? (
        <Empty>Fetching the text…</Empty>
      ) : (
        <Suspense fallback={<p className="typed">{text}</p>}>
          <Markdown text={text} />
        </Suspense>
      )}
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
