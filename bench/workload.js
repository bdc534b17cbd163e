import { dealReadyMade, limits } from '@plotpoint/rules';
import { presetById } from '@plotpoint/rules/presets';

/** How many moves a table has played before it is measured. */
export const MOVES = 900;

export const PLAYERS = 5;
/** The GM's client comes first. */
export const CLIENTS = PLAYERS + 1;

let commands = 0;
/** As long as the pages' own ids. */
export const commandId = () => String(++commands).padStart(16, '0') + String(process.pid).padStart(8, '0');

/** Play goes round in threes: the GM calls a check that costs 3, its player pays, and the GM awards the 3 back. */
export function moveAt(step) {
  const player = Math.floor(step / 3) % PLAYERS;
  const kind = ['call', 'spend', 'award'][step % 3];
  return { kind, player, client: kind === 'spend' ? player + 1 : 0 };
}

export function orderFor({ kind }, character, check) {
  if (kind === 'spend') return { type: 'answerCheck', check, character, action: 'spend', points: 3 };
  if (kind === 'award') return { type: 'awardPoints', character, points: 3, reason: 'A clever plan' };
  return {
    type: 'callCheck',
    characters: [character],
    stat: { skill: 'Lockpicking' },
    difficulty: 7,
    reason: 'The vault door',
  };
}

export const lineFor = ({ kind, player }, number) => ({
  id: String(number).padStart(12, '0'),
  at: Date.now(),
  kind,
  name: `Thief ${player}`,
  label: 'Lockpicking',
  reason: 'The vault door',
  difficulty: 7,
  points: 3,
});

/** What a peer holds for a table: five full sheets and a full feed. */
export function peerState() {
  const ruleset = presetById('diceless');
  const { sheet, points } = dealReadyMade(ruleset, ruleset.readyMade[0]);
  return {
    characters: Array.from({ length: PLAYERS }, (_, player) => ({
      name: `Thief ${player}`,
      points,
      cost: 0,
      ...structuredClone(sheet),
    })),
    feed: Array.from({ length: limits.recentLines }, (_, step) => lineFor(moveAt(step), step)),
    moves: limits.recentLines,
  };
}

/** The same move on a peer's state. `wrap` turns a line into what the peer stores. */
export function applyMove(state, move, wrap = (line) => line) {
  const character = state.characters[move.player];
  if (move.kind === 'call') character.cost = 3;
  else if (move.kind === 'award') character.points += 3;
  else [character.points, character.cost] = [character.points - character.cost, 0];
  state.feed.shift();
  state.feed.push(wrap(lineFor(move, state.moves++)));
}
