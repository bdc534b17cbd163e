import { expect, test } from 'vitest';
import { pictureFor } from '..';
import { partyAt } from '../testing/party';

test('a handout and its picture reach only those who are shown it, until it is taken back', () => {
  const { game, gm, ann, bo } = partyAt();
  const id = game.upload(gm);
  const handout = gm.saveHandout({ kind: 'handout', title: 'Map', text: '', picture: { id, alt: 'A map' } });
  const holders = () =>
    [ann, bo].map((person) =>
      [handout in person.view().handouts, 'type' in pictureFor(game.table, person.seat, id)].join(),
    );
  expect(holders()).toEqual(['false,false', 'false,false']);
  gm.showHandout({ handout, to: [ann.seat] });
  expect(holders()).toEqual(['true,true', 'false,false']);
  gm.showHandout({ handout, to: [] });
  expect(holders()).toEqual(['false,false', 'false,false']);
});

test('a scene for one player leaves the others in theirs', () => {
  const { gm, ann, bo } = partyAt();
  const [inn, cellar] = ['Inn', 'Cellar'].map((title) => gm.saveHandout({ kind: 'scene', title, text: '' }));
  gm.showHandout({ handout: inn, to: 'all' });
  gm.showHandout({ handout: cellar, to: [ann.seat] });
  expect([ann.view().scene, bo.view().scene]).toEqual([cellar, inn]);
  expect([gm.view().scenes, ann.view().scenes]).toEqual([[inn, cellar], []]);
  gm.endScene({ handout: cellar });
  expect([ann.view().scene, bo.view().scene, gm.view().scenes]).toEqual([inn, inn, [inn]]);
  expect(gm.cannot.endScene({ handout: cellar }).reason).toBe('no-scene');
});

test('a picture goes with its last use, and a table has room for 100 MB of them', () => {
  const { game, gm } = partyAt();
  const [id] = Array.from({ length: 12 }, () => game.upload(gm, 8 * 2 ** 20));
  const handout = gm.saveHandout({ kind: 'handout', title: 'Map', text: '', picture: { id, alt: '' } });
  expect(() => game.upload(gm, 8 * 2 ** 20)).toThrow(/too-large.*100/);
  gm.deleteHandout({ handout });
  expect(game.upload(gm, 8 * 2 ** 20)).toBeDefined();
});

test.each([
  ['ann', 'ann bo', 'cy', 'cy bo'],
  ['ann bo', 'bo', 'ann bo cy', 'bo cy'],
  ['all', 'ann bo', 'bo cy', 'bo'],
  ['all', 'all', 'ann', 'ann'],
  ['ann', 'all', 'ann bo', 'all'],
  ['ann', 'ann bo', 'all', 'all'],
  ['ann', 'all', '', 'changed-meanwhile'],
  ['ann bo', 'ann', 'all', 'changed-meanwhile'],
])('a handout shown from “%s” to “%s”, while another GM made it “%s”, ends as “%s”', (...cells) => {
  const { game, gm, ann, bo } = partyAt();
  const people = { ann, bo, cy: game.join('Cy') };
  const audienceOf = (cell) => (cell === 'all' ? cell : (cell.match(/\w+/g) ?? []).map((name) => people[name].seat));
  const [was, to, now] = cells.slice(0, 3).map(audienceOf);
  const handout = gm.saveHandout({ kind: 'handout', title: 'Map', text: '' });
  gm.showHandout({ handout, to: now });
  const { refusal } = game.send(gm.seat, { type: 'showHandout', handout, to, was });
  expect(refusal?.reason ?? gm.view().handouts[handout].audience).toEqual(refusal ? cells[3] : audienceOf(cells[3]));
});
