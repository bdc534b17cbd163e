import { useStored } from '@/browser/storage';
import { isTextField } from '@/browser/typing';
import { MESSAGE_ID } from '@/chat/chat-box';
import { Dialog } from '@/ui/dialog';
import { Toggle } from '@/ui/fields';
import { useOverlays } from '@/ui/overlays';
import { useGoTo, type PaneName } from '@/ui/panes';
import { useEffect, type ReactNode } from 'react';

/** It opens a dialog, or moves the focus to the element with an id. */
export type Shortcut = { key: string; name: string } & ({ dialog: ReactNode } | { id: string; pane?: PaneName });

export const talk: Shortcut = { key: 't', name: 'Talk', id: MESSAGE_ID, pane: 'Feed' };

/** Speech input types letters by accident, so they can be turned off. */
const useLettersOff = () => useStored<boolean>('localStorage', 'letters-off');

const takesLetters = (target: EventTarget | null) => isTextField(target) || target instanceof HTMLSelectElement;

/** The first shortcut is also Ctrl K, which works while typing and gets past a screen reader's own keys. */
export function useShortcuts(shortcuts: Shortcut[]) {
  const { open } = useOverlays();
  const goTo = useGoTo();
  const [areLettersOff] = useLettersOff();
  useEffect(() => {
    function shortcutOf({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent) {
      if (ctrlKey || metaKey) return key === 'k' ? shortcuts[0] : undefined;
      return altKey || areLettersOff || takesLetters(target) ? undefined : shortcuts.find((each) => each.key === key);
    }
    function listen(event: KeyboardEvent) {
      const shortcut = shortcutOf(event);
      if (!shortcut || event.repeat || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      if ('dialog' in shortcut) open(shortcut.dialog);
      else goTo(shortcut.id, shortcut.pane);
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [shortcuts, open, goTo, areLettersOff]);
}

export const Key = ({ children }: { children: string }) => (
  <kbd className="inline-block min-w-6 rounded border border-b-2 border-edge bg-paper px-1 text-center font-sans text-sm text-ink">
    {children}
  </kbd>
);

export function ShortcutsDialog({ shortcuts }: { shortcuts: Shortcut[] }) {
  const [areLettersOff = false, setLettersOff] = useLettersOff();
  const others = [
    { key: 'Ctrl K', name: `The same as ${shortcuts[0]?.key ?? ''}, also while typing` },
    { key: 'Esc', name: 'Close' },
  ];
  return (
    <Dialog title="Shortcuts">
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2">
        {[...shortcuts, ...others].map(({ key, name }) => (
          <div key={key} className="contents">
            <dt>
              <Key>{key}</Key>
            </dt>
            <dd>{name}</dd>
          </div>
        ))}
      </dl>
      <Toggle label="Single-key shortcuts" value={!areLettersOff} onChange={(on) => setLettersOff(!on)} />
    </Dialog>
  );
}
