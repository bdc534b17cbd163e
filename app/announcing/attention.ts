import { allowChimes, chime } from '@/browser/chime';
import { useStored } from '@/browser/storage';
import { useTable, useView, viewIn } from '@/table/table';
import { OnTop } from '@/ui/overlays';
import { sentenceOf, type Id, type View } from '@plotpoint/protocol';
import { useEffect, useRef, useState } from 'react';

export const useMuted = () => useStored<boolean>('localStorage', 'muted');

/** What waits for this seat: the GM has requests to answer, and a player has calls. */
const waitingFor = ({ you, requests, prompts }: View) =>
  you.role === 'gm' ? requests.map(({ id }) => id) : prompts.map(({ check }) => check);

/** Reaches someone who is not looking: by a screen reader, by the tab's title and by a sound. */
export function Announcer() {
  return (
    <>
      <Attention />
      <OnTop>
        <Speech />
      </OnTop>
    </>
  );
}

const MOST_SPOKEN = 10;

function Speech() {
  const { link } = useTable();
  const [spoken, setSpoken] = useState<{ id: Id; sentence: string }[]>([]);
  useEffect(() => {
    let known = viewIn(link.state).feed;
    return link.subscribe(() => {
      const { feed, ruleset } = viewIn(link.state);
      if (feed === known) return;
      const ids = new Set(known.map(({ id }) => id));
      const fresh = feed
        .filter(({ id }) => !ids.has(id))
        .map((line) => ({ id: line.id, sentence: sentenceOf(ruleset, line) }));
      known = feed;
      if (fresh.length > 0) setSpoken((old) => [...old, ...fresh].slice(-MOST_SPOKEN));
    });
  }, [link]);
  return (
    <div role="log" aria-label="Announcements" className="sr-only top-0">
      {spoken.map(({ id, sentence }) => (
        <p key={id}>{sentence}</p>
      ))}
    </div>
  );
}

function Attention() {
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
