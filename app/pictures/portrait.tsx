import { useView } from '@/table/table';
import { Picture } from '@/ui/picture';
import type { Character, Id, View } from '@plotpoint/protocol';
import { lookOf, numberIn } from '@plotpoint/rules';
import type { CSSProperties } from 'react';
import { usePicture } from './picture';

const SPRITE = new URL('./emblems.svg', import.meta.url).pathname;

/** Anything that has a face: a character, one that is known or on offer, or a ready-made. */
export type Faced = Pick<Character, 'name' | 'look' | 'portrait'>;

/** Every stranger looks the same, whatever look the GM has given it. */
export const strangerCalled = (name: string): Faced => ({ name, look: { colour: 'stranger', emblem: 'stranger' } });

/** Sets `--look` to someone's colour, for classes such as `border-(--look)` on that element and inside it. */
export const tintOf = (faced: Faced) => ({ '--look': `var(--look-${lookOf(faced).colour})` }) as CSSProperties;

export const facedIn = (view: View, id: Id): Faced | undefined => view.characters[id] ?? view.known[id];

export const Emblem = ({ emblem, className }: { emblem: string; className: string }) => (
  <svg aria-hidden className={`fill-current ${className}`}>
    <use href={`${SPRITE}#${emblem}`} />
  </svg>
);

/**
 * A character's medal: its picture or its emblem, in its colour. It is never shown without the name.
 * A tall picture is most often a standing figure, so its top is what is shown.
 */
export function Portrait({ of, className = 'size-10' }: { of: Faced; className?: string }) {
  const address = usePicture(of.portrait);
  const number = numberIn(of.name);
  return (
    <span aria-hidden style={tintOf(of)} className={`medal ${className}`}>
      {address ? (
        <Picture src={address} alt="" className="size-[86%] min-h-0 rounded-full object-cover object-top" />
      ) : (
        <Emblem emblem={lookOf(of).emblem} className="size-[66%]" />
      )}
      {number && <span data-number={number} className="medal-number" />}
    </span>
  );
}

/** The portrait of a character as this seat knows it: a stranger's, if it may not see who that is. */
export function Face({ id, name, className }: { id: Id; name: string; className?: string }) {
  const faced = useView((view) => facedIn(view, id));
  return <Portrait of={faced ?? strangerCalled(name)} className={className} />;
}
