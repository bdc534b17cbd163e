import { readFileSync } from 'node:fs';
import { dealReadyMade, skillNamed } from '@plotpoint/rules';
import { ruleChangesBetween, sheetChangesBetween } from '@plotpoint/rules/changes';
import { describe, expect, test } from 'vitest';
import { importCharacter } from '..';
import { everyKindOfGame, scriptedTable } from '../testing';
import { lockpicking, partyAt } from '../testing/party';
import { accepted } from '../testing/scripted-table';

function party() {
  const at = partyAt();
  const { game, gm, wren } = at;
  const edited = (thing, edit) => {
    const copy = structuredClone(thing);
    edit(copy);
    return copy;
  };
  const sheet = (id = wren) => game.table.characters[id].sheet;
  return {
    ...at,
    sheet,
    level: (name, id = wren) => skillNamed(sheet(id), name)?.level,
    sheetChanges: (edit) => sheetChangesBetween(sheet(), edited(sheet(), edit)),
    ruleChanges: (edit) => ruleChangesBetween(game.table.ruleset, edited(game.table.ruleset, edit)),
    houseRule: (edit) => gm.changeRules({ ruleset: edited(game.table.ruleset, edit) }),
  };
}

const slotIn = ({ skills }, id) => skills.find(({ slot }) => slot === id);
const renameClimb = ({ categories }) => (categories[0].skills[0].name = 'Scramble');
const renameWeapons = ({ categories }) => (categories[1].groups[1].name = 'Arms');
const dropClimb = ({ categories }) => categories[0].skills.shift();

describe('an edit of scores', () => {
  test('leaves alone a slot that was named, a skill that was learned and points that were paid meanwhile', () => {
    const { game, gm, ann, wren, level, sheet, sheetChanges } = party();
    const changes = sheetChanges((draft) => {
      draft.attributes.luck = 5;
      slotIn(draft, 'spoken-languages.1').level = 4;
      Object.assign(slotIn(draft, 'weapons.1'), { name: 'Weapons: Axe', level: 2 });
    });
    ann.nameSkill({ character: wren, slot: 'spoken-languages.1', name: 'Welsh' });
    gm.advance({ character: wren, stat: { skill: 'Weapons: Bow' }, reason: 'Practice' });
    gm.editCharacter({ character: wren, changes });
    expect(['Spoken Languages: Welsh', 'Weapons: Bow', 'Weapons: Axe'].map((name) => level(name))).toEqual([4, 1, 2]);
    expect([sheet().attributes.luck, game.purse(wren)]).toEqual([5, 2]);
  });

  test('is refused where the same score or the purse has changed', () => {
    const { gm, wren, sheetChanges } = party();
    const changes = sheetChanges((draft) => (draft.skills.at(-1).level = 2));
    gm.advance({ character: wren, stat: lockpicking, reason: 'Practice' });
    expect(gm.cannot.editCharacter({ character: wren, changes })).toMatchObject({
      message: 'Wren’s Lockpicking has changed in the meantime.',
      path: ['changes', 0],
    });
    expect(gm.cannot.editCharacter({ character: wren, points: 9, was: { points: 7 } }).path).toEqual(['points']);
  });
});

describe('a skill’s name', () => {
  test('can be corrected, and a waiting raise follows it', () => {
    const { gm, ann, wren, level } = party();
    const slot = { character: wren, slot: 'spoken-languages.1' };
    ann.nameSkill({ ...slot, name: 'Comon' });
    const request = ann.advance({ character: wren, stat: { skill: 'Spoken Languages: Comon' }, reason: 'Talk' });
    ann.nameSkill({ ...slot, name: 'Common', was: 'Spoken Languages: Comon' });
    expect(ann.reads().at(-1)).toContain('Spoken Languages: Comon renamed Spoken Languages: Common');
    gm.answerRequest({ request, accept: true });
    expect(level('Spoken Languages: Common')).toBe(4);
  });

  test('can be corrected in a write-in, and the GM can undo that', () => {
    const { gm, ann, wren, sheet, level } = party();
    const before = sheet();
    const target = ann.nameSkill({ character: wren, name: 'Locks', was: 'Lockpicking' });
    expect(level('Locks')).toBe(4);
    gm.undo({ target });
    expect(sheet()).toEqual(before);
  });
});

describe('house rules', () => {
  test('of two GMs both count, unless they are about the same rule', () => {
    const { game, gm, ruleChanges } = party();
    const [cap, rename, otherCap] = [(r) => (r.spendingCap = 3), renameClimb, (r) => (r.spendingCap = 4)].map(
      ruleChanges,
    );
    gm.changeRules({ changes: cap });
    gm.changeRules({ changes: rename });
    expect([game.table.ruleset.spendingCap, game.table.ruleset.categories[0].skills[0].name]).toEqual([3, 'Scramble']);
    expect(gm.cannot.changeRules({ changes: otherCap }).reason).toBe('changed-meanwhile');
  });

  /** What a program of the first release knows of a ruleset, going by one that it wrote. */
  function asFirstRelease(ruleset) {
    const known = Object.keys(JSON.parse(readFileSync('server/fixtures/1/ruleset.json', 'utf8')));
    return {
      ...Object.fromEntries(known.map((field) => [field, ruleset[field]])),
      dice: ruleset.dice && { count: ruleset.dice.count, sides: ruleset.dice.sides },
      readyMade: ruleset.readyMade.map((each) => ({ ...each, look: undefined })),
    };
  }

  test.each(Object.entries(everyKindOfGame(1)))('of an older program keep what it cannot know of %s', (_, rules) => {
    const { gm } = scriptedTable(rules);
    const before = gm.view().ruleset;
    gm.changeRules({ ruleset: { ...asFirstRelease(before), growthPrice: 9 } });
    expect(gm.view().ruleset).toEqual({ ...before, growthPrice: 9 });

    const other = scriptedTable('2d6').gm.view().ruleset;
    gm.changeRules({ ruleset: { ...asFirstRelease(other), id: 'another' } });
    expect(gm.view().ruleset).toMatchObject({ dice: other.dice, grades: [], tracks: [], hasDifficulty: true });
  });

  test('that take a move away leave its proposal a plain check', () => {
    const { gm, ann, wren } = partyAt('three-outcomes');
    const { ruleset } = gm.view();
    ann.proposeCheck({ character: wren, stat: lockpicking, move: ruleset.moves.shift().id });
    gm.changeRules({ ruleset });
    expect(gm.view().requests.map(({ stat, move }) => [stat, move])).toEqual([[lockpicking, undefined]]);
  });

  test('that take a difficulty word away leave a saved call its number', () => {
    const { gm } = scriptedTable('2d6');
    const { ruleset } = gm.view();
    gm.saveCall({ stat: lockpicking, difficulty: 4, wordForEach: ruleset.difficultyWords.shift().name });
    gm.changeRules({ ruleset });
    expect(gm.view().savedCalls).toEqual([{ id: expect.any(String), stat: lockpicking, difficulty: 4 }]);
  });

  test('that come as changes are checked like any others', () => {
    const { gm, ruleChanges } = party();
    expect(gm.cannot.changeRules({ changes: ruleChanges(({ attributes }) => (attributes[1].base = 0)) })).toMatchObject(
      {
        path: ['ruleset', 'attributes', 1, 'minimum'],
        atField: 'Constitution cannot start at 0, below its lowest score of 1.',
      },
    );
    expect(gm.cannot.changeRules({})).toMatchObject({ code: 'invalid', path: ['ruleset'] });
  });

  test.each([
    ['renamed', renameClimb, 'Climb', 'Scramble', 1],
    ['dropped', dropClimb, 'Climb', 'Climb', 1],
    ['in a renamed group', renameWeapons, 'Weapons: Bow', 'Arms: Bow', 0],
  ])(
    'are followed by a raise, an undo, a saved call and a ready-made, for a skill that is %s',
    (_, edit, old, name, base) => {
      const { game, gm, ann, bo, wren, bran, level, houseRule } = party();
      const stat = { skill: old };
      gm.awardPoints({ character: bran, points: 2, reason: 'Wit' });
      const target = gm.advance({ character: wren, stat, reason: 'Practice' });
      const request = bo.advance({ character: bran, stat, reason: 'Practice' });
      gm.saveCall({ stat, difficulty: 3 });
      houseRule(edit);

      gm.answerRequest({ request, accept: true });
      gm.undo({ target });
      expect([level(name, bran), level(name) ?? 0, game.purse(wren)]).toEqual([base + 1, base, 7]);
      expect(gm.view().savedCalls[0].stat).toEqual({ skill: name });
      const taken = ann.takeReadyMade({ readyMade: base ? 'thief' : 'ranger', name: 'New' });
      expect(level(name, taken)).toBe(base ? 3 : 4);
    },
  );

  test('with fewer starting points trim a ready-made, and spare its best skills', () => {
    const { game, ann, level, houseRule } = party();
    houseRule((rules) => (rules.startingPoints = 20));
    const taken = ann.takeReadyMade({ readyMade: 'thief' });
    expect([level('Lockpicking', taken), level('Sneak', taken), game.purse(taken)]).toEqual([4, 4, 0]);
    expect(game.table.characters[taken].sheet).toEqual(
      dealReadyMade(game.table.ruleset, game.table.ruleset.readyMade[0]).sheet,
    );
  });
});

test('a declined character is mended by its player alone, once, and keeps its notes', async () => {
  const { gm, ann, bo } = party();
  gm.changeSettings({ approval: true });
  const mends = ann.createCharacter({ name: 'Pike', attributes: { luck: 8 } });
  ann.saveNote({ note: mends, text: 'Owes Bo', revision: 0 });
  gm.answerRequest({ request: gm.view().requests[0].id, accept: false });
  expect(ann.view().characters[mends]).toMatchObject({ status: 'retired', returned: true });

  const mended = { name: 'Pike II', attributes: { luck: 4 }, mends };
  expect(bo.cannot.createCharacter(mended).code).toBe('forbidden');
  expect(ann.createCharacter(mended)).toBe(mends);
  expect(ann.cannot.createCharacter(mended).reason).toBe('not-returned');
  expect(ann.view().characters[mends]).toMatchObject({ name: 'Pike II', status: 'waiting', points: 29 });
  expect(gm.view().requests).toMatchObject([{ character: mends }]);
  expect(ann.view().notes[mends].text).toBe('Owes Bo');
  expect((await ann.ledger(mends)).rows.map(({ points }) => points)).toEqual([14, 15]);
});

test('extras are numbered on', () => {
  const { gm, ann } = party();
  gm.createCharacter({ name: 'Guard', count: 2 });
  gm.createCharacter({ name: 'Guard', count: 2 });
  const names = Object.values(gm.view().characters).map(({ name }) => name);
  expect(names.slice(3)).toEqual(['Guard', 'Guard 2', 'Guard 3', 'Guard 4']);
  expect(ann.cannot.createCharacter({ name: 'Guard', count: 2 }).code).toBe('forbidden');
});

test.each([
  ['an award', (gm, character) => gm.awardPoints({ character, points: 2, reason: 'Murder' })],
  ['an advance', (gm, character) => gm.advance({ character, stat: lockpicking, reason: 'Murder' })],
  ['an edit', (gm, character) => gm.editCharacter({ character, points: 9 })],
])('undoing %s from when a character was hidden keeps its old name out of the players’ ledger', async (_, change) => {
  const { gm, ann, spy } = party();
  const target = change(gm, spy);
  gm.describeCharacter({ character: spy, name: 'Baker' });
  gm.showCharacter({ character: spy, shown: true });
  gm.undo({ target });
  expect((await ann.ledger(spy)).rows.at(-1).why).toBe('Undo of something out of view');
  expect((await gm.ledger(spy)).rows.at(-1).why).toContain('Spy');
});

test('an imported portrait is added in the same step as its character', () => {
  const { game, gm, wren } = party();
  const { name, points, sheet } = game.table.characters[wren];
  const file = { name, points, sheet, picture: { type: 'image/png', bytes: 70 } };
  const { created } = accepted(game.act((table, context) => importCharacter(table, gm.seat, file, context)));
  expect([game.table.characters[created].portrait, game.table.pictures[created].bytes]).toEqual([created, 70]);
});
