import { Audience } from '@/ui/audience';
import type { Character } from '@plotpoint/protocol';

export const isStranger = ({ shown, known }: Character) => !shown && !known;

/** What players learn of those in a turn order. */
export function NamesAudience({ fighters }: { fighters: Character[] }) {
  const count = fighters.filter(isStranger).length;
  return (
    <Audience secret={count > 0}>
      {count === 0
        ? 'Everyone sees the order'
        : `Players see ${count === 1 ? 'one stranger' : `${count} strangers`} in the order`}
    </Audience>
  );
}
