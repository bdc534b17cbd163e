import type { ReactNode } from 'react';
import { Button } from './button';
import { Warning } from './messages';

interface Props {
  edits: { clashes: unknown[]; keepMine: () => void; takeTheirs: () => void };
  /** What the other person made of it. */
  children: ReactNode;
}

/** Asks which stands, when someone else has changed the very field that this form has. */
export const Clash = ({ edits, children }: Props) =>
  edits.clashes.length > 0 && (
    <div role="alert" className="stack gap-2 rounded-lg bg-glow p-3">
      <p>
        <strong>Someone else has changed this too.</strong> {children}
      </p>
      <div className="wrap">
        <Button onClick={edits.keepMine}>Keep mine</Button>
        <Button onClick={edits.takeTheirs}>Take theirs</Button>
      </div>
    </div>
  );

export const DeletedMeanwhile = () => (
  <div role="alert">
    <Warning>Someone else has deleted this. Saving makes it anew, in private.</Warning>
  </div>
);
