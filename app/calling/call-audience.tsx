import { Isolated } from '@/checks/isolated';
import { Audience } from '@/ui/audience';
import type { Character, Secrecy } from '@plotpoint/protocol';
import { listed } from '@plotpoint/rules';

const seenBy: Record<Secrecy, string> = {
  open: 'Everyone sees it',
  hidden: 'Hidden: players see all but the difficulty',
  blind: 'Blind: players see the call, but no difficulty or outcome',
  silent: 'Silent: no player sees it',
};

const namesOf = (characters: Character[]) => listed(characters.map(({ name }) => name));

function wordsFor(secrecy: Secrecy, called: Character[]) {
  const secret = called.filter(({ shown }) => !shown);
  if (secrecy === 'silent' || secret.length === 0) return seenBy[secrecy];
  if (secret.length === called.length) return `No player sees it, or ${namesOf(secret)}`;
  return `${seenBy[secrecy]}, and nothing of ${namesOf(secret)}`;
}

interface Props {
  secrecy?: Secrecy;
  called: Character[];
  className?: string;
}

/** Who will see a call. A secret character's part in it is seen by no player. */
export const CallAudience = ({ secrecy = 'open', called, className }: Props) => (
  <Audience secret={secrecy !== 'open' || called.some(({ shown }) => !shown)} className={className}>
    <Isolated>{wordsFor(secrecy, called)}</Isolated>
  </Audience>
);

/** Who will see a contest, in which a secret character goes by its label. */
export function ContestAudience({ sides }: { sides: Character[] }) {
  const labels = sides.filter(({ shown }) => !shown).map(({ name, alias = 'A stranger' }) => `${name} as “${alias}”`);
  return (
    <Audience>
      <Isolated>{labels.length > 0 ? `${seenBy.open}, with ${listed(labels)}` : seenBy.open}</Isolated>
    </Audience>
  );
}
