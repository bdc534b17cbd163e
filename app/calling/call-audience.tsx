import { secrecyWords } from '@/checks/words';
import { Audience } from '@/ui/audience';
import { withNames } from '@/ui/names';
import { publicName, type Character, type Secrecy } from '@plotpoint/protocol';
import { listed } from '@plotpoint/rules';

const seenBy: Record<Secrecy, string> = {
  open: 'Everyone sees it',
  hidden: 'Hidden: players see all but the difficulty',
  blind: 'Blind: players see the call, but no difficulty or outcome',
  silent: 'Silent: no player sees it',
};

function wordsFor(usual: string, called: Character[], isolate: (name: string) => string) {
  const secret = called.filter(({ shown }) => !shown).map(({ name }) => isolate(name));
  if (secret.length === 0) return usual;
  return secret.length === called.length ? 'No player sees it' : `${usual}; nothing of ${listed(secret)} is shown`;
}

interface Props {
  secrecy?: Secrecy;
  called: Character[];
  /** Names the secrecy without saying what it means. */
  brief?: boolean;
  className?: string;
}

/** Who will see a call. A secret character's part in it is seen by no player. */
export const CallAudience = ({ secrecy = 'open', called, brief, className }: Props) => (
  <Audience secret={secrecy !== 'open' || called.some(({ shown }) => !shown)} className={className}>
    {withNames((isolate) =>
      wordsFor(
        brief && secrecy !== 'open' ? secrecyWords[secrecy].name : seenBy[secrecy],
        secrecy === 'silent' ? [] : called,
        isolate,
      ),
    )}
  </Audience>
);

/** Who will see a contest, in which a secret character goes by its label. */
export function ContestAudience({ sides }: { sides: Character[] }) {
  const secret = sides.filter(({ shown, known }) => !shown && !known);
  return (
    <Audience>
      {secret.length === 0
        ? seenBy.open
        : withNames(
            (isolate) =>
              `${seenBy.open}, with ${listed(secret.map((each) => `${isolate(each.name)} as ${each.alias === undefined && each.stranger === undefined ? 'a stranger' : `“${isolate(publicName(each))}”`}`))}`,
          )}
    </Audience>
  );
}
