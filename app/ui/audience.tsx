import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  /** Whether it is kept from anyone. */
  secret?: boolean;
  className?: string;
  children: ReactNode;
}

/** Who will see it. It stands beside the button that sends it. */
export const Audience = ({ secret, className = '', children }: Props) => (
  <p
    data-testid="audience"
    className={`inline-flex max-w-full items-center gap-1.5 self-start rounded-full px-2 py-0.5 text-sm leading-tight ${secret ? 'bg-ink font-semibold text-paper' : 'text-soft'} ${className}`}
  >
    {secret ? <EyeOff /> : <Eye />} <span>{children}</span>
  </p>
);
