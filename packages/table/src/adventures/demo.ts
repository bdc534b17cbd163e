import type { Id, Seat } from '@plotpoint/protocol';
import { arriving, fromReadyMade } from '../characters/create';
import { happens, together, type Act, type Effects } from '../kernel/act';
import type { Adventure } from './file';

// A demo table is for a GM who is alone: it has a party, and is already in its adventure's first scene.

/** For a game that no adventure is written for. */
export const LONE_SCENE: Adventure = {
  scenes: [
    {
      kind: 'scene',
      title: 'The counting house',
      text: 'Rain on the slates, and one lamp burning upstairs. The back door has a good lock.',
    },
  ],
  characters: [],
  calls: [],
  contests: [],
};

/** Seats with nobody behind them. */
export function demoParty(act: Act): Effects {
  const party = act.table.ruleset.readyMade.slice(0, 3).map((readyMade, index) => {
    const seat: Seat = { id: act.newId(), name: `Player ${index + 1}`, role: 'player' };
    const character = { ...fromReadyMade(act, readyMade), seat: seat.id, shown: true };
    return together(happens({ type: 'seatTaken', seat }), arriving(act, character));
  });
  return together(...party);
}

export const openingScene = (handout: Id | undefined) =>
  handout !== undefined && happens({ type: 'handoutShown', handout, audience: 'all' }, { type: 'sceneSet', handout });
