import type { LucideIcon } from 'lucide-react';
import { useState, type ComponentProps } from 'react';

const looks = {
  primary: 'border-accent bg-accent text-on-accent shadow-card hover:brightness-110',
  plain: 'border-edge bg-card hover:bg-sunk',
  quiet: 'border-transparent text-accent hover:bg-sunk',
  danger: 'border-bad bg-card text-bad hover:bg-sunk',
};

export const buttonClass = (look: keyof typeof looks = 'plain') =>
  `target inline-flex max-w-full shrink-0 items-center justify-center gap-1.5 rounded-lg border py-1 leading-tight font-semibold disabled:opacity-45 aria-busy:animate-pulse ${looks[look]}`;

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  look?: keyof typeof looks;
  icon?: LucideIcon;
  /** The name of a button that shows only an icon, or that needs more words than it shows. */
  label?: string;
  /** While a promise that it returns is pending, the button shows so and ignores taps. */
  onClick?: () => unknown;
}

/** Runs one action at a time, and says whether one is under way. */
export function useBusy() {
  const [isBusy, setBusy] = useState(false);
  function run(action: () => unknown) {
    if (isBusy) return;
    const outcome = action();
    if (!(outcome instanceof Promise)) return;
    setBusy(true);
    void outcome.finally(() => setBusy(false));
  }
  return [isBusy, run] as const;
}

export function Button({ look, icon: Icon, label, onClick, className = '', children, ...rest }: ButtonProps) {
  const [isBusy, run] = useBusy();
  return (
    <button
      type="button"
      aria-label={label}
      title={children === undefined ? label : undefined}
      className={`${buttonClass(look)} ${children === undefined ? '' : 'px-3'} ${className}`}
      onClick={onClick && (() => run(onClick))}
      {...rest}
      aria-busy={isBusy || rest['aria-busy'] || undefined}
    >
      {Icon && <Icon />}
      {children !== undefined && <span>{children}</span>}
    </button>
  );
}
