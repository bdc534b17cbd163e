import { useStored } from '@/browser/storage';
import { Palette } from '@/calling/palette';
import DiceTray from '@/dice/dice-tray';
import { AwardDialog } from '@/party/award';
import { CompareDialog } from '@/party/compare';
import { InviteDialog } from '@/seats/invite';
import { Dialog } from '@/ui/dialog';
import { Toggle } from '@/ui/fields';
import { OpenButton } from '@/ui/open-button';
import { useOverlays } from '@/ui/overlays';
import { Award, Dices, Keyboard, Search, Table2, UserPlus } from 'lucide-react';
import { useEffect } from 'react';
import { places } from './places';

const keyed = [
  { key: 'a', name: 'Award the party', icon: Award, dialog: <AwardDialog /> },
  { key: 'd', name: 'Roll dice', icon: Dices, dialog: <DiceTray /> },
  { key: 'p', name: 'Compare the party', icon: Table2, dialog: <CompareDialog /> },
  { key: 'i', name: 'Invite players', icon: UserPlus, dialog: <InviteDialog /> },
  { key: '?', name: 'Shortcuts', icon: Keyboard, dialog: <ShortcutList /> },
];
const palette = <Palette places={[...keyed, ...places]} />;
const shortcuts = [{ key: '/', name: 'Type a call, or find anything', dialog: palette }, ...keyed];

/** Speech input types letters by accident, so they can be turned off. */
const useLettersOff = () => useStored<boolean>('localStorage', 'letters-off');

const isTyping = (target: EventTarget | null) => target instanceof Element && target.matches('input, textarea, select');

export function Shortcuts() {
  const { open } = useOverlays();
  const [areLettersOff] = useLettersOff();
  useEffect(() => {
    function listen(event: KeyboardEvent) {
      if (event.repeat || document.querySelector('dialog[open]')) return;
      const isChord = event.ctrlKey || event.metaKey;
      const isLetter = !isChord && !event.altKey && !areLettersOff && !isTyping(event.target);
      const dialog =
        isChord && event.key === 'k' ? palette : isLetter && shortcuts.find(({ key }) => key === event.key)?.dialog;
      if (!dialog) return;
      event.preventDefault();
      open(dialog);
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [open, areLettersOff]);

  return (
    <OpenButton icon={Search} dialog={palette} className="font-normal! text-soft max-sm:hidden">
      Type a call <Key>/</Key>
    </OpenButton>
  );
}

const Key = ({ children }: { children: string }) => (
  <kbd className="inline-block min-w-6 rounded border border-b-2 border-edge bg-paper px-1 text-center font-sans text-sm text-ink">
    {children}
  </kbd>
);

function ShortcutList() {
  const [areLettersOff = false, setLettersOff] = useLettersOff();
  return (
    <Dialog title="Shortcuts">
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2">
        {[...shortcuts, { key: 'Ctrl K', name: 'The same as /, also while typing' }, { key: 'Esc', name: 'Close' }].map(
          ({ key, name }) => (
            <div key={key} className="contents">
              <dt>
                <Key>{key}</Key>
              </dt>
              <dd>{name}</dd>
            </div>
          ),
        )}
      </dl>
      <Toggle label="Single-key shortcuts" value={!areLettersOff} onChange={(on) => setLettersOff(!on)} />
    </Dialog>
  );
}
