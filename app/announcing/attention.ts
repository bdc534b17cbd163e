import { allowChimes, chime } from '@/browser/chime';
import { useStored } from '@/browser/storage';
import { useView } from '@/table/table';
import type { View } from '@plotpoint/protocol';
import { useEffect, useRef } from 'react';

export const useMuted = () => useStored<boolean>('localStorage', 'muted');

/** What waits for this seat: the GM has requests to answer, and a player has calls. */
const waitingFor = ({ you, requests, prompts }: View) =>
  you.role === 'gm' ? requests.map(({ id }) => id) : prompts.map(({ check }) => check);

/** Reaches someone who is looking elsewhere, by the tab's title and by a sound. */
export function Attention() {
  const [isMuted] = useMuted();
  const name = useView((view) => view.table.name);
  const isGm = useView((view) => view.you.role === 'gm');
  const waiting = useView((view) => waitingFor(view).join(' '));
  const heard = useRef(waiting);

  useEffect(() => {
    document.title = `${waiting && (isGm ? '● A request · ' : '● Your call · ')}${name} · Plotpoint`;
  }, [waiting, isGm, name]);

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
