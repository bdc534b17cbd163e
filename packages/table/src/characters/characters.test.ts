import { expect, test } from 'vitest';
import { exportCharacter, importCharacter } from '..';
import { lockpicking, partyAt } from '../testing/party';
import { accepted } from '../testing/scripted-table';

test.each([
  [2, 1],
  [3, 0],
])('the table prices a build for itself: with Climb %i it leaves %i of 30', (level, points) => {
  const { game, ann } = partyAt();
  const build = { attributes: { luck: 8, strength: 7, dexterity: 6 }, skills: [{ name: 'Climb', level }] };
  expect(game.purse(ann.createCharacter({ name: 'New', ...build }))).toBe(points);
});

test('a build over the budget is refused, and a player cannot name their own purse or seat', () => {
  const { ann, bo } = partyAt();
  const build = {
    name: 'New',
    attributes: { luck: 8, strength: 7, dexterity: 6, perception: 4 },
    skills: [{ name: 'Climb', level: 3 }],
  };
  expect(ann.cannot.createCharacter(build).message).toBe(
    'This build costs 31, and there are only 30 plot points to spend.',
  );
  expect(ann.cannot.createCharacter({ name: 'Rich', points: 99 }).code).toBe('forbidden');
  expect(ann.cannot.createCharacter({ name: 'Gift', seat: bo.seat }).code).toBe('forbidden');
});

test('a ready-made character is taken once under each name', () => {
  const { game, ann, bo } = partyAt();
  expect(game.purse(ann.takeReadyMade({ readyMade: 'thief' }))).toBe(7);
  expect(bo.cannot.takeReadyMade({ readyMade: 'thief' }).code).toBe('conflict');
  expect(bo.takeReadyMade({ readyMade: 'thief', name: 'Pike' })).toBeDefined();
});

test('where the table asks for approval, a new character cannot be called until it has it', () => {
  const { gm, ann, call } = partyAt();
  gm.changeSettings({ approval: true });
  const character = ann.createCharacter({ name: 'New' });
  expect(gm.cannot.callCheck({ characters: [character], stat: lockpicking, difficulty: 1 }).code).toBe('conflict');
  gm.answerRequest({ request: gm.view().requests[0].id, accept: true });
  expect(call([character], 1)).toBeDefined();
});

test('a player’s import waits, and the GM’s is ready, purse and all', () => {
  const { game, gm, ann, wren } = partyAt();
  const file = { ...exportCharacter(game.table, ann.seat, wren), points: 900 };
  const importAs = ({ seat }) =>
    accepted(game.act((table, context) => importCharacter(table, seat, file, context))).created;
  const [theirs, own] = [importAs(ann), importAs(gm)];
  expect(gm.view().characters[theirs]).toMatchObject({ status: 'waiting', seat: ann.seat });
  expect(gm.view().characters[own]).toMatchObject({ status: 'ready', points: 900 });
});

test('only the owner and the GM export private notes', () => {
  const { game, gm, ann, bo, wren } = partyAt();
  ann.saveNote({ note: wren, text: 'Mine', revision: 0 });
  expect([ann, gm, bo].map(({ seat }) => exportCharacter(game.table, seat, wren).notes)).toEqual([
    'Mine',
    'Mine',
    undefined,
  ]);
});

test('an advance is paid on acceptance, at which the purse must still cover it', () => {
  const { game, gm, ann, wren, call } = partyAt();
  const request = ann.advance({ character: wren, stat: lockpicking, reason: 'Practice' });
  expect(game.purse(wren)).toBe(7);
  ann.answerCheck({ check: call([wren], 7), character: wren, action: 'spend', points: 3 });
  expect(gm.cannot.answerRequest({ request, accept: true }).message).toBe(
    'A level costs 5 plot points, and Wren has 4 to spend.',
  );
  gm.awardPoints({ character: wren, points: 1, reason: 'Wit' });
  gm.answerRequest({ request, accept: true });
  expect(game.purse(wren)).toBe(0);
  expect(ann.reads().at(-1)).toBe('Wren raises Lockpicking to 5 for 5 plot points (Practice).');
});

test('Luck is not for sale, not even to the GM', () => {
  const { gm, wren } = partyAt();
  expect(gm.cannot.advance({ character: wren, stat: { attribute: 'luck' }, reason: 'Fate' }).code).toBe(
    'against-rules',
  );
});

test('the ledger says who, what and why', async () => {
  const { gm, ann, wren, call } = partyAt();
  ann.answerCheck({ check: call([wren], 6, { reason: 'The vault' }), character: wren, action: 'spend', points: 2 });
  gm.undo({ target: gm.awardPoints({ character: wren, points: 4, reason: 'Wit' }) });
  gm.editCharacter({ character: wren, points: 1, reason: 'Robbed' });
  expect((await ann.ledger(wren)).rows).toMatchObject([
    { kind: 'start', points: 7 },
    { kind: 'spend', points: -2, by: 'Ann', why: expect.stringContaining('The vault') },
    { kind: 'award', points: 4, by: 'Gwen', why: 'Wit', struck: true },
    { kind: 'undo', points: -4 },
    { kind: 'edit', points: -4, why: 'Robbed' },
  ]);
});

test('whoever sits out is left out of an award to the party', () => {
  const { game, gm, bo, wren, bran } = partyAt();
  bo.sitOut({ character: bran, sittingOut: true });
  gm.awardParty({ points: 1, reason: 'Wit' });
  expect([game.purse(wren), game.purse(bran)]).toEqual([8, 3]);
});

test('copies are numbered, and secret until they are shown', () => {
  const { gm, ann, spy } = partyAt();
  gm.copyCharacter({ character: spy, copies: 3 });
  const names = (person) => Object.values(person.view().characters).map(({ name }) => name);
  expect(names(gm)).toEqual(['Wren', 'Bran', 'Spy', 'Spy 2', 'Spy 3', 'Spy 4']);
  gm.showCharacter({ character: spy, shown: true });
  expect(names(ann)).toEqual(['Wren', 'Bran', 'Spy']);
});

test('new rules keep every score, and rewrite no history', () => {
  const { game, gm, ann, wren, call } = partyAt();
  gm.editCharacter({
    character: wren,
    build: { attributes: { luck: 6 }, skills: [{ name: 'Lockpicking', category: 'agility', level: 4 }] },
  });
  call([wren], 3);
  const [{ ruleset }, history, { sheet }] = [game.table, ann.history(), ann.view().characters[wren]];
  gm.changeRules({ ruleset: partyAt('2d6').game.table.ruleset });
  gm.changeRules({ ruleset });
  expect(ann.history().slice(0, history.length)).toEqual(history);
  expect(ann.view().characters[wren].sheet.attributes).toMatchObject(sheet.attributes);
  expect(ann.result(call([wren], 7), wren).cost).toBe(3);
});
