import { CircleAlert, X } from 'lucide-react';
import {
  createContext,
  Suspense,
  use,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
  type RefCallback,
} from 'react';
import { createPortal } from 'react-dom';
import { Button } from './button';
import { Scroller } from './scroller';

interface Controls {
  /** Shows something that draws a `Dialog`, over whatever is open. */
  open: (dialog: ReactNode) => void;
  closeAll: () => void;
  /** Shows why something could not be done, until it is dismissed or the next thing is tried. */
  complain: (message: string | undefined) => void;
}

const ControlsContext = createContext<Controls | undefined>(undefined);
const CloseContext = createContext<() => void>(() => undefined);
const TopSlot = createContext<HTMLElement | undefined>(undefined);
const AddSlot = createContext<RefCallback<HTMLElement> | undefined>(undefined);

export function useOverlays() {
  const controls = use(ControlsContext);
  if (!controls) throw new Error('This needs <Overlays> around it.');
  return controls;
}

/** Closes the dialog that the caller was opened as. */
export const useClose = () => use(CloseContext);

let lastKey = 0;

export function Overlays({ children }: { children: ReactNode }) {
  const [dialogs, setDialogs] = useState<{ key: number; dialog: ReactNode; close: () => void }[]>([]);
  const [slots, setSlots] = useState<HTMLElement[]>([]);
  const [complaint, complain] = useState<string>();

  const { addSlot, controls } = useMemo(() => {
    function open(dialog: ReactNode) {
      const key = ++lastKey;
      const close = () => setDialogs((all) => all.filter((other) => other.key !== key));
      complain(undefined);
      setDialogs((all) => [...all, { key, dialog, close }]);
    }
    function addSlot(slot: HTMLElement | null) {
      if (!slot) return undefined;
      setSlots((all) => [...all, slot]);
      return () => setSlots((all) => all.filter((other) => other !== slot));
    }
    return { addSlot, controls: { open, complain, closeAll: () => setDialogs([]) } };
  }, []);

  return (
    <ControlsContext value={controls}>
      <TopSlot value={slots.at(-1)}>
        {children}
        <AddSlot value={addSlot}>
          {dialogs.map(({ key, dialog, close }) => (
            <CloseContext key={key} value={close}>
              <Suspense fallback={<Fetching />}>{dialog}</Suspense>
            </CloseContext>
          ))}
        </AddSlot>
        {complaint !== undefined && (
          <OnTop>
            <div className="row fixed inset-x-3 top-3 z-20 mx-auto max-w-lg rounded-xl border-2 border-bad bg-card py-1 pr-1 pl-3 shadow-lifted">
              <CircleAlert className="text-bad" />
              <p role="alert" className="grow py-1">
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

const widths = { narrow: 'sm:max-w-md', medium: 'sm:max-w-2xl', wide: 'sm:max-w-5xl' };

interface DialogProps {
  title: string;
  width?: keyof typeof widths;
  /** Stays in sight below the content. */
  footer?: ReactNode;
  children: ReactNode;
}

/** A sheet from the bottom on a phone, and a card on a laptop. A field marked `data-first` gets the focus. */
export function Dialog({ title, width = 'narrow', footer, children }: DialogProps) {
  const close = useClose();
  const titleId = useId();
  const element = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first]')?.focus();
    // Closing it while it is still in the page gives the focus back to what opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={element}
      aria-labelledby={titleId}
      onClose={({ target, currentTarget }) => {
        if (target === currentTarget && !currentTarget.open) close();
      }}
      className={`mx-auto mt-auto max-h-[96dvh] w-full max-w-full flex-col overflow-hidden rounded-t-2xl border bg-paper text-ink shadow-lifted backdrop:bg-[#140c04]/60 open:flex sm:my-auto sm:max-h-[92dvh] sm:w-[calc(100%-2rem)] sm:rounded-2xl ${widths[width]}`}
    >
      <div className="row shrink-0 border-b py-1.5 pr-2 pl-4">
        <h2 id={titleId} className="grow truncate text-xl">
          {title}
        </h2>
        <Button look="quiet" icon={X} label="Close" onClick={close} />
      </div>
      <Scroller label={`${title}, contents`} className="stack gap-4 p-4 *:shrink-0">
        {children}
      </Scroller>
      {footer}
      <div ref={use(AddSlot)} className="shrink-0" />
    </dialog>
  );
}

export const DialogFooter = ({ children }: { children: ReactNode }) => (
  <div className="stack shrink-0 gap-1 border-t bg-card px-4 py-2">{children}</div>
);
