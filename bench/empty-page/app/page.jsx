'use client';

import { useEffect, useState } from 'react';

/** Shows a field as soon as its script runs, which is when any Next page becomes usable. */
export default function Page() {
  const [isReady, setReady] = useState(false);
  useEffect(() => setReady(true), []);
  return isReady && <input />;
}
