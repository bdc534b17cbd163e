import type { Handout, Seat } from '@plotpoint/protocol';
import { happens, together, type Act, type Effects } from '../act';
import { arriving, fromReadyMade } from '../characters/create';

/** Seats with nobody behind them and a scene, so that a GM who is alone has something to call checks on. */
export function demoParty(act: Act): Effects {
  const { ruleset } = act.table;
  const party = ruleset.readyMade.slice(0, 3).map((readyMade, index) => {
    const seat: Seat = { id: act.newId(), name: `Player ${index + 1}`, role: 'player' };
    const character = { ...fromReadyMade(act, readyMade), seat: seat.id, shown: true };
    return together(happens({ type: 'seatTaken', seat }), arriving(act, character));
  });
  const handout: Handout = {
    id: act.newId(),
    kind: 'scene',
    title: 'The counting house',
    text: 'Rain on the slates, and one lamp burning upstairs. The back door has a good lock.',
    audience: 'all',
    revision: 1,
  };
  return together(...party, happens({ type: 'handoutSaved', handout }, { type: 'sceneSet', handout: handout.id }));
}
