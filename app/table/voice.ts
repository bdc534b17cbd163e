import { isolated } from '@/ui/names';
import { controls, type Id } from '@plotpoint/protocol';
import { listed } from '@plotpoint/rules';
import { useSeatStored } from './seat-storage';
import { useView } from './table';

/** As whom a seat speaks and rolls, and to whom. An empty `to` is everyone. */
export interface Voice {
  as?: Id;
  to: Id[];
}

/** The chat's voice, and the line that is half typed in it. They are stored as one, so neither outlives the other. */
export function useVoice() {
  const [{ text, ...voice } = { text: '', to: [] }, setStored] = useSeatStored<Voice & { text: string }>(
    'sessionStorage',
    'chat',
  );
  const you = useView((view) => view.you.seat);
  const seats = useView((view) => view.seats);
  // A character that is no longer this seat's falls away. A hearer who has left does not: that would widen a whisper.
  const speaker = useView(({ you, characters }) => {
    const character = characters[voice.as ?? ''];
    return character?.status === 'ready' && controls(you, character) ? character.name : undefined;
  });
  return {
    as: speaker === undefined ? undefined : voice.as,
    speaker,
    to: voice.to,
    hearers: listed(
      voice.to.map((id) => (id === you ? 'yourself' : isolated(seats[id]?.name ?? 'someone who has left'))),
    ),
    setVoice: (next: Voice) => setStored((now) => ({ ...next, text: now?.text ?? '' })),
    text,
    setText: (next: string) => setStored((now) => ({ to: [], ...now, text: next })),
  };
}
