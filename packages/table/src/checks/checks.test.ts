import { undoScopeOf } from '@plotpoint/protocol';
import { describe, expect, test } from 'vitest';
import { lockpicking, partyAt } from '../testing/party';

describe('a diceless check', () => {
  test.each([
    [3, { status: 'success' }],
    [4, { status: 'success' }],
    [5, { status: 'pending', cost: 1 }],
    [9, { status: 'pending', cost: 5 }],
    [10, { status: 'failure', because: 'over-cap' }],
  ])('of skill 4 against %i is %j', (difficulty, result) => {
    const { ann, wren, call } = partyAt();
    expect(ann.result(call([wren], difficulty), wren)).toMatchObject(result);
  });

  test('is bought at exactly its price, once', () => {
    const { game, ann, wren, call } = partyAt();
    const spend = { check: call([wren], 7), character: wren, action: 'spend' };
    expect(ann.cannot.answerCheck({ ...spend, points: 2 }).message).toBe('Success costs exactly 3 plot points, not 2.');
    expect(ann.cannot.answerCheck(spend).code).toBe('invalid');
    ann.answerCheck({ ...spend, points: 3 });
    expect(ann.cannot.answerCheck({ ...spend, points: 3 }).code).toBe('conflict');
    expect(game.purse(wren)).toBe(4);
  });

  test('that cannot be afforded waits for an award', () => {
    const { game, gm, bo, bran, call } = partyAt();
    const spend = { check: call([bran], 7), character: bran, action: 'spend', points: 5 };
    expect(bo.view().prompts).toMatchObject([{ cost: 5, affordable: false }]);
    expect(bo.cannot.answerCheck(spend).message).toBe('That takes 5 plot points, and Bran has 3 to spend.');
    gm.awardPoints({ character: bran, points: 2, reason: 'Pluck' });
    bo.answerCheck(spend);
    expect(game.purse(bran)).toBe(0);
    expect(bo.result(call([bran], 2), bran).status).toBe('success');
  });

  test('is answered by its owner or the GM, and by nobody else', () => {
    const { gm, bo, wren, call } = partyAt();
    const decline = { check: call([wren], 7), character: wren, action: 'decline' };
    expect(bo.cannot.answerCheck(decline).code).toBe('forbidden');
    gm.answerCheck(decline);
    expect(bo.result(decline.check, wren)).toMatchObject({ status: 'failure', because: 'declined' });
  });

  test('uses the Constitution that is left, and counts a bonus', () => {
    const { gm, ann, wren } = partyAt();
    ann.changeHealth({ character: wren, wounds: 2 });
    const check = gm.callCheck({ characters: [wren], stat: { attribute: 'constitution' }, difficulty: 5, bonus: 1 });
    expect(ann.result(check, wren).cost).toBe(3);
  });

  test('that is changed takes no late answer', () => {
    const { game, ann, wren, call } = partyAt();
    const first = call([wren], 7);
    const second = call([wren], 9, { replaces: first });
    expect(ann.cannot.answerCheck({ check: first, character: wren, action: 'spend', points: 3 }).message).toBe(
      'That check was withdrawn.',
    );
    expect(ann.view().prompts).toMatchObject([{ check: second, cost: 5 }]);
    expect(game.purse(wren)).toBe(7);
  });

  test('keeps its terms when the rules and the sheet change', () => {
    const { game, gm, ann, wren, call } = partyAt();
    const check = call([wren], 9);
    gm.changeRules({ ruleset: { ...game.table.ruleset, spendingCap: 1, dice: { count: 2, sides: 6 } } });
    gm.editCharacter({ character: wren, build: {} });
    ann.answerCheck({ check, character: wren, action: 'spend', points: 5 });
    expect(ann.result(check, wren)).toMatchObject({ status: 'success', total: 9 });
  });
});

describe('a check with dice', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  test.each(faces.flatMap((first) => faces.map((second) => [first, second])))(
    'of +4 against 11+ rolls %i and %i',
    (first, second) => {
      const { game, ann, bo, wren, call } = partyAt('2d6');
      const check = call([wren], 11);
      expect(ann.result(check, wren).chance).toBe(21 / 36);
      game.dice(first, second);
      ann.answerCheck({ check, character: wren, action: 'roll' });
      const { dice, total, status, tags } = bo.result(check, wren);
      expect({ dice, total, status, tags }).toEqual({
        dice: [first, second],
        total: first + second + 4,
        status: first + second >= 7 ? 'success' : 'failure',
        tags: first + second === 2 ? ['botch'] : undefined,
      });
    },
  );

  test('and points is rolled first, and then its shortfall is for sale', () => {
    const { game, ann, wren, call } = partyAt('2d6-points');
    const answer = { check: call([wren], 11), character: wren };
    expect(ann.cannot.answerCheck({ ...answer, action: 'spend', points: 1 }).code).toBe('against-rules');
    game.dice(2, 3);
    ann.answerCheck({ ...answer, action: 'roll' });
    expect(ann.cannot.answerCheck({ ...answer, action: 'roll' }).code).toBe('conflict');
    ann.answerCheck({ ...answer, action: 'spend', points: 2 });
    expect(ann.result(answer.check, wren)).toMatchObject({ status: 'success', dice: [2, 3], spent: 2, total: 11 });
  });

  test('takes real dice only where the table allows them, and marks them', () => {
    const { gm, ann, wren, call } = partyAt('2d6');
    const roll = { check: call([wren], 8), character: wren, action: 'roll' };
    expect(ann.cannot.answerCheck({ ...roll, faces: [6, 6] }).code).toBe('against-rules');
    gm.changeSettings({ realDice: true });
    expect(ann.cannot.answerCheck({ ...roll, faces: [7, 1] }).message).toBe('Give 2 faces, each from 1 to 6.');
    ann.answerCheck({ ...roll, faces: [6, 6] });
    expect(gm.result(roll.check, wren)).toMatchObject({ dice: [6, 6], realDice: true });
  });

  test('is tried at once only where the game has a default difficulty', () => {
    const { game, ann, wren } = partyAt('2d6');
    game.dice(1, 3);
    expect(ann.result(ann.tryCheck({ character: wren, stat: lockpicking }), wren).status).toBe('success');
    const diceless = partyAt();
    expect(diceless.ann.cannot.tryCheck({ character: diceless.wren, stat: lockpicking }).code).toBe('against-rules');
  });
});

describe('a group', () => {
  test('never pays twice for one door', () => {
    const { game, ann, bo, wren, bran, call } = partyAt();
    const check = call([wren, bran], 5, { goal: 'any' });
    ann.answerCheck({ check, character: wren, action: 'spend', points: 1 });
    expect(bo.cannot.answerCheck({ check, character: bran, action: 'spend', points: 3 }).code).toBe('conflict');
    expect(game.purse(bran)).toBe(3);
  });

  test.each([
    ['all', false],
    ['any', true],
    ['most', false],
  ])('where one of two passes meets the goal “%s”: %s', (goal, met) => {
    const { gm, ann, wren, bran, call } = partyAt();
    const check = call([wren, bran], 4, { goal, instead: [{ character: bran, stat: { attribute: 'luck' } }] });
    expect(gm.result(check, bran).terms.label).toBe('Luck');
    expect(ann.view().checks[check].summary).toEqual({ passed: 1, of: 2, met });
  });
});

describe('a contest', () => {
  test.each([
    [0, 3, 'failure', 'success'],
    [1, 3, 'tie', 'tie'],
    [2, 3, 'success', 'failure'],
  ])('of 4 bidding %i against 2 bidding %i is %s and %s, and both pay', (first, second, ...statuses) => {
    const { game, gm, ann, bo, wren, bran, contest } = partyAt();
    const check = contest(wren, bran);
    ann.answerCheck({ check, character: wren, action: 'spend', points: first });
    expect(game.purse(wren)).toBe(7);
    bo.answerCheck({ check, character: bran, action: 'spend', points: second });
    expect([gm.result(check, wren).status, gm.result(check, bran).status]).toEqual(statuses);
    expect([game.purse(wren), game.purse(bran)]).toEqual([7 - first, 3 - second]);
  });

  test('holds a sealed bid, so that it is not spent twice', () => {
    const { ann, wren, bran, call, contest } = partyAt();
    ann.answerCheck({ check: contest(wren, bran), character: wren, action: 'spend', points: 5 });
    expect(ann.cannot.answerCheck({ check: call([wren], 7), character: wren, action: 'spend', points: 3 }).code).toBe(
      'against-rules',
    );
  });

  test('shows a secret character under its public label, without its scores', () => {
    const { game, gm, ann, wren, spy, contest } = partyAt('2d6');
    gm.describeCharacter({ character: spy, alias: 'A hooded figure' });
    const check = contest(wren, spy);
    game.dice(3, 3, 1, 2);
    ann.answerCheck({ check, character: wren, action: 'roll' });
    gm.answerCheck({ check, character: spy, action: 'roll' });
    expect(ann.result(check, spy)).toEqual({ name: 'A hooded figure', status: 'failure', dice: [1, 2] });
  });
});

describe('a secret check', () => {
  test('that is hidden takes a bid, which is paid even where it was not needed', () => {
    const { game, ann, bo, wren, call } = partyAt();
    const check = call([wren], 2, { secrecy: 'hidden', clue: 'It was oiled.' });
    expect(ann.view().prompts).toMatchObject([{ step: 'bid', most: 5 }]);
    ann.answerCheck({ check, character: wren, action: 'spend', points: 2 });
    expect(game.purse(wren)).toBe(5);
    expect(ann.reads().at(-1)).toBe('A clue for Wren: It was oiled.');
    expect(bo.reads().at(-1)).toBe('Wren, Lockpicking 4: spent 2 plot points, total 6. Success.');
  });

  test.each(['blind', 'silent'])('that is %s gives its outcome and its clue only when it is revealed', (secrecy) => {
    const { game, gm, ann, wren, call } = partyAt('2d6');
    game.dice(1, 1);
    const check = call([wren], 5, { secrecy, clue: 'It was oiled.' });
    if (secrecy === 'blind') ann.answerCheck({ check, character: wren, action: 'roll' });
    expect(JSON.stringify([ann.view().checks, ann.history()])).not.toMatch(/botch|success|oiled|"total"|"difficulty"/);
    gm.revealCheck({ check });
    expect(ann.reads().slice(-2)).toEqual([
      'Revealed: Wren, Lockpicking +4 against 5+: rolled 1 and 1, total 6. Success. Botch!',
      'A clue for Wren: It was oiled.',
    ]);
  });

  test('is refused to a player just as a missing one is', () => {
    const { ann, wren, call } = partyAt();
    const answerTo = (check) => ann.cannot.answerCheck({ check, character: wren, action: 'decline' });
    expect(answerTo(call([wren], 5, { secrecy: 'silent' }))).toEqual(answerTo('no-such-check'));
  });
});

test('calls are asked in the order that they were made, however others answer meanwhile', () => {
  const { ann, bo, wren, bran, call } = partyAt();
  const [first, second] = [call([wren, bran], 5), call([wren], 6)];
  bo.answerCheck({ check: first, character: bran, action: 'decline' });
  expect(ann.view().prompts.map(({ check }) => check)).toEqual([first, second]);
});

test('a saved call is changed in place, beside what another GM changed', () => {
  const { gm } = partyAt();
  const was = { stat: lockpicking, difficulty: 4, reason: 'The gate' };
  const call = gm.saveCall(was);
  gm.saveCall({ ...was, call, was, difficulty: 6 });
  gm.saveCall({ ...was, call, was, reason: undefined, secrecy: 'silent' });
  expect(gm.view().savedCalls).toEqual([{ id: call, stat: lockpicking, difficulty: 6, secrecy: 'silent' }]);
  expect(gm.cannot.saveCall({ ...was, call, was, difficulty: 5 })).toMatchObject({
    reason: 'changed-meanwhile',
    path: ['difficulty'],
  });
});

test('a skill at 0 loses a contest, whatever its bonus', () => {
  const { gm, bo, wren, bran } = partyAt();
  const check = gm.callContest({
    sides: [
      { character: wren, stat: { skill: 'Flying' }, bonus: 9 },
      { character: bran, stat: lockpicking },
    ],
  });
  bo.answerCheck({ check, character: bran, action: 'decline' });
  expect([gm.result(check, wren), gm.result(check, bran)]).toMatchObject([
    { status: 'failure', because: 'untrained' },
    { status: 'success' },
  ]);
});

test('a sealed bid that is cut is told to its owner', () => {
  const { gm, ann, bo, wren, bran, contest } = partyAt();
  const check = contest(wren, bran);
  ann.answerCheck({ check, character: wren, action: 'spend', points: 5 });
  gm.editCharacter({ character: wren, points: 2 });
  bo.answerCheck({ check, character: bran, action: 'decline' });
  const cut = 'Wren’s bid of 5 plot points is cut to 2, which is all that was left.';
  expect([ann, bo].map((person) => person.reads().includes(cut))).toEqual([true, false]);
});

test('that the GM answered for a player is said', () => {
  const { gm, ann, wren, call } = partyAt();
  gm.answerCheck({ check: call([wren], 5, { secrecy: 'blind' }), character: wren, action: 'spend', points: 1 });
  expect(ann.reads().at(-1)).toBe(
    'Wren, Lockpicking 4: spent 1 plot point. The outcome is secret. Gwen answered for them.',
  );
});

test('the GM can tell what an undo covers', () => {
  const { gm, ann, wren, bran, call } = partyAt();
  const check = call([wren, bran], 6);
  ann.answerCheck({ check, character: wren, action: 'spend', points: 2 });
  const targets = [check, call([bran], 5, { replaces: check }), gm.awardParty({ points: 3, reason: 'Wit' })];
  expect(targets.map((target) => undoScopeOf(gm.view(), target))).toEqual(
    [2, 2, -6].map((points) => ({ names: ['Wren', 'Bran'], points })),
  );
});
