import { useSeatStored } from '@/table/seat-storage';
import { useView } from '@/table/table';
import { useEffect } from 'react';
import { messagesOf, resultsOf, type Message } from './unseen';

const idsOf = (messages: Message[]) => messages.map(({ id }) => id);

/** What this seat has not yet seen. An unread message is kept in the browser, since the view's feed moves on. */
export function useNews() {
  const view = useView((view) => view);
  const [seen, setSeen] = useSeatStored<string[]>('localStorage', 'seen');
  const [kept = [], keep] = useSeatStored<Message[]>('localStorage', 'unread');
  const allResults = resultsOf(view);
  const allMessages = messagesOf(view, kept);
  const results = allResults.filter(({ key }) => seen && !seen.includes(key));
  const messages = allMessages.filter(({ id }) => seen && !seen.includes(id));

  const seeAllBut = (unread: Message[]) =>
    setSeen([...allResults.map(({ key }) => key), ...idsOf(allMessages.filter((each) => !unread.includes(each)))]);

  useEffect(() => {
    // On a new device, what happened before is history and not news.
    if (!seen) seeAllBut([]);
    // One that was undone counts as seen, or a second tab that is behind would put it back.
    const undone = idsOf(kept).filter((id) => !idsOf(allMessages).includes(id) && !seen?.includes(id));
    if (seen && undone.length > 0) setSeen([...seen, ...undone]);
    if (idsOf(messages).join() !== idsOf(kept).join()) keep(messages);
  });

  return {
    results,
    messages,
    seeAll: () => seeAllBut([]),
    seeResults: () => seeAllBut(messages),
    read: ({ id }: Message) => setSeen((now = []) => [...now, id]),
  };
}
