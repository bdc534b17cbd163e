import { turnText } from '@/fight/turn-text';
import { useView } from '@/table/table';
import { useOverlays } from '@/ui/overlays';
import type { View } from '@plotpoint/protocol';
import { HandoutDialog } from './handout';

export const sceneOf = ({ scene, handouts }: View) => (scene === null ? undefined : handouts[scene]);

/** Above the feed: where the party is, and whose turn it is. */
export function SceneStrip() {
  const { open } = useOverlays();
  const scene = useView(sceneOf);
  const fight = useView((view) => view.fight);
  const turn = fight && `Round ${fight.round} · ${turnText(fight)}`;
  const words = (
    <>
      <span className="eyebrow block truncate">{turn ?? (scene && 'Scene')}</span>{' '}
      <span className="block truncate font-serif text-lg leading-tight font-semibold">
        <bdi>{scene?.title ?? 'Feed'}</bdi>
      </span>
    </>
  );
  if (!scene) return <p className="grow">{words}</p>;
  return (
    <button
      type="button"
      className="target grow text-left hover:text-accent"
      onClick={() => open(<HandoutDialog id={scene.id} />)}
    >
      {words}
    </button>
  );
}
