import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';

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

/** A small section, for a panel that has many. */
export const Part = ({ title, aside, children }: SectionProps) => (
  <section className="flex flex-col">
    <div className="row">
      <h3 className="eyebrow grow py-2">{title}</h3>
      {aside}
    </div>
    {children}
  </section>
);

interface FoldProps extends SectionProps {
  open?: boolean;
  /** Draws its content only while it is open. Not for a form's fields, which must be there to be checked. */
  lazy?: boolean;
}

export function Fold({ title, aside, open, lazy, children }: FoldProps) {
  const [isOpen, setOpen] = useState(open);
  return (
    <details
      open={open}
      className="open:[&>summary>svg]:rotate-90"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="target row list-none font-semibold [&::-webkit-details-marker]:hidden">
        <ChevronRight className="text-accent transition-transform" />
        <bdi className="max-w-[80%] shrink-0">{title}</bdi>
        {aside && <span className="hint ml-auto truncate">{aside}</span>}
      </summary>
      <div className="stack pt-1 pb-2">{(!lazy || isOpen) && children}</div>
    </details>
  );
}

export const Empty = ({ children }: { children: ReactNode }) => (
  <p className="hint rounded-xl border border-dashed border-edge/60 p-3 text-center">{children}</p>
);

export const Badge = ({ children }: { children: ReactNode }) => (
  <span className="inline-block max-w-full truncate rounded-full bg-sunk px-2 py-0.5 align-middle font-sans text-xs font-semibold text-ink">
    {children}
  </span>
);
