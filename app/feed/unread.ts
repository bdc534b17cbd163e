import { useSeatStored } from '@/table/seat-storage';
import { useLink, useView } from '@/table/table';
import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { unreadIn, type Bookmark } from './entries';

/** Whether the element that is given the ref is on the screen. It is undefined until the browser has said. */
export function useInSight() {
  const [isInSight, setInSight] = useState<boolean>();
  const ref = useCallback((element: Element | null) => {
    if (!element) return;
    const observer = new IntersectionObserver((changes) => setInSight(changes.at(-1)?.isIntersecting));
    observer.observe(element);
    return () => {
      observer.disconnect();
      setInSight(undefined);
    };
  }, []);
  return [ref, isInSight] as const;
}

function onVisibilityChange(listener: () => void) {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

export const useReader = () => useView(({ seats, you }) => seats[you.seat]?.name);

/**
 * Where the reader had got to, if they have come back to unread lines: from another pane or tab, from a lost signal or
 * from last week. It stays until they have been away again, or until `forget`.
 */
export function useBookmark(isInSight: boolean | undefined) {
  const feed = useView((view) => view.feed);
  const reader = useReader();
  const isOnline = useLink(({ link }) => link === 'online');
  const isInFront = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  const isWatching = isInSight === true && isInFront && isOnline;

  const [read, setRead] = useSeatStored<Bookmark>('localStorage', 'read');
  const [visit, setVisit] = useState<{ isWatching: boolean; bookmark?: Bookmark }>({ isWatching: false });
  if (isWatching !== visit.isWatching) {
    const hasNews = read && unreadIn(feed, read, reader).length > 0;
    setVisit({ isWatching, bookmark: isWatching ? (hasNews ? read : undefined) : visit.bookmark });
  }

  const { id, at } = feed.at(-1) ?? {};
  useEffect(() => {
    if (isWatching) setRead({ id: id ?? '', at: at ?? 0 });
  }, [isWatching, id, at, setRead]);
  return { bookmark: visit.bookmark, forget: () => setVisit({ isWatching }) };
}
