import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';

interface Props {
  label: string;
  children: ReactNode;
  /** Whether each quick tap counts. Not where a step is sent at once: there a double tap is one. */
  repeats?: boolean;
  canLower: boolean;
  canRaise: boolean;
  onStep: (by: 1 | -1) => unknown;
}

export const Stepper = ({ label, children, repeats, canLower, canRaise, onStep }: Props) => (
  <div role="group" aria-label={label} data-repeats={repeats || undefined} className="flex shrink-0 items-center">
    <Button icon={Minus} label={`Lower ${label}`} disabled={!canLower} onClick={() => onStep(-1)} />
    <span className="min-w-10 px-1 text-center font-serif text-xl font-semibold">{children}</span>
    <Button icon={Plus} label={`Raise ${label}`} disabled={!canRaise} onClick={() => onStep(1)} />
  </div>
);
