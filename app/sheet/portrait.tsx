import { usePicture } from '@/scenes/picture';
import type { Id } from '@plotpoint/protocol';

export function Portrait({ name, picture, large }: { name: string; picture?: Id; large?: boolean }) {
  const address = usePicture(picture);
  return (
    <span
      aria-hidden
      className={`grid shrink-0 place-items-center overflow-hidden rounded-full border border-gold-rim/60 bg-glow font-serif font-semibold text-accent ${large ? 'size-14 text-2xl' : 'size-10 text-lg'}`}
    >
      {address ? <img src={address} alt="" className="size-full min-h-0 object-cover" /> : Array.from(name)[0]}
    </span>
  );
}
