import { isRefused, type Refused } from '@plotpoint/rules';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export const Problem = ({ children }: { children: ReactNode }) => (
  <p role="alert" className="flex gap-2 text-sm font-semibold text-bad">
    <CircleAlert className="mt-0.5" /> <span>{children}</span>
  </p>
);

export const Warning = ({ children }: { children: ReactNode }) => (
  <p className="flex gap-2 rounded-lg bg-glow px-3 py-2 text-sm">
    <TriangleAlert className="mt-0.5" /> <span>{children}</span>
  </p>
);

/** Draws an answer from the server, or its refusal, or that it is on its way. */
export function Awaited<T>({
  answer,
  children,
}: {
  answer: T | Refused | undefined;
  children: (answer: T) => ReactNode;
}) {
  if (answer === undefined) return <p className="hint">One moment…</p>;
  return isRefused(answer) ? <Problem>{answer.refusal.message}</Problem> : children(answer);
}
