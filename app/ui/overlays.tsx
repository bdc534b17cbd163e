import { CircleAlert, X } from 'lucide-react';
import { createContext, Suspense, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from './button';
import { AddSlot, CloseContext, Dialog } from './dialog';

interface Controls {
  /** Shows something that draws a `Dialog`, over whatever is open. */
  open: (dialog: ReactNode) => void;
  /** Closes the caller's dialog and those under it. An answer that comes after it was closed closes nothing. */
  closeAll: () => void;
  /** Shows why something could not be done, until it is dismissed or the next thing is tried. */
  complain: (message: string | undefined) => void;
}

const ControlsContext = createContext<Controls | undefined>(undefined);
const TopSlot = createContext<HTMLElement | undefined>(undefined);

export function useOverlays() {
  const controls = use(ControlsContext);
  if (!controls) throw new Error('This needs <Overlays> around it.');
  return controls;
}

/** As `complain`, for a part that is also used on pages without overlays, where it never goes out of sight. */
export const useComplain = () => use(ControlsContext)?.complain ?? (() => undefined);

interface Opened {
  key: number;
  dialog: ReactNode;
  close: () => void;
  controls: Controls;
}

let lastKey = 0;

export function Overlays({ children }: { children: ReactNode }) {
  const [dialogs, setDialogs] = useState<Opened[]>([]);
  const [slots, setSlots] = useState<HTMLElement[]>([]);
  const [complaint, complain] = useState<string>();

  const { addSlot, controls } = useMemo(() => {
    function open(dialog: ReactNode) {
      const key = ++lastKey;
      const close = () => setDialogs((all) => all.filter((other) => other.key !== key));
      const closeAll = () => setDialogs((all) => all.slice(all.findIndex((other) => other.key === key) + 1));
      complain(undefined);
      setDialogs((all) => [...all, { key, dialog, close, controls: { open, complain, closeAll } }]);
    }
    function addSlot(slot: HTMLElement | null) {
      if (!slot) return undefined;
      setSlots((all) => [...all, slot]);
      return () => setSlots((all) => all.filter((other) => other !== slot));
    }
    return { addSlot, controls: { open, complain, closeAll: () => undefined } };
  }, []);

  return (
    <ControlsContext value={controls}>
      <TopSlot value={slots.at(-1)}>
        {children}
        <AddSlot value={addSlot}>
          {dialogs.map(({ key, dialog, close, controls }) => (
            <CloseContext key={key} value={close}>
              <ControlsContext value={controls}>
                <Suspense fallback={<Fetching />}>{dialog}</Suspense>
              </ControlsContext>
            </CloseContext>
          ))}
        </AddSlot>
        {complaint !== undefined && (
          <OnTop>
            <div className="row fixed inset-x-3 top-3 z-20 mx-auto max-w-lg rounded-xl border-2 border-bad bg-card py-1 pr-1 pl-3 shadow-lifted">
              <CircleAlert className="text-bad" />
              <p role="alert" className="typed max-h-[50dvh] grow overflow-auto py-1">
                {complaint}
              </p>
              <Button look="quiet" icon={X} label="Dismiss" onClick={() => complain(undefined)} />
            </div>
          </OnTop>
        )}
      </TopSlot>
    </ControlsContext>
  );
}

const NOTICEABLE_MS = 500;

/** Stands in for a dialog whose code is slow to arrive. */
function Fetching() {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSlow && <Dialog title="One moment…">This opens as soon as there is a signal.</Dialog>;
}

/** A modal dialog makes all else inert, so what must stay within reach moves to the foot of the topmost one. */
export function OnTop({ children }: { children: ReactNode }) {
  const slot = use(TopSlot);
  return slot ? createPortal(children, slot) : children;
}
