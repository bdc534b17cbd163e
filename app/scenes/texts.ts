import { useTable } from '@/table/table';
import type { UnfetchedText } from '@plotpoint/protocol';
import { useEffect } from 'react';

/** A handout's text, or nothing while a long one is on its way. It arrives in the view, like any other change. */
export function useText(text: string | UnfetchedText) {
  const { link } = useTable();
  useEffect(() => {
    if (typeof text === 'object') link.fetchTexts?.(text);
  }, [link, text]);
  return typeof text === 'string' ? text : undefined;
}
