import { useSyncExternalStore } from 'react';

const never = () => () => undefined;

/** The ID of `/join/ID` or `/t/ID`. One exported page serves them all, so it is undefined until the browser runs. */
export const useIdInAddress = () =>
  useSyncExternalStore(
    never,
    // A link that was pasted from a sentence may have brought its punctuation along.
    () => /^[\w.~-]*[\w-]/.exec(location.pathname.split('/')[2] ?? '')?.[0] ?? '',
    () => undefined,
  );
