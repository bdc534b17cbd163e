import type { ComponentProps } from 'react';

/** A plot point. */
export const Token = ({ className = '', ...rest }: ComponentProps<'svg'>) => (
  <svg viewBox="0 0 24 24" aria-hidden className={`size-[1.1em] shrink-0 ${className}`} {...rest}>
    <circle cx="12" cy="12" r="11" strokeWidth="1.5" className="fill-gold stroke-gold-rim" />
    <path d="M12 5l1.9 5.1L19 12l-5.1 1.9L12 19l-1.9-5.1L5 12l5.1-1.9z" className="fill-gold-rim" />
  </svg>
);
