import { useCastOf } from '@/party/at-hand';
import { useSceneInHand } from '@/table/scene-in-hand';
import { useSeatStored } from '@/table/seat-storage';
import { useRuleset, useView } from '@/table/table';
import { isInParty } from '@plotpoint/protocol';
import { attributeNamed, isDown, quicknessStat, type Stat } from '@plotpoint/rules';
import { sortedBy, withFighter, type Lineup } from './lineup';

/** How a fight would start now: the party and the scene's standing cast, by the stat that this GM last sorted by. */
export function useOpening() {
  const ruleset = useRuleset();
  const characters = useView((view) => view.characters);
  const [scene] = useSceneInHand();
  const cast = useCastOf(scene?.id).filter((character) => !isDown(ruleset, character));
  const [kept, keep] = useSeatStored<Stat>('localStorage', 'initiative');
  const stat = kept && ('skill' in kept || attributeNamed(ruleset, kept.attribute)) ? kept : quicknessStat(ruleset);
  const lineup = [...Object.values(characters).filter(isInParty), ...cast].reduce<Lineup>(
    (turns, { id }) => withFighter(characters, turns, id),
    [],
  );
  return { cast, stat, keep, lineup: sortedBy(ruleset, characters, lineup, stat) };
}
