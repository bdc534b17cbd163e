import { CallSavedButton, SavedDialog, SavedOutlook } from '@/calling/saved-rows';
import { ItemDialog } from '@/items/items';
import { SavedNote } from '@/notes/notes';
import { GiveLootDialog } from '@/preparing/loot-and-clocks';
import { SetSceneButton } from '@/preparing/scene-panel';
import { HandoutDialog } from '@/scenes/handout';
import { ShowDialog } from '@/scenes/handout-row';
import { Joined } from '@/sheet/joined';
import { SheetDialog } from '@/sheet/sheet';
import { useSceneInHand } from '@/table/scene-in-hand';
import { Button } from '@/ui/button';
import { Dialog, useClose } from '@/ui/dialog';
import { useOverlays } from '@/ui/overlays';
import { excerptOf, type Match } from '@/ui/search';
import { GM_NOTE, type Id } from '@plotpoint/protocol';
import { CornerDownLeft, FileText, Gem, Map as MapIcon, Megaphone, NotebookPen, Package, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Findable } from './findables';

const NoteDialog = ({ id, name }: { id: Id; name: string }) => (
  <Dialog title="Notes" width="medium">
    <SavedNote
      id={id}
      label={name}
      hint={id === GM_NOTE ? 'No player can read these.' : 'Everyone at the table can read and write these.'}
    />
  </Dialog>
);

function dialogOf(found: Findable): ReactNode {
  switch (found.kind) {
    case 'scene':
    case 'handout':
      return <HandoutDialog id={found.id} />;
    case 'character':
      return <SheetDialog id={found.id} />;
    case 'call':
      return <SavedDialog saved={found.saved} />;
    case 'loot':
      return <GiveLootDialog id={found.id} />;
    case 'item':
      return <ItemDialog holder={found.holder} item={found.item.id} />;
    case 'note':
      return <NoteDialog id={found.id} name={found.name} />;
    case 'place':
      return found.place.dialog;
  }
}

/** Opens what was found, for the GM alone. Whatever players would see has a button of its own. */
export function useOpenFound(goToScene: () => void) {
  const close = useClose();
  const { open } = useOverlays();
  const [, pick] = useSceneInHand();
  return (found: Findable) => {
    // An open dialog would keep the focus.
    flushSync(close);
    if (found.kind === 'scene') {
      pick(found.id);
      goToScene();
    } else open(dialogOf(found));
  };
}

function Action({ found, onOpen }: Pick<Props, 'onOpen'> & { found: Findable }) {
  const close = useClose();
  const { open } = useOverlays();
  if (found.kind === 'call') return <CallSavedButton saved={found.saved} onDone={close} />;
  if (found.kind === 'scene') {
    return (
      <SetSceneButton scene={found.handout} className="shrink-0" onDone={() => onOpen(found)}>
        Set for all
      </SetSceneButton>
    );
  }
  if (found.kind !== 'handout') return null;
  return (
    <Button
      label={`Show ${found.name}`}
      className="w-16 px-0!"
      onClick={() => {
        close();
        open(<ShowDialog id={found.id} />);
      }}
    >
      Show
    </Button>
  );
}

const icons = {
  scene: MapIcon,
  handout: FileText,
  character: User,
  call: Megaphone,
  loot: Gem,
  item: Package,
  note: NotebookPen,
};

interface Props {
  results: { item: Findable; match: Match }[];
  query: string;
  /** Whether Enter in the field opens the first. */
  isFirstLit: boolean;
  onOpen: (found: Findable) => void;
}

export function Results({ results, query, isFirstLit, onOpen }: Props) {
  return (
    <ul aria-label="Found" className="card divide-y p-1 empty:hidden">
      {results.map(({ item: found, match }, index) => {
        const Icon = found.kind === 'place' ? found.place.icon : icons[found.kind];
        const isLit = isFirstLit && index === 0;
        const about = found.about.filter((part) => typeof part === 'string');
        return (
          <li key={found.id} className={isLit ? 'rounded-lg bg-glow' : ''}>
            <div className="row gap-1 pr-1">
              <button
                type="button"
                data-stop
                className="target row grow rounded-lg px-2 py-1.5 text-left -outline-offset-2! hover:bg-sunk"
                onClick={() => onOpen(found)}
              >
                <Icon className="text-accent" />
                <span className="grow leading-tight">
                  <span className="line-clamp-2">
                    <bdi className="mr-1 font-semibold">{found.name}</bdi>{' '}
                    <span className="hint">
                      <Joined parts={about} />
                    </span>
                  </span>{' '}
                  {match === 'text' && (
                    <span dir="auto" className="hint block truncate text-left italic">
                      {excerptOf(found, query)}
                    </span>
                  )}
                </span>
                {isLit && <CornerDownLeft className="text-soft pointer-coarse:hidden" />}
              </button>
              <Action found={found} onOpen={onOpen} />
            </div>
            {found.kind === 'call' && (
              <div className="pr-2 pb-1.5 pl-8.5">
                <SavedOutlook saved={found.saved} />
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
