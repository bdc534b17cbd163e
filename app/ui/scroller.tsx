import type { ComponentProps } from 'react';

/** A part of the page that scrolls. It takes the focus, since Safari's keyboard cannot scroll it otherwise. */
export const Scroller = ({ label, className = '', ...rest }: ComponentProps<'div'> & { label: string }) => (
  <div
    data-scroller
    role="group"
    aria-label={label}
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    tabIndex={0}
    className={`relative min-h-0 overflow-auto overscroll-contain -outline-offset-2! ${className}`}
    {...rest}
  />
);

/** A `ref` for a notice that may appear where its pane has been scrolled away from. */
export function scrollIntoSight(element: HTMLElement | null) {
  element?.scrollIntoView({ block: 'nearest' });
}
