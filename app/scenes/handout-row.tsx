import { later } from '@/browser/later';
import { useSeatStored } from '@/table/seat-storage';
import { useView } from '@/table/table';
import { OpenButton } from '@/ui/open-button';
import { useOverlays } from '@/ui/overlays';
import { Badge } from '@/ui/sections';
import type { HandoutView, Id } from '@plotpoint/protocol';
import { FileText, Map as MapIcon, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { HandoutDialog, holdersOf } from './handout';

export const HandoutEditor = later(() => import('./handout-editor'));
export const ShowDialog = later(() => import('./show-dialog'));

interface Props {
  handout: HandoutView;
  /** By default, it opens to be read. */
  onOpen?: () => void;
  /** For the GM: another small button, and what stands in place of Show. */
  extra?: ReactNode;
  action?: ReactNode;
}

/** Says that the editor was closed on a draft. */
export function Unsaved({ id }: { id: Id }) {
  const [draft] = useSeatStored('localStorage', `handout.${id}`);
  return draft !== undefined && <Badge>changes not saved</Badge>;
}

export function HandoutRow({ handout, onOpen, extra, action }: Props) {
  const { open } = useOverlays();
  const seats = useView((view) => view.seats);
  const { id, kind, title, audience } = handout;
  const isInPlay = useView((view) => view.scenes.includes(id));
  const Icon = kind === 'scene' ? MapIcon : FileText;
  const holders = holdersOf(audience ?? [], seats);
  return (
    <li className="row gap-0">
      <button
        type="button"
        className="target row grow rounded-lg px-2 py-1.5 text-left hover:bg-sunk"
        onClick={onOpen ?? (() => open(<HandoutDialog id={id} />))}
      >
        <Icon className="text-accent" />
        <span className="font-serif leading-tight font-semibold">
          <bdi>{title}</bdi>{' '}
          {audience && <span className="hint block font-sans">{holders ? `Shown to ${holders}` : 'Private'}</span>}
          {audience && isInPlay && <Badge>in play</Badge>} {audience && <Unsaved id={id} />}
        </span>
      </button>
      {audience && (
        <>
          {extra}
          <OpenButton look="quiet" icon={Pencil} label={`Edit ${title}`} dialog={<HandoutEditor editing={handout} />} />
          {action ?? (
            <OpenButton label={`Show ${title}`} className="mr-1 w-15 px-0!" dialog={<ShowDialog id={id} />}>
              Show
            </OpenButton>
          )}
        </>
      )}
    </li>
  );
}
