import { useSeatStored } from '@/table/seat-storage';
import { useView } from '@/table/table';
import type { Id, View } from '@plotpoint/protocol';
import type { Ruleset, Sheet } from '@plotpoint/rules';
import { useEffect } from 'react';

export interface BuildDraft {
  name: string;
  /** Its description. */
  words: string;
  sheet?: Sheet;
  /** The rules that the sheet was laid out for. */
  ruleset?: Ruleset;
  points?: number;
  seat?: Id;
  /** The name that it was sent under, and who had that name already. */
  sent?: { name: string; namesakes: Id[] };
}

/** The intentions of bringing a character into play. */
export const BUILDING = 'build';
export const TAKING = 'take';

export const namesakesIn = ({ characters }: Pick<View, 'characters'>, name: string) =>
  Object.values(characters).flatMap((character) => (character.name === name ? [character.id] : []));

/** This seat's characters that were sent back, and that it has not set aside by having them sit out. */
export const returnedIn = ({ characters, you }: Pick<View, 'characters' | 'you'>) =>
  Object.values(characters).filter(({ seat, returned, sittingOut }) => seat === you.seat && returned && !sittingOut);

/** A draft outlives its page, and ends when its character arrives: also if that page was gone before the answer. */
export function useBuildDraft(mending?: Id) {
  const [draft, setDraft] = useSeatStored<BuildDraft>('localStorage', mending ? `mend.${mending}` : 'build');
  const sent = draft?.sent;
  const hasArrived = useView(
    (view) => sent !== undefined && namesakesIn(view, sent.name).some((id) => !sent.namesakes.includes(id)),
  );
  useEffect(() => {
    if (hasArrived) setDraft(undefined);
  }, [hasArrived, setDraft]);
  return [draft, setDraft] as const;
}
