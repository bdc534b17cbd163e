import type { View } from '@plotpoint/protocol';
import { Suspense, type ReactNode } from 'react';
import { useView } from './table';

/** Keeps the code of a part that is loaded `later` from being fetched before the table has a use for it. */
export const OnlyWhen = ({ is, children }: { is: (view: View) => boolean; children: ReactNode }) =>
  useView(is) && <Suspense>{children}</Suspense>;
