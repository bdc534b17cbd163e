import { useSceneInHand } from '@/table/scene-in-hand';
import { useView } from '@/table/table';
import { inPlayOf, type Character, type Id } from '@plotpoint/protocol';

/** So few of the GM's characters that they can all be listed. */
export const FEW = 6;

const isTheGms = (character: Character | undefined): character is Character =>
  character?.status === 'ready' && character.seat === undefined;

/** A scene's cast, without anyone who has retired or is a player's by now. */
export function useCastOf(scene: Id | undefined) {
  const characters = useView((view) => view.characters);
  const cast = useView((view) => view.handouts[scene ?? '']?.cast) ?? [];
  return cast.map((id) => characters[id]).filter(isTheGms);
}

/**
 * The GM's characters that are offered without a search: those in the fight, and the cast of a scene, by default the
 * one in hand. A GM who has only a few and has cast none is offered them all.
 */
export function useAtHand(scene?: Id) {
  const [inHand] = useSceneInHand();
  const characters = useView((view) => view.characters);
  const fighters = useView((view) => (scene === undefined ? view.fight?.order : undefined)) ?? [];
  const cast = useCastOf(scene ?? inHand?.id);
  const own = inPlayOf(characters).filter(isTheGms);
  if (cast.length === 0 && own.length <= FEW) return own;
  return [...new Set([...fighters.map(({ id }) => characters[id]).filter(isTheGms), ...cast])];
}
