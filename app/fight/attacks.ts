import type { Fight, Id, View } from '@plotpoint/protocol';

export type Attack = Fight['attacks'][number] & {
  /** `void` was withdrawn or undone, and so leaves its attacker still to act. */
  outcome: 'open' | 'won' | 'lost' | 'tie' | 'void';
  /** Whoever has lost it and is yet to be wounded. */
  loser?: Id;
};

/** This turn's attacks, with what has come of each. */
export function attacksOf(fight: Fight, checks: View['checks']): Attack[] {
  return fight.attacks.map((attack) => {
    const { character, target, check, settled } = attack;
    const [own, theirs] = [character, target].map((id) => checks[check]?.results[id]?.status);
    if (checks[check]?.open) return { ...attack, outcome: 'open' };
    if (own === 'withdrawn' || own === 'undone') return { ...attack, outcome: 'void' };
    if (own === 'success') return { ...attack, outcome: 'won', loser: settled ? undefined : target };
    if (theirs === 'success') return { ...attack, outcome: 'lost', loser: settled ? undefined : character };
    return { ...attack, outcome: 'tie' };
  });
}

/** What an attack by this fighter is made on, so that one which arrives late is refused. */
export const momentOf = ({ round, turn, attacks }: Fight, attacker: Id) => ({
  round,
  turn,
  check: attacks.find(({ character }) => character === attacker)?.check,
});

export const passOf = ({ round, turn }: Fight) => ({ type: 'passTurn', from: turn, round }) as const;

export const hasAttacked = (attacks: Attack[], id: Id) =>
  attacks.some(({ character, outcome }) => character === id && outcome !== 'void');

/** Those who have the turn, stand, and have yet to attack. */
export const yetToAttack = ({ acting, order }: Fight, attacks: Attack[]) =>
  acting.filter((id) => order.find((fighter) => fighter.id === id)?.health !== 'down' && !hasAttacked(attacks, id));
