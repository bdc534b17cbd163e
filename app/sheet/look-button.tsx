import { later } from '@/browser/later';
import { Portrait } from '@/pictures/portrait';
import { useOverlays } from '@/ui/overlays';
import type { Character } from '@plotpoint/protocol';
import { Paintbrush } from 'lucide-react';

const LookDialog = later(() => import('./look'));

/** The portrait at the head of one's own sheet, which opens the choice of its colour and emblem. */
export function LookButton({ character }: { character: Character }) {
  const { open } = useOverlays();
  return (
    <button
      type="button"
      aria-label="Colour and emblem"
      title="Colour and emblem"
      className="relative shrink-0 rounded-full"
      onClick={() => open(<LookDialog id={character.id} />)}
    >
      <Portrait of={character} className="size-14" />
      <Paintbrush className="absolute -right-1 -bottom-1 size-5! rounded-full border border-edge bg-card p-0.5 text-accent" />
    </button>
  );
}
