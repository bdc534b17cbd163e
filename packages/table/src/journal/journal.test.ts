import { expect, test } from 'vitest';
import { partyAt } from '../testing/party';

const clueOf = (person) => person.view().feed.findLast(({ kind }) => kind === 'clue').id;

test('a clue is shared once, by whoever has it, however long ago they got it', async () => {
  const { ann, bo, wren, call } = partyAt();
  call([wren], 1, { clue: 'Fresh mud' });
  const clue = clueOf(ann);
  for (let count = 0; count < 120; count++) bo.say({ text: 'La' });
  expect(bo.cannot.shareClue({ clue })).toEqual(bo.cannot.shareClue({ clue: 'nothing' }));
  expect([(await ann.journal()).clues, (await bo.journal()).clues]).toMatchObject([[{ id: clue, shared: false }], []]);
  ann.shareClue({ clue });
  expect([bo.reads().at(-1), ann.cannot.shareClue({ clue }).reason]).toEqual([
    'Ann shares a clue: Fresh mud',
    'no-such-clue',
  ]);
  for (const person of [ann, bo])
    expect((await person.journal()).clues).toMatchObject([{ text: 'Fresh mud', names: ['Wren'], shared: true }]);
});

test('a clue that several have won is in each journal and recap once, and is shared for all of them', async () => {
  const { gm, ann, bo, wren, bran, call } = partyAt();
  for (const character of [wren, bran]) call([character], 1, { clue: 'Fresh mud' });
  ann.shareClue({ clue: clueOf(ann) });
  for (const person of [gm, bo]) {
    const { clues } = await person.journal();
    expect(clues.map(({ names, shared }) => [names.toSorted(), shared])).toEqual([[['Bran', 'Wren'], true]]);
    expect((await person.recap()).story).toMatchObject([{ text: 'Fresh mud' }]);
  }
});

test('the clue of a check that was undone is neither kept nor shared', async () => {
  const { gm, ann, wren, call } = partyAt();
  gm.undo({ target: call([wren], 1, { clue: 'Fresh mud' }) });
  expect([(await ann.journal()).clues, ann.cannot.shareClue({ clue: clueOf(ann) }).reason]).toEqual([
    [],
    'already-undone',
  ]);
});

test('a journal has the seat’s scenes, and people under the names that they were met by', async () => {
  const { gm, ann, bo, wren, spy, contest } = partyAt();
  const [odo, guard, voice] = ['Odo', 'Guard', 'Ghost', 'Unmet'].map((name) =>
    gm.createCharacter({ name, alias: `A ${name.length}` }),
  );
  gm.showHandout({ handout: gm.saveHandout({ kind: 'scene', title: 'Cellar', text: '' }), to: [ann.seat] });
  gm.showCharacter({ character: odo, shown: true });
  contest(wren, spy);
  gm.setTurnOrder({ characters: [wren, guard] });
  gm.describeCharacter({ character: voice, alias: 'A voice' });
  gm.say({ text: 'Boo', as: voice, to: [ann.seat] });
  ann.say({ text: 'Who is there?', as: wren });
  const [own, other] = [await ann.journal(), await bo.journal()];
  expect(own.people.map(({ id, name }) => [id, name])).toEqual([
    [odo, 'Odo'],
    [undefined, 'A stranger'],
    [undefined, 'A 5'],
    [undefined, 'A voice'],
  ]);
  expect([own.scenes, other.scenes, other.people.length]).toMatchObject([[{ title: 'Cellar' }], [], 3]);
});

test('a stranger who is named in a fight is one person, and one who is named later stays two', async () => {
  const { gm, ann, wren } = partyAt();
  const [odo, gull] = ['Odo', 'Gull'].map((name) => gm.createCharacter({ name, alias: `A ${name.length}` }));
  gm.setTurnOrder({ characters: [wren, odo, gull] });
  gm.showCharacter({ character: odo, shown: true, sheet: false });
  gm.endFight();
  gm.showCharacter({ character: gull, shown: true, sheet: false });
  expect((await ann.journal()).people.map(({ name }) => name)).toEqual(['A 4', 'Odo', 'Gull']);
});

test('a recap tells a handout once, and a scene each time that it is come to', async () => {
  const { gm, ann } = partyAt();
  const [mill, ford] = ['Mill', 'Ford'].map((title) => gm.saveHandout({ kind: 'scene', title, text: '' }));
  const map = gm.saveHandout({ kind: 'handout', title: 'Map', text: '' });
  for (const handout of [mill, mill, map, ford, map, mill]) gm.showHandout({ handout, to: 'all' });
  expect((await ann.recap()).story.map(({ title }) => title)).toEqual(['Mill', 'Map', 'Ford', 'Mill']);
});

test('a recap tells the story as its seat saw it', async () => {
  const { gm, ann, bo, wren, call } = partyAt();
  gm.showHandout({ handout: gm.saveHandout({ kind: 'scene', title: 'Mill', text: '' }), to: 'all' });
  call([wren], 1, { clue: 'Fresh mud' });
  gm.setTurnOrder({ characters: [wren] });
  ann.changeHealth({ character: wren, wounds: 1 });
  gm.editCharacter({ character: wren, points: 1 });
  gm.giveItem({ to: 'party', name: 'Key' });
  gm.showHandout({ handout: gm.saveHandout({ kind: 'handout', title: 'Letter', text: '' }), to: [bo.seat] });
  const kinds = async (person) => (await person.recap()).story.map(({ kind }) => kind).join(' ');
  expect([await kinds(ann), await kinds(bo)]).toEqual([
    'handout clue notice edit item',
    'handout notice edit item handout',
  ]);
});
