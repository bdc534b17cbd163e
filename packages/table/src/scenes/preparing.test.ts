import { expect, test } from 'vitest';
import { pictureFor } from '..';
import { scriptedTable } from '../testing';
import { lockpicking, partyAt } from '../testing/party';

const sceneAt = (gm, title, more = {}) => gm.saveHandout({ kind: 'scene', title, text: '', ...more });

test('a scene is prepared at an empty table, and keeps its preparation when its text is saved again', () => {
  const { gm } = scriptedTable();
  const scene = sceneAt(gm, 'Mill', { gmText: 'The miller did it', chapter: 'One' });
  const map = gm.saveHandout({ kind: 'handout', title: 'Map', text: '', within: scene });
  gm.createCharacter({ name: 'Guard', alias: 'A guard', count: 2, scene });
  gm.prepareScene({ scene, items: [{ name: 'Key' }], clocks: [{ name: 'Alarm', size: 4, secret: true }] });
  gm.saveCall({ stat: { skill: 'Listen' }, difficulty: 3, scene });
  gm.saveContest({ sides: [{ stat: lockpicking }, { stat: lockpicking }], scene });
  sceneAt(gm, 'The mill', { handout: scene, revision: 1 });
  const { handouts, characters, savedCalls, savedContests } = gm.view();
  expect(handouts[scene]).toMatchObject({
    gmText: 'The miller did it',
    chapter: 'One',
    handouts: [map],
    items: [{ quantity: 1 }],
    clocks: [{ size: 4 }],
  });
  expect(handouts[scene].cast.map((id) => characters[id].alias)).toEqual(['A guard', 'A guard 2']);
  expect([savedCalls, savedContests]).toMatchObject([[{ scene }], [{ scene }]]);
});

test('what is deleted falls away from the scenes that list it', () => {
  const { gm, spy } = partyAt();
  const [scene, other] = [sceneAt(gm, 'Mill'), sceneAt(gm, 'Cellar')];
  gm.prepareScene({ scene, cast: [spy], handouts: [other] });
  gm.saveCall({ stat: lockpicking, difficulty: 3, scene: other });
  gm.retireCharacter({ character: spy, retired: true });
  gm.deleteCharacter({ character: spy });
  gm.deleteHandout({ handout: other });
  const { handouts, handoutOrder, savedCalls } = gm.view();
  expect([handouts[scene].cast, handouts[scene].handouts, handoutOrder, savedCalls[0].scene]).toEqual([
    [],
    [],
    [scene],
    undefined,
  ]);
});

test('the GM has scenes in their own order and chapters, and a player in the order that they were shown', () => {
  const { gm, ann, bo } = partyAt();
  const [a, b, c] = ['A', 'B', 'C'].map((title) => sceneAt(gm, title, { chapter: 'One' }));
  gm.arrangeHandout({ handout: c, before: a, chapter: null, putAway: true });
  gm.arrangeHandout({ handout: a, before: null });
  gm.renameChapter({ chapter: 'One', name: 'Two' });
  gm.showHandout({ handout: c, to: [bo.seat] });
  for (const handout of [a, c]) gm.showHandout({ handout, to: 'all' });
  expect([gm, ann, bo].map((person) => person.view().handoutOrder)).toEqual([
    [c, b, a],
    [a, c],
    [c, a],
  ]);
  expect([a, c].map((id) => [gm.view().handouts[id].chapter, gm.view().handouts[id].putAway])).toEqual([
    ['Two', undefined],
    [undefined, true],
  ]);
});

test('a chapter’s name in another letter case is that chapter', () => {
  const { gm } = partyAt();
  const scenes = [
    sceneAt(gm, 'Mill', { chapter: 'Act 1' }),
    sceneAt(gm, 'Inn', { chapter: 'act 1' }),
    sceneAt(gm, 'Ford'),
  ];
  gm.arrangeHandout({ handout: scenes[2], chapter: 'ACT 1' });
  expect(scenes.map((id) => gm.view().handouts[id].chapter)).toEqual(['Act 1', 'Act 1', 'Act 1']);
});

test('what was prepared is marked when it is used, and unmarked by an undo', () => {
  const { gm, wren, call } = partyAt();
  const scene = sceneAt(gm, 'Mill');
  gm.prepareScene({ scene, items: [{ name: 'Key', quantity: 2 }], clocks: [{ name: 'Alarm', size: 4, secret: true }] });
  const saved = gm.saveCall({ stat: lockpicking, difficulty: 3, scene });
  const things = () => [
    gm.view().savedCalls[0],
    gm.view().handouts[scene].items[0],
    gm.view().handouts[scene].clocks[0],
  ];
  const gift = { to: wren, name: 'Key', prepared: things()[1].id };
  const targets = [call([wren], 3, { prepared: saved }), gm.giveItem(gift)];
  gm.saveClock({ name: 'Alarm', size: 4, filled: 0, secret: true, prepared: things()[2].id });
  expect([things().map(({ used }) => used), gm.cannot.giveItem(gift).reason]).toEqual([
    [true, true, true],
    'already-used',
  ]);
  for (const target of targets) gm.undo({ target });
  expect(things().map(({ used }) => used)).toEqual([undefined, undefined, true]);
});

test('two GMs who reach for one prepared call, contest or clock use it once, unless they say again', () => {
  const { gm, wren, spy } = partyAt();
  const scene = sceneAt(gm, 'Mill');
  const clock = { name: 'Alarm', size: 4, secret: true };
  const call = { characters: [wren], stat: lockpicking, difficulty: 9 };
  const sides = [wren, spy].map((character) => ({ character, stat: lockpicking }));
  gm.prepareScene({ scene, clocks: [clock] });
  const uses = {
    callCheck: { ...call, prepared: gm.saveCall({ ...call, scene }) },
    callContest: { sides, prepared: gm.saveContest({ sides, scene }) },
    saveClock: { ...clock, filled: 0, prepared: gm.view().handouts[scene].clocks[0].id },
  };
  for (const [type, fields] of Object.entries(uses)) {
    gm[type](fields);
    expect(gm.cannot[type](fields).reason).toBe('already-used');
  }
  gm.callCheck({ ...uses.callCheck, again: true });
  gm.callContest({ ...uses.callContest, again: true });
  expect([Object.keys(gm.view().checks).length, gm.view().clocks.length]).toEqual([4, 1]);
});

test('loot is changed where it stands and stays given, and comes back as new if it was removed meanwhile', () => {
  const { gm, wren } = partyAt();
  const scene = sceneAt(gm, 'Mill');
  const loot = () => gm.view().handouts[scene].items;
  gm.prepareScene({ scene, items: [{ name: 'Kee', note: 'Rusty' }, { name: 'Coin' }] });
  const [key, coin] = loot();
  gm.giveItem({ to: wren, name: 'Kee', prepared: key.id });
  gm.prepareScene({ scene, remove: [coin.id] });
  gm.prepareScene({ scene, items: [{ id: coin.id, name: 'Coin', quantity: 9 }] });
  gm.prepareScene({ scene, items: [{ id: key.id, name: 'Key' }] });
  expect(loot()).toEqual([
    { id: key.id, name: 'Key', quantity: 1, used: true },
    { id: expect.not.stringMatching(coin.id), name: 'Coin', quantity: 9 },
  ]);
});

test('a scene that is made a handout leaves its calls among the saved ones', () => {
  const { gm } = partyAt();
  const scene = sceneAt(gm, 'Mill');
  gm.saveCall({ stat: lockpicking, difficulty: 3, scene });
  gm.saveContest({ sides: [{ stat: lockpicking }, { stat: lockpicking }], scene });
  gm.saveHandout({ handout: scene, revision: 1, kind: 'handout', title: 'Mill', text: '' });
  const { savedCalls, savedContests } = gm.view();
  expect([...savedCalls, ...savedContests].map((saved) => saved.scene)).toEqual([undefined, undefined]);
});

test('a player gets a text without its secrets, and only the links and pictures that are theirs to have', () => {
  const { game, gm, ann, spy } = partyAt();
  const [seen, unseen] = [game.upload(gm), game.upload(gm)];
  const scene = sceneAt(gm, 'Mill', { text: `Ask [[Spy|him]]. ![a](picture:${seen})%%![b](picture:${unseen})%%` });
  gm.showHandout({ handout: scene, to: 'all' });
  expect(ann.view().handouts[scene]).toEqual({
    id: scene,
    kind: 'scene',
    title: 'Mill',
    text: `Ask [[him]]. ![a](picture:${seen})`,
  });
  expect([seen, unseen].map((id) => 'type' in pictureFor(game.table, ann.seat, id))).toEqual([true, false]);
  gm.showCharacter({ character: spy, shown: true });
  expect(ann.view().handouts[scene].links).toEqual({ '[[him]]': { kind: 'character', id: spy } });
  gm.deleteHandout({ handout: scene });
  expect(game.table.pictures).toEqual({});
});

test('of two who take an offered character one gets it, without the GM’s note', () => {
  const { game, gm, ann, bo, spy } = partyAt();
  const scene = sceneAt(gm, 'Mill');
  gm.prepareScene({ scene, cast: [spy] });
  gm.saveNote({ note: spy, text: 'A traitor', revision: 0 });
  expect(ann.cannot.takeOffered({ character: spy })).toEqual(ann.cannot.takeOffered({ character: 'nobody' }));
  gm.offerCharacter({ character: spy, offered: true });
  expect([ann.view().offered, game.screen().view().offered]).toMatchObject([[{ id: spy, points: 5 }], []]);
  ann.takeOffered({ character: spy, name: 'Kit' });
  expect(bo.cannot.takeOffered({ character: spy }).reason).toBe('not-offered');
  expect(ann.view().characters[spy]).toMatchObject({ name: 'Kit', seat: ann.seat });
  expect([ann, gm].map((person) => JSON.stringify(person.view()).includes('A traitor'))).toEqual([false, true]);
  expect(gm.view().handouts[scene].cast).toEqual([]);
  gm.removeSeat({ seat: ann.seat });
  expect([gm.view().characters[spy].formerPlayer, bo.view().offered]).toEqual([true, []]);
});
