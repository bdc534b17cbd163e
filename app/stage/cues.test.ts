import { expect, test } from 'vitest';
import { viewFor } from '../../packages/table/src';
import { partyAt } from '../../packages/table/src/testing/party';
import { cuesBetween, onStage, partyOnStage } from './cues';

/** A stage that has seen every step, and whose cues run out when the test says. */
function stageAt() {
  const party = partyAt();
  const { seat } = party.game.screen();
  const current = () => viewFor(party.game.table, seat, []);
  let [view, cues] = [current(), []];
  function shows() {
    const fresh = cuesBetween(view, (view = current()));
    cues = [...cues.filter((old) => !fresh.some(({ kind, id }) => kind === old.kind && id === old.id)), ...fresh];
    party.game.now += 1000;
    const { checks, handout, lines } = onStage(view, cues);
    return [handout?.title ?? checks.at(-1)?.id, ...lines.map(({ kind }) => kind)].filter(Boolean);
  }
  return { ...party, shows, wait: (ms) => void (cues = cues.filter((cue) => cue.ms > ms)) };
}

test('a call holds the stage until it is answered, is told once, and then clears', () => {
  const { ann, wren, call, shows, wait } = stageAt();
  const check = call([wren], 6);
  expect(shows()).toEqual([check]);
  wait(Infinity);
  expect(shows()).toEqual([check]);
  ann.answerCheck({ check, character: wren, action: 'spend', points: 2 });
  expect(shows()).toEqual([check]);
  wait(12_000);
  expect(shows()).toEqual([]);
});

test('an answer brings an older call to the front, and one that is withdrawn goes at once', () => {
  const { gm, ann, wren, bran, call, shows } = stageAt();
  const [first, second] = [call([wren, bran], 6), call([bran], 4)];
  expect(shows()).toEqual([second]);
  ann.answerCheck({ check: first, character: wren, action: 'decline' });
  expect(shows()).toEqual([first]);
  gm.withdrawCheck({ check: second });
  expect(shows()).toEqual([first]);
});

test('a handout opens over a call that waits, gives way to a new one, and goes when it is taken back', () => {
  const { gm, wren, bran, call, shows, wait } = stageAt();
  const waiting = call([bran], 4);
  shows();
  const handout = gm.saveHandout({ kind: 'handout', title: 'Map', text: '' });
  gm.showHandout({ handout, to: 'all' });
  expect(shows()).toEqual(['Map']);
  const passed = call([wren], 1);
  expect(shows()).toEqual([passed]);
  wait(12_000);
  expect(shows()).toEqual(['Map']);
  gm.showHandout({ handout, to: [] });
  expect(shows()).toEqual([waiting]);
});

test('talk passes, and a line that the GM removes goes at once', () => {
  const { game, gm, ann, shows, wait } = stageAt();
  game.dice(3, 4);
  const line = ann.say({ text: 'Something rude' });
  ann.roll({ formula: '2d6' });
  expect(shows()).toEqual(['say', 'roll']);
  gm.removeLine({ line });
  expect(shows()).toEqual(['roll']);
  wait(15_000);
  expect(shows()).toEqual([]);
});

test('a check has under it only what has been told since', () => {
  const { game, gm, ann, wren, call, shows } = stageAt();
  game.dice(3, 4);
  ann.roll({ formula: '2d6' });
  shows();
  const check = call([wren], 1);
  expect(shows()).toEqual([check]);
  gm.dealWounds({ characters: [wren], wounds: 1 });
  expect(shows()).toEqual([check, 'health']);
});

test('of a party too big to read, whoever is called or fights is shown', () => {
  const { gm, ann, call } = partyAt();
  const crowd = Array.from({ length: 20 }, (_, index) => gm.createCharacter({ name: `Hand ${index}`, seat: ann.seat }));
  gm.setTurnOrder({ characters: [crowd[18]] });
  call([crowd[19]], 5, { stat: { attribute: 'strength' } });
  const { shown, more } = partyOnStage(ann.view());
  expect([shown.length, more, ...shown.slice(-2).map(({ name }) => name)]).toEqual([11, 11, 'Hand 18', 'Hand 19']);
});
