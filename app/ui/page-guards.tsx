'use client';

import { useEffect } from 'react';
import { closeDialogsOnBack } from './back';
import { ignoreDoubles } from './steady';

/** What holds on every page. */
export function PageGuards() {
  useEffect(ignoreDoubles, []);
  useEffect(closeDialogsOnBack, []);
  return null;
}
