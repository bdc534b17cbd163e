import type { ReactNode } from 'react';

/** The props of a field that is checked as it is typed in, outside any submit: its fault stands in place of its hint. */
export const liveFault = (fault: string | undefined, hint?: ReactNode) =>
  fault === undefined
    ? { hint }
    : {
        'aria-invalid': true,
        hint: (
          <span role="alert" className="font-semibold text-bad">
            {fault}
          </span>
        ),
      };
