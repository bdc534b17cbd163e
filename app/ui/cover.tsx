import type { ReactNode } from 'react';
import { Token } from './token';

const Wordmark = () => (
  <a href="/" className="target row self-center font-serif text-xl font-semibold">
    <Token /> Plotpoint
  </a>
);

/** A page that says one thing: an invitation, a wait or a wrong turn. */
export const Cover = ({ title, above, children }: { title: string; above?: string; children?: ReactNode }) => (
  <main className="stack mx-auto min-h-dvh max-w-md justify-center p-4 pb-16">
    <Wordmark />
    <div className="card stack gap-4 p-6">
      <div className="text-center">
        {above && <p className="eyebrow mb-2">{above}</p>}
        <h1 dir="auto" className="text-3xl">
          {title}
        </h1>
      </div>
      {children}
    </div>
  </main>
);

export const FrontPageLink = () => (
  <a href="/" className="target row justify-center font-semibold text-accent underline">
    Go to the front page
  </a>
);

export const DeadEnd = ({ title, children }: { title: string; children: ReactNode }) => (
  <Cover title={title}>
    <p>{children}</p>
    <FrontPageLink />
  </Cover>
);
