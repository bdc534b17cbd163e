import { X } from 'lucide-react';
import { createContext, use, useEffect, useId, useLayoutEffect, useRef, type ReactNode, type RefCallback } from 'react';
import { closeOnBack } from './back';
import { Button } from './button';
import { Scroller } from './scroller';

export const CloseContext = createContext<() => void>(() => undefined);
/** Told of the foot of each dialog that opens. */
export const AddSlot = createContext<RefCallback<HTMLElement> | undefined>(undefined);

/** Closes the dialog that the caller was opened as. */
export const useClose = () => use(CloseContext);

const widths = { narrow: 'sm:max-w-md', medium: 'sm:max-w-2xl', wide: 'sm:max-w-5xl' };

const isFormButton = (target: EventTarget | null) =>
  target instanceof Element && target.closest('form button') !== null;

interface DialogProps {
  title: string;
  width?: keyof typeof widths;
  /** Stays in sight below the content. */
  footer?: ReactNode;
  children: ReactNode;
}

/**
 * A sheet from the bottom on a phone, and a card on a laptop. A field marked `data-first` gets the focus. A tap beside
 * it closes it, unless something has been typed or chosen in it.
 */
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

  useEffect(() => closeOnBack(close), [close]);

  useEffect(() => {
    const dialog = element.current;
    const listening = new AbortController();
    const until = { signal: listening.signal };
    // A drag that begins inside and ends on the backdrop is a click on the dialog too.
    let beganBeside = false;
    dialog?.addEventListener('pointerdown', ({ target }) => (beganBeside = target === dialog), until);
    dialog?.addEventListener('click', ({ target }) => beganBeside && target === dialog && close(), until);
    dialog?.addEventListener('input', () => listening.abort(), until);
    dialog?.addEventListener('click', ({ target }) => isFormButton(target) && listening.abort(), {
      ...until,
      capture: true,
    });
    return () => listening.abort();
  }, [close]);

  return (
    <dialog
      ref={element}
      aria-labelledby={titleId}
      onClose={({ target, currentTarget }) => {
        if (target === currentTarget && !currentTarget.open) close();
      }}
      className={`mx-auto mt-auto max-h-[96dvh] w-full max-w-full flex-col overflow-hidden rounded-t-2xl border border-edge/60 bg-paper text-ink shadow-lifted backdrop:bg-shade open:flex has-[~dialog[open]]:opacity-0 has-[~dialog[open]]:backdrop:opacity-0 sm:my-auto sm:max-h-[92dvh] sm:w-[calc(100%-2rem)] sm:rounded-2xl ${widths[width]}`}
    >
      <div className="row shrink-0 border-b py-1.5 pr-2 pl-4">
        <h2 id={titleId} dir="auto" className="grow truncate text-left text-xl">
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
