import type { Character, Fight, Id } from '@plotpoint/protocol';
import { byInitiative, nameKey, type Ruleset, type Stat } from '@plotpoint/rules';

/** The turns of a round, each with those who share it. */
export type Lineup = Id[][];

type Characters = Record<Id, Character>;

/** Those who share a turn stand where the first of them does. */
export function turnsOf({ order }: Fight) {
  const turns = new Map<Id, Fight['order']>();
  for (const fighter of order) {
    const key = fighter.group ?? fighter.id;
    turns.set(key, [...(turns.get(key) ?? []), fighter]);
  }
  return [...turns.values()];
}

const kindOf = (character: Character | undefined) =>
  character && character.seat === undefined ? nameKey(character.name.replace(/\s\d+$/, '')) : undefined;

/** One of the GM's joins the turn of its like, as Guard 2 does Guard's. Anyone else gets a turn at the end. */
export function withFighter(characters: Characters, lineup: Lineup, id: Id): Lineup {
  const kind = kindOf(characters[id]);
  const like = kind !== undefined && lineup.find((turn) => turn.some((other) => kindOf(characters[other]) === kind));
  return like ? lineup.map((turn) => (turn === like ? [...turn, id] : turn)) : [...lineup, [id]];
}

export const keepingOnly = (lineup: Lineup, stays: (id: Id) => boolean): Lineup =>
  lineup.map((turn) => turn.filter(stays)).filter(({ length }) => length > 0);

export function sortedBy(ruleset: Ruleset, characters: Characters, lineup: Lineup, stat: Stat | undefined): Lineup {
  const leaders = lineup.flatMap((turn) => {
    const first = characters[turn[0] ?? ''];
    return first ? { ...first, turn } : [];
  });
  return byInitiative(ruleset, leaders, stat).map(({ turn }) => turn);
}

export const fieldsOf = (lineup: Lineup) => ({
  characters: lineup.flat(),
  groups: lineup.filter(({ length }) => length > 1),
});
