import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  /** Beside the title. */
  aside?: ReactNode;
  children: ReactNode;
}

export const Section = ({ title, aside, children }: SectionProps) => (
  <section className="flex flex-col gap-2">
    <div className="row">
      <h2 dir="auto" className="text-lg">
        {title}
      </h2>
      <span className="flourish" />
      {aside}
    </div>
    {children}
  </section>
);

export const Fold = ({ title, aside, open, children }: SectionProps & { open?: boolean }) => (
  <details open={open} className="open:[&>summary>svg]:rotate-90">
    <summary className="target row list-none font-semibold [&::-webkit-details-marker]:hidden">
      <ChevronRight className="text-accent transition-transform" />
      <span className="shrink-0">{title}</span>
      {aside && <span className="hint ml-auto truncate">{aside}</span>}
    </summary>
    <div className="stack pt-1 pb-2">{children}</div>
  </details>
);

export const Empty = ({ children }: { children: ReactNode }) => (
  <p className="hint rounded-xl border border-dashed border-edge/60 p-3 text-center">{children}</p>
);

export const Badge = ({ children }: { children: ReactNode }) => (
  <span className="inline-block max-w-full truncate rounded-full bg-sunk px-2 py-0.5 align-middle font-sans text-xs font-semibold text-ink">
    {children}
  </span>
);
