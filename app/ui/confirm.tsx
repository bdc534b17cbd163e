import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './button';
import { Dialog, useClose } from './dialog';
import { useOverlays } from './overlays';

interface Question {
  question: string;
  /** What will follow. */
  consequence: ReactNode;
  yes: string;
  onConfirm: () => unknown;
}

function Confirmation({ question, consequence, yes, onConfirm }: Question) {
  const close = useClose();
  return (
    <Dialog title={question}>
      <p>{consequence}</p>
      <div className="wrap justify-end">
        <Button data-first onClick={close}>
          Cancel
        </Button>
        <Button
          look="danger"
          onClick={async () => {
            await onConfirm();
            close();
          }}
        >
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

/** A button for what cannot be taken back. */
export function ConfirmButton({ question, consequence, yes, onConfirm, ...button }: Question & ButtonProps) {
  const { open } = useOverlays();
  return <Button {...button} onClick={() => open(<Confirmation {...{ question, consequence, yes, onConfirm }} />)} />;
}
