import { limits } from '@plotpoint/rules';
import { expect, test } from 'vitest';
import { lockpicking, partyAt } from '../testing/party';

/** How many values each part of a table holds, however deep they lie. */
const sizesOf = (table) =>
  Object.fromEntries(Object.entries(table).map(([part, value]) => [part, JSON.stringify(value).split(/[,:]/).length]));

/** Does much that leaves a trace in the log, and ends with nothing more at the table than it found. */
function guestNight({ game, gm, ann, wren, spy, call }) {
  const guest = game.join('Guest');
  const character = gm.createCharacter({ name: 'Extra', seat: guest.seat });
  guest.saveNote({ note: character, text: 'Mine', revision: 0 });
  const whisper = ann.say({ text: 'Psst', to: [guest.seat] });
  const scene = { kind: 'scene', title: 'Cellar', text: '', picture: { id: game.upload(gm), alt: '' } };
  const handout = gm.saveHandout(scene);
  gm.showHandout({ handout, to: [guest.seat] });
  guest.proposeCheck({ character, stat: lockpicking });
  gm.undo({ target: call([wren, spy], 1, { clue: 'A knock' }) });
  gm.removeSeat({ seat: guest.seat });

  gm.removeLine({ line: whisper });
  gm.saveHandout({ ...scene, handout, revision: game.table.handouts[handout].revision, text: 'Damp' });
  gm.deleteHandout({ handout });
  gm.retireCharacter({ character, retired: true });
  gm.deleteCharacter({ character });
}

test('a table stops growing, however long it is played', () => {
  const party = partyAt();
  for (let evening = 0; evening < limits.evenings; evening++) {
    party.game.now += limits.eveningQuietMs;
    party.call([party.wren], 1, { clue: 'A knock' });
  }
  // Each night makes two marks, so these fill the marks just once.
  const sizesAfterNights = () => {
    for (let night = 0; night < limits.marks / 2; night++) {
      party.game.now += limits.eveningQuietMs;
      guestNight(party);
    }
    return sizesOf(party.game.table);
  };
  const earlier = sizesAfterNights();
  expect(sizesAfterNights()).toEqual(earlier);
  expect(party.game.table.evenings).toHaveLength(limits.evenings);
});
