import { later } from '@/browser/later';
import { usePicture } from '@/pictures/picture';
import { SheetDialog } from '@/sheet/sheet';
import { useView } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { isolated } from '@/ui/names';
import { useOverlays } from '@/ui/overlays';
import { ZoomablePicture } from '@/ui/picture';
import { Empty } from '@/ui/sections';
import type { Audience, HandoutView, Id, View } from '@plotpoint/protocol';
import { listed } from '@plotpoint/rules';
import { EyeOff } from 'lucide-react';
import { Suspense } from 'react';
import { useText } from './texts';

const Markdown = later(() => import('./markdown'));

/** Who has a handout, in words. Empty if nobody has. */
export const holdersOf = (audience: Audience, seats: View['seats']) =>
  audience === 'all' ? 'everyone' : listed(audience.flatMap((seat) => seats[seat]?.name ?? []).map(isolated));

export function Prose({ links, ...note }: Pick<HandoutView, 'text' | 'links'>) {
  const { open } = useOverlays();
  const text = useText(note.text);
  if (text === undefined) return <Empty>Fetching the text…</Empty>;
  return (
    <Suspense fallback={<p className="typed">{text}</p>}>
      <Markdown
        text={text}
        links={links}
        onLink={({ kind, id }) => open(kind === 'character' ? <SheetDialog id={id} /> : <HandoutDialog id={id} />)}
      />
    </Suspense>
  );
}

export function HandoutBody({
  handout: { picture, text, links },
}: {
  handout: Pick<HandoutView, 'picture' | 'text' | 'links'>;
}) {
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
      <Prose text={text} links={links} />
    </div>
  );
}

export const GmText = ({ handout: { gmText, links } }: { handout: Pick<HandoutView, 'gmText' | 'links'> }) =>
  gmText && (
    <div role="note" className="space-y-1 rounded-xl border border-dashed border-edge bg-sunk px-3 py-2">
      <p className="eyebrow row gap-1.5">
        <EyeOff /> For you alone
      </p>
      <Prose text={gmText} links={links} />
    </div>
  );

export function HandoutDialog({ id }: { id: Id }) {
  const handout = useView((view) => view.handouts[id]);
  return (
    <Dialog title={handout?.title ?? 'Handout'} width="medium">
      {handout ? <HandoutBody handout={handout} /> : <Empty>This has been taken back.</Empty>}
      {handout && <GmText handout={handout} />}
    </Dialog>
  );
}
