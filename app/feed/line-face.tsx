import { facedIn, Portrait, strangerCalled } from '@/pictures/portrait';
import { useView } from '@/table/table';
import type { Id, Result } from '@plotpoint/protocol';

// A line keeps the name that it was told under, and takes the look that the character has today.

/** A stranger's attempt has no terms, and stays a stranger's after the character has been shown under another name. */
export function AttemptFace({ id, attempt, className }: { id: Id; attempt: Result; className: string }) {
  const { name, terms } = attempt;
  const faced = useView((view) => facedIn(view, id));
  const known = terms ? (faced ?? { name }) : faced?.name === name ? faced : undefined;
  return <Portrait of={known ?? strangerCalled(name)} className={className} />;
}

/** Whoever a seat has spoken or rolled as. Only the GM has strangers to speak as. */
export function SpeakerFace({ seat, as, className }: { seat: Id; as: string; className: string }) {
  const faced = useView(({ characters, known }) => {
    const namesakes = Object.values(characters).filter(({ name }) => name === as);
    const own = namesakes.find((character) => character.seat === seat);
    return own ?? namesakes[0] ?? Object.values(known).find(({ name }) => name === as);
  });
  const isGms = useView(({ seats }) => seats[seat]?.role === 'gm');
  return <Portrait of={faced ?? (isGms ? strangerCalled(as) : { name: as })} className={className} />;
}
