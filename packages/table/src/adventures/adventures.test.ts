import { limits } from '@plotpoint/rules';
import { parse } from '@plotpoint/rules/schemas';
import { describe, expect, test } from 'vitest';
import { adventureSchema, exportAdventure, importAdventure, noRemarks } from '..';
import { everyKindOfGame, scriptedTable } from '../testing';
import { lockpicking, partyAt } from '../testing/party';
import { asJson } from '../testing/scripted-table';

/** Gives the report, or the refusal. */
function bring(game, file) {
  const upload = { adventure: adventureSchema.parse(asJson(file)), pictures: new Map(), remarks: noRemarks() };
  let imported;
  game.act((table, context) => (imported = importAdventure(table, game.gm.seat, upload, context)).decision ?? imported);
  return imported.report ?? imported.refusal;
}

const exported = (game, chapter?) => asJson(exportAdventure(game.table, chapter).adventure);

function preparedAt(ruleset = 'diceless') {
  const party = partyAt(ruleset);
  const { gm, spy, wren } = party;
  const mill = gm.saveHandout({ kind: 'scene', title: 'Mill', text: 'Flour', gmText: 'Ask [[Odo]]', chapter: 'One' });
  gm.saveHandout({ kind: 'handout', title: 'Letter', text: 'Come', within: mill });
  gm.saveHandout({ kind: 'scene', title: 'Ford', text: 'Water', chapter: 'Two' });
  gm.createCharacter({ name: 'Odo', attributes: { strength: 5 }, skills: [{ name: 'Lore: Rivers', level: 1 }] });
  gm.createCharacter({ name: 'Heron' });
  gm.limitWounds({ characters: [spy], limit: 2 });
  gm.saveFormula({ character: spy, formula: '2d6' });
  gm.saveNote({ note: spy, text: 'A traitor', revision: 0 });
  gm.prepareScene({
    scene: mill,
    cast: [spy, wren],
    items: [{ name: 'Key' }],
    clocks: [{ name: 'Dusk', size: 4, secret: true }],
  });
  const call = gm.saveCall({
    scene: mill,
    characters: [wren],
    stat: { attribute: 'strength' },
    difficulty: 4,
    reason: 'Lift',
    clue: 'A hatch',
  });
  gm.saveContest({
    scene: mill,
    sides: [
      { character: wren, stat: lockpicking },
      { character: spy, stat: lockpicking },
    ],
  });
  gm.saveCall({ stat: { skill: 'Dance' }, difficulty: 2 });
  return { ...party, mill, call };
}

test('an export is the same after an evening of play, and names no player’s character', () => {
  const { game, gm, ann, bo, wren, spy, mill, call } = preparedAt();
  const before = exported(game);
  gm.showHandout({ handout: mill, to: [ann.seat] });
  gm.callCheck({ characters: [wren], stat: lockpicking, difficulty: 1, prepared: call });
  gm.giveItem({ to: wren, name: 'Key', prepared: gm.view().handouts[mill].items[0].id });
  gm.showCharacter({ character: spy, shown: true });
  gm.changeHealth({ character: spy, wounds: 1, add: ['Tied up'] });
  gm.arrangeHandout({ handout: mill, putAway: true });
  ann.say({ text: 'Psst', to: [gm.seat] });
  gm.removeSeat({ seat: bo.seat });
  expect(exported(game)).toEqual(before);
  expect(before.characters.map(({ name }) => name)).toEqual(['Spy', 'Odo', 'Heron']);
  expect(JSON.stringify(before)).not.toMatch(/Wren|Bran|Ann|Gwen|id-\d/);
});

test('an import is unshown, joined up as it was, and exports as the same file', () => {
  const file = exported(preparedAt().game);
  const { game, gm, ann } = partyAt();
  gm.retireCharacter({ character: Object.keys(gm.view().characters).at(-1), retired: true });
  const seen = ann.view();
  const { created, ...report } = bring(game, file);
  expect(report).toEqual({
    made: { scenes: 2, handouts: 1, characters: 3, calls: 3, pictures: 0 },
    chapters: ['One', 'Two'],
    ...noRemarks(),
  });
  expect(ann.view()).toEqual(seen);
  const { handouts, characters, notes, savedCalls } = gm.view();
  expect(characters[handouts[created].cast[0]]).toMatchObject({ name: 'Spy', woundLimit: 2, formulas: ['2d6'] });
  expect(notes[handouts[created].cast[0]].text).toBe('A traitor');
  expect(savedCalls[0]).toMatchObject({ scene: created, clue: 'A hatch' });
  expect(exported(game)).toEqual(file);
});

test('a chapter takes along its handouts, its cast, its calls and whom it links to', () => {
  const { game } = preparedAt();
  expect(exported(game, 'One')).toMatchObject({
    scenes: [{ title: 'Mill', handouts: ['scene-2'], cast: ['character-1'] }, { title: 'Letter' }],
    characters: [{ name: 'Spy' }, { name: 'Odo' }],
    calls: [{ reason: 'Lift' }],
  });
  expect(exportAdventure(game.table, 'Three').refusal.reason).toBe('no-such-chapter');
});

test('at another game all that can stay does, and the rest is reported', () => {
  const game = scriptedTable('2d6');
  const { misfits } = bring(game, exported(preparedAt().game));
  const whyOf = (name) => misfits.flatMap((misfit) => (misfit.name === name ? misfit.why : [])).join(' ');
  expect(whyOf('The adventure')).toContain('prepared for Diceless, and this table plays 2d6');
  expect(whyOf('Odo')).toMatch(/no people “human”.*Strength 5/);
  expect(whyOf('The call “Lift”')).toContain('no attribute “Strength”');
  expect(whyOf('The call at place 2')).toContain('no skill “Dance”');
  const { characters, savedCalls } = game.gm.view();
  expect(Object.values(characters)[1].sheet.skills).toEqual([{ name: 'Lore: Rivers', category: 'skills', level: 1 }]);
  expect(savedCalls[0]).toMatchObject({ stat: { skill: 'Strength' }, clue: 'A hatch' });
});

describe.each(Object.entries(everyKindOfGame(1)))('an adventure for %s', (_, rules) => {
  function prepared() {
    const game = scriptedTable(rules);
    const { attributes, categories, tracks, moves, lowestScore, lowestDifficulty } = rules;
    const character = game.gm.createCharacter({
      name: 'Troll',
      attributes: { [attributes[0].id]: lowestScore },
      skills: [{ name: 'Riddles', category: categories[0].id, level: lowestScore }],
    });
    for (const { id } of tracks) game.gm.markTrack({ character, track: id, size: 30 });
    const stat = { attribute: attributes[0].id };
    game.gm.saveCall({ stat, move: moves[0]?.id, difficulty: lowestDifficulty, clue: 'A hatch' });
    return game;
  }

  test('keeps its moves and the sizes of its tracks', () => {
    const [from, to] = [prepared(), scriptedTable(rules)];
    expect(bring(to, exported(from)).misfits).toEqual([]);
    const kept = ({ table }) => [table.savedCalls[0].move, Object.values(table.characters)[0].trackSizes];
    expect(kept(to)).toEqual(kept(from));
  });

  test('brings its characters and its calls into every other game', () => {
    const file = exported(prepared());
    for (const other of Object.values(everyKindOfGame(1))) {
      expect(bring(scriptedTable(other), file).made).toMatchObject({ characters: 1, calls: 1 });
    }
  });
});

test('a score, a track, a move and a difficulty that had to change are each reported', () => {
  const { misfits } = bring(scriptedTable('2d6'), {
    characters: [{ name: 'Troll', attributes: { body: -1 }, trackSizes: { harm: 9 } }],
    calls: [{ move: 'dare' }],
  });
  expect(misfits.map(({ why }) => why)).toEqual([
    'Body was −1, and is 0, the lowest in 2d6.',
    '2d6 has no track “harm”, whose size was 9.',
    '2d6 has no move “dare”, so it is a plain check.',
    'It had no difficulty that 2d6 allows, and now has 8. Pick another.',
  ]);
});

test('a call that the game refuses is left out, and reported', () => {
  const { made, misfits } = bring(scriptedTable(), { scenes: [{ title: 'Mill' }], calls: [{ difficulty: 7 }] });
  expect([made.calls, misfits]).toEqual([
    0,
    [{ name: 'The call at place 1', why: expect.stringMatching(/left out.*needs a stat/) }],
  ]);
});

test('an adventure that the table has no room for adds nothing', () => {
  const { game } = preparedAt();
  const { table } = game;
  const scenes = Array.from({ length: limits.handouts - 2 }, () => ({ title: 'Room' }));
  expect(bring(game, { scenes, characters: [{ name: 'Rat' }] }).message).toBe(
    'A table has room for 500 scenes and handouts. This one has 3, and the file brings 498.',
  );
  expect(game.table).toBe(table);
});

test.each([
  [{ scenes: [{ title: 'Mill', cast: ['odo'] }] }, 'scenes[0].cast names “odo”'],
  [{ calls: [{ scene: 'mill', difficulty: 3 }] }, 'calls[0].scene names “mill”'],
  [{ characters: ['Odo', 'Ada'].map((name) => ({ id: 'one', name })) }, 'characters[1].id is given twice'],
])('a file whose ids do not join up is refused with the place', (file, message) => {
  expect(parse(adventureSchema, file, 'adventure file').refusal.message).toContain(message);
});
