import { allowChimes, chime } from '@/browser/chime';
import { useStored } from '@/browser/storage';
import { ownActing } from '@/fight/turn-text';
import { useView } from '@/table/table';
import type { View } from '@plotpoint/protocol';
import { useEffect, useRef } from 'react';

export const useMuted = () => useStored<boolean>('localStorage', 'muted');

/** What waits for this seat, most urgent first: the GM has requests to answer, and a player has calls and turns. */
function waitingFor(view: View) {
  const { you, requests, prompts, fight } = view;
  if (you.role === 'gm') {
    const declared = fight?.declared.filter(({ character }) => fight.acting.includes(character)) ?? [];
    return [
      ...requests.map(({ id }) => ({ key: id, words: 'A request' })),
      ...declared.map(({ character, target }) => ({ key: `${character}>${target}`, words: 'A target' })),
    ];
  }
  return [
    ...prompts.map(({ check }) => ({ key: check, words: 'Your call' })),
    ...ownActing(view).map((id) => ({ key: `${id}@${fight?.round ?? 0}.`, words: 'Your turn' })),
  ];
}

/** Reaches someone who is looking elsewhere, by the tab's title and by a sound. */
export function Attention() {
  const [isMuted] = useMuted();
  const name = useView((view) => view.table.name);
  const words = useView((view) => waitingFor(view)[0]?.words);
  const waiting = useView((view) =>
    waitingFor(view)
      .map(({ key }) => key)
      .join(' '),
  );
  const heard = useRef(waiting);

  useEffect(() => {
    document.title = `${words ? `● ${words} · ` : ''}${name} · Plotpoint`;
  }, [words, name]);

  useEffect(() => {
    if (!isMuted && waiting.split(' ').some((id) => !heard.current.includes(id))) chime();
    heard.current = waiting;
  }, [waiting, isMuted]);

  useEffect(() => {
    addEventListener('click', allowChimes);
    return () => removeEventListener('click', allowChimes);
  }, []);
  return null;
}
