import { publicName, type Character, type Clock, type Fight, type Fighter, type Id } from '@plotpoint/protocol';
import { healthOf, type Ruleset } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { visibleHealth } from '../characters/state';
import { memo, memoWith, NONE } from '../kernel/memo';
import { downAt, type TurnOrder } from './state';
import { actedIn, actingIn } from './turns';

export const openClocks = memo((clocks: Clock[]) => clocks.filter(({ secret }) => !secret));

export const fightsOf = memoWith((fight: TurnOrder, characters: Table['characters'], ruleset: Ruleset) => {
  const { round, turn, order, groups = [], attacks = NONE } = fight;
  const isDown = downAt({ ruleset, characters });
  const acting = actingIn(fight, isDown);
  const declared = fight.declared?.filter(({ character, target }) => !isDown(character) && !isDown(target)) ?? NONE;
  const acted = new Set(actedIn(fight));
  const leaders = new Map(groups.flatMap((group) => group.map((id): [Id, Id | undefined] => [id, group[0]])));
  const seenAs = (looks: (character: Character) => Pick<Fighter, 'name' | 'health'>): Fight => ({
    round,
    turn,
    acting,
    order: order.flatMap((id) =>
      characters[id] ? { id, ...looks(characters[id]), acted: acted.has(id) || undefined, group: leaders.get(id) } : [],
    ),
    attacks: attacks.map(({ character, target, check }) => ({ character, target, check })),
    declared,
  });
  return {
    gm: { ...seenAs((each) => ({ name: each.name, health: healthOf(ruleset, each) })), attacks },
    everyone: {
      ...seenAs((each) => ({ name: publicName(each), health: visibleHealth(ruleset, each) })),
      // A declared attack names a stat of its character's sheet.
      declared: declared.filter(({ character }) => characters[character]?.shown),
    },
  };
});
