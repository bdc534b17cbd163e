import type { Id } from '@plotpoint/protocol';
import type { IsDown, TurnOrder } from './state';

// A round lasts until everyone has had a turn or missed it. Who has is remembered, and not read from the order, so the
// order can change at any time.

const among = (ids: Id[]) => {
  const set = new Set(ids);
  return (id: Id) => set.has(id);
};

export const actedIn = ({ acted, order, turn }: TurnOrder) => acted ?? order.slice(0, order.indexOf(turn));

const groupOf = ({ groups = [] }: TurnOrder, id: Id) => groups.find((group) => group.includes(id)) ?? [id];

/** Everyone whose turn it is. */
export function actingIn(fight: TurnOrder, isDown: IsDown) {
  const [shares, hasActed] = [among(groupOf(fight, fight.turn)), among(actedIn(fight))];
  return fight.order.filter((id) => id === fight.turn || (shares(id) && !hasActed(id) && !isDown(id)));
}

/** With nobody left standing, the turns go round as if all were. */
const skipping = ({ order }: TurnOrder, isDown: IsDown): IsDown => (order.every(isDown) ? () => false : isDown);

/** Gives the turn to the first who stands and has not `acted`, in this round or else in the next. */
function withNextTurn(fight: TurnOrder, round: number, acted: Id[], isDown: IsDown): TurnOrder {
  const [hasActed, isSkipped] = [among(acted), skipping(fight, isDown)];
  const waiting = fight.order.filter((id) => !hasActed(id));
  const index = waiting.findIndex((id) => !isSkipped(id));
  const turn = waiting[index];
  if (turn === undefined) return withNextTurn(fight, round + 1, [], isDown);
  return { ...fight, round, turn, acted: [...acted, ...waiting.slice(0, index)], attacks: undefined };
}

export function afterTurn(fight: TurnOrder, isDown: IsDown): TurnOrder {
  // Whoever attacked on this turn has had it, even if they have been moved out of the group since.
  const attackers = (fight.attacks ?? []).map(({ character }) => character);
  const done = [...attackers, ...groupOf(fight, fight.turn)];
  const isDone = among(done);
  const declared = fight.declared?.filter(({ character }) => !isDone(character));
  return withNextTurn({ ...fight, declared }, fight.round, [...new Set([...actedIn(fight), ...done])], isDown);
}

/** The turn before this one, unless it is the first of the fight. */
export function beforeTurn(fight: TurnOrder, isDown: IsDown): TurnOrder | undefined {
  const [fights, isSkipped] = [among(fight.order), skipping(fight, isDown)];
  function lastOf(round: number, acted: Id[]) {
    const last = acted.findLast((id) => fights(id) && !isSkipped(id));
    if (last === undefined || round < 1) return undefined;
    const shares = among(groupOf(fight, last));
    const turn = fight.order.find((id) => shares(id) && !isSkipped(id)) ?? last;
    const earlier = acted.slice(0, acted.indexOf(last)).filter((id) => !shares(id));
    return { ...fight, round, turn, acted: earlier, attacks: undefined };
  }
  return lastOf(fight.round, actedIn(fight)) ?? lastOf(fight.round - 1, fight.order);
}

/** The fight with these fighters in this order. If whoever has the turn is taken out, it passes on. */
export function rearranged(old: TurnOrder | null, order: Id[], given: Id[][] | undefined, isDown: IsDown) {
  const [first] = order;
  if (first === undefined) return null;
  const stays = among(order);
  const groups = (given ?? old?.groups)?.map((group) => group.filter(stays)).filter(({ length }) => length > 1);
  const declared = old?.declared?.filter(({ character, target }) => stays(character) && stays(target));
  const fight: TurnOrder = { round: 1, turn: first, ...old, order, groups, declared };
  // Until the first attack or the first pass, the GM is still arranging who goes first.
  if (!old || (old.round === 1 && actedIn(old).every(isDown) && !old.attacks?.length)) {
    return withNextTurn(fight, 1, [], isDown);
  }
  const acted = actedIn(old);
  const turn = [old.turn, ...actingIn(old, isDown)].find(stays);
  return turn === undefined ? afterTurn({ ...fight, acted }, isDown) : { ...fight, acted, turn };
}
