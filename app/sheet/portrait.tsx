import { usePicture } from '@/pictures/picture';
import { Picture } from '@/ui/picture';
import type { Id } from '@plotpoint/protocol';

/** Of the first two words, each with its accents, so that Guard 2 is not Guard 3. */
const initialsOf = (name: string) =>
  name
    .match(/(?<=^|\s)\S\p{M}*/gu)
    ?.slice(0, 2)
    .join('');

/** A tall picture is most often a standing figure, so its top is what is shown. */
export function Portrait({ name, picture, large }: { name: string; picture?: Id; large?: boolean }) {
  const address = usePicture(picture);
  return (
    <span
      aria-hidden
      className={`grid shrink-0 place-items-center overflow-hidden rounded-full border border-gold-rim/60 bg-glow font-serif font-semibold text-accent uppercase ${large ? 'size-14 text-2xl' : 'size-10'}`}
    >
      {address ? (
        <Picture src={address} alt="" className="size-full min-h-0 object-cover object-top" />
      ) : (
        initialsOf(name)
      )}
    </span>
  );
}
