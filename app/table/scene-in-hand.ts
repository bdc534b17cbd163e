import type { Id } from '@plotpoint/protocol';
import { useEffect } from 'react';
import { useSeatStored } from './seat-storage';
import { useView } from './table';

/** The scene whose preparation the GM has up: the one in play, or one that was picked since that one was set. */
export function useSceneInHand() {
  const inPlay = useView((view) => view.scene);
  const [picked, setPicked] = useSeatStored<{ id: Id; during: Id | null }>('sessionStorage', 'scene-in-hand');
  // A pick that was overtaken must not come back when that scene is set again.
  const isOvertaken = picked !== undefined && picked.during !== inPlay;
  useEffect(() => {
    if (isOvertaken) setPicked(undefined);
  }, [isOvertaken, setPicked]);
  const scene = useView(({ handouts }) => {
    const chosen = picked?.during === inPlay ? handouts[picked.id] : undefined;
    return chosen?.kind === 'scene' ? chosen : handouts[inPlay ?? ''];
  });
  const pick = (id: Id | undefined) =>
    setPicked(id === undefined || id === inPlay ? undefined : { id, during: inPlay });
  return [scene, pick] as const;
}
