import { limits } from '@plotpoint/rules';
import { presetById } from '@plotpoint/rules/presets';
import { describe, expect, test } from 'vitest';
import { lockpicking, partyAt } from '../testing/party';

/** Wren has Lockpicking 4 and 7 points, and Bran 2 and 3. Faces are typed in, as from real dice. */
function playing(preset) {
  const party = partyAt(preset);
  const { gm, ann, wren } = party;
  gm.changeSettings({ realDice: true });
  const answer = (check, action, more = {}) => ann.answerCheck({ check, character: wren, action, ...more });
  const refusal = (check, action, more = {}) => ann.cannot.answerCheck({ check, character: wren, action, ...more });
  return { ...party, answer, refusal, roll: (check, ...faces) => answer(check, 'roll', { faces }) };
}

describe('a game with no difficulty', () => {
  test('gives each grade’s chance, and then the grade', () => {
    const { ann, wren, call, roll } = playing('three-outcomes');
    const check = call([wren], undefined, { bonus: -5 });
    expect(ann.result(check, wren)).toMatchObject({ chance: 15 / 36, chances: { miss: 21 / 36, full: 3 / 36 } });
    roll(check, 4, 4);
    expect(ann.result(check, wren)).toMatchObject({ status: 'success', grade: 'partial', total: 7 });
    expect(ann.reads().at(-1)).toMatch(/so −1: rolled 4 and 4 on real dice, total 7. Partial success.$/);
  });

  test('drops a difficulty, which other games insist on', () => {
    const { gm, wren, call } = playing('pool');
    const check = call([wren], 8);
    expect(gm.view().checks[check]).not.toHaveProperty('difficulty');
    const other = playing('2d6');
    const fields = { characters: [other.wren], stat: lockpicking };
    for (const difficulty of [undefined, 0]) {
      expect(other.gm.cannot.callCheck({ ...fields, difficulty })).toMatchObject({
        code: 'invalid',
        path: ['difficulty'],
      });
    }
  });

  test('passes a 1 and fails a 20', () => {
    const { ann, wren, call, roll } = playing('roll-under');
    const checks = [-9, 30].map((bonus) => call([wren], undefined, { bonus }));
    roll(checks[0], 1);
    roll(checks[1], 20);
    expect(checks.map((check) => ann.result(check, wren).grade)).toEqual(['pass', 'fail']);
  });
});

test('scores go below 0 only as far as the game allows, and come up when its rules change', () => {
  const { game, gm } = playing('three-outcomes');
  const clod = gm.createCharacter({ name: 'Clod', attributes: { wits: -3 } });
  expect(gm.cannot.createCharacter({ name: 'Clod', attributes: { wits: -4 } }).message).toMatch(/below −3/);
  const { attributes, newScores, ...rules } = game.table.ruleset;
  const raised = { attributes: attributes.map((each) => ({ ...each, minimum: -1 })), newScores, lowestScore: -1 };
  gm.changeRules({ ruleset: { ...rules, ...raised } });
  expect(game.table.characters[clod].sheet.attributes.wits).toBe(-1);
});

describe('after Fudge dice', () => {
  test('declining keeps the grade, which may be a tie', () => {
    const { game, ann, wren, call, roll, answer, refusal } = playing('fudge');
    const check = call([wren], 4);
    expect(refusal(check, 'roll', { faces: [2, 0, 0, 0] }).message).toBe('Give 4 faces, each from −1 to 1.');
    roll(check, 1, -1, 0, 0);
    expect(ann.result(check, wren)).toMatchObject({ status: 'pending', step: 'pay', grade: 'tie', cost: 1 });
    answer(check, 'decline');
    expect([ann.result(check, wren), game.purse(wren)]).toMatchObject([{ status: 'tie', grade: 'tie' }, 7]);
  });

  test('a reroll is paid at once, a bonus ends the check, and undo gives all of it back', async () => {
    const { game, gm, ann, wren, call, roll, answer, refusal } = playing('fudge');
    const check = call([wren], 4);
    roll(check, -1, -1, -1, -1);
    game.dice(1, 2, 2, 2);
    answer(check, 'spend', { points: 1, buy: 'reroll' });
    expect([ann.result(check, wren).dice, game.purse(wren)]).toEqual([[-1, 0, 0, 0], 6]);
    expect(refusal(check, 'spend', { points: 1, buy: 'reroll', was: { spent: 0 } }).code).toBe('conflict');
    expect(refusal(check, 'decline', { was: { spent: 0 } }).code).toBe('conflict');
    expect(refusal(check, 'spend', { points: 3 }).message).toMatch(/At most 2 story points/);
    answer(check, 'spend', { points: 1 });
    expect(ann.reads().at(-1)).toMatch(
      /−1, 0, 0 and 0, spent 2 story points on a reroll and \+2, total \+5. Success.$/,
    );
    expect((await ann.recap()).grades).toContainEqual({ id: 'success', name: 'Success', count: 1 });
    gm.undo({ target: check });
    expect([game.purse(wren), ann.result(check, wren).grade]).toEqual([7, undefined]);
  });

  test('a reroll survives a change of the call, and is given back if that is withdrawn', () => {
    const { game, gm, ann, wren, call, roll, answer } = playing('fudge');
    const first = call([wren], 4);
    roll(first, -1, -1, -1, -1);
    answer(first, 'spend', { points: 1, buy: 'reroll', faces: [0, 0, 0, 0] });
    const second = call([wren], 5, { replaces: first });
    expect([ann.result(second, wren), game.purse(wren)]).toMatchObject([{ grade: 'fail', spent: 1 }, 6]);
    gm.withdrawCheck({ check: second });
    gm.undo({ target: second });
    expect(game.purse(wren)).toBe(7);
  });

  test('a hidden check makes no offer that would tell its difficulty, and a blind one hides even a tie', () => {
    const { ann, gm, wren, call, answer, game } = playing('fudge');
    const [hidden, blind] = ['hidden', 'blind'].map((secrecy) => call([wren], 6, { secrecy }));
    expect(JSON.stringify([ann.view().prompts, ann.result(hidden, wren)])).not.toMatch(/grade|chance|reroll/);
    game.rollDie = () => 2;
    for (const check of [hidden, blind]) answer(check, 'roll', { points: 1 });
    expect([hidden, blind].map((check) => gm.result(check, wren).grade)).toEqual(['tie', 'tie']);
    expect(ann.result(hidden, wren).grade).toBe('tie');
    expect(JSON.stringify([ann.result(blind, wren), ann.view().feed.at(-1)])).not.toMatch(/tie|grade/i);
    gm.revealCheck({ check: blind });
    expect(ann.reads().at(-1)).toMatch(/^Revealed.*Tie.$/);
  });

  test('a contest’s bids buy +2 each', () => {
    const { ann, bo, wren, bran, contest, roll } = playing('fudge');
    const check = contest(wren, bran);
    roll(check, 0, 0, 0, 0);
    bo.answerCheck({ check, character: bran, action: 'roll', points: 2, faces: [-1, 0, 0, 0] });
    expect(ann.result(check, bran)).toMatchObject({ status: 'success', total: 5, spent: 2 });
  });
});

describe('a pool', () => {
  test('takes as many faces as it has dice, and one more for 2 points', () => {
    const { game, ann, wren, call, answer, refusal } = playing('pool');
    const check = call([wren], undefined, { bonus: -3 });
    expect(ann.view().prompts).toMatchObject([{ step: 'roll', pool: 1, offers: [{ buy: 'die', cost: 2, rolls: 2 }] }]);
    expect(refusal(check, 'roll', { faces: [6, 6] }).message).toBe('Give one face, from 1 to 6.');
    expect(refusal(check, 'roll', { points: 1 }).message).toMatch(/one more die costs 2/);
    answer(check, 'roll', { points: 2, faces: [6, 6] });
    expect([ann.result(check, wren), game.purse(wren)]).toMatchObject([{ grade: 'critical', total: 6 }, 5]);
  });

  test('past the limit is refused', () => {
    const { gm, wren } = playing('pool');
    expect(gm.cannot.callCheck({ characters: [wren], stat: lockpicking, bonus: 27 }).message).toMatch(/roll 31 dice/);
  });
});

describe('a move', () => {
  test('brings its stat, and the text of its grade', () => {
    const { game, ann, wren } = playing('three-outcomes');
    game.dice(3, 4);
    const check = ann.tryCheck({ character: wren, move: 'size-things-up' });
    expect(ann.result(check, wren).says).toBe('Ask one question, and get a true answer.');
    expect(ann.reads().at(-1)).toMatch(/^Wren, Size things up, Wits \+0: .* Partial success. Ask one question/);
    expect(ann.cannot.tryCheck({ character: wren, move: 'fly' }).reason).toBe('no-such-move');
  });

  test('keeps its text from players while its grade is secret', () => {
    const { game, gm, ann, wren, answer } = playing('three-outcomes');
    const check = gm.callCheck({ characters: [wren], move: 'size-things-up', secrecy: 'blind' });
    game.dice(3, 4);
    answer(check, 'roll');
    expect([gm, ann].map((person) => /Ask one/.test(JSON.stringify([person.view().checks, person.history()])))).toEqual(
      [true, false],
    );
  });
});

describe('a track', () => {
  test('is marked as far as it goes, told and undone', () => {
    const { game, gm, ann, bo, wren } = playing('three-outcomes');
    const marked = ann.markTrack({ character: wren, track: 'Experience', by: 9 });
    expect(bo.reads().at(-1)).toBe('Ann changes Wren: Experience from 0 to 5.');
    expect(bo.cannot.markTrack({ character: wren, track: 'harm', by: 1 }).code).toBe('forbidden');
    expect(ann.cannot.markTrack({ character: wren, track: 'harm', size: 9 }).code).toBe('forbidden');
    gm.undo({ target: marked });
    expect(game.table.characters[wren].tracks).toEqual({ experience: 0 });
  });

  test('takes wounds before an attribute does, and heals last', () => {
    const { game, gm, wren } = playing('roll-under');
    const health = () => [game.table.characters[wren].tracks['hit-points'], game.table.characters[wren].wounds];
    gm.markTrack({ character: wren, track: 'hit-points', size: 6 });
    const blow = gm.changeHealth({ character: wren, wounds: 8 });
    expect(health()).toEqual([6, 2]);
    gm.undo({ target: blow });
    expect(health()).toEqual([0, 0]);
    gm.changeHealth({ character: wren, wounds: 8 });
    gm.changeHealth({ character: wren, wounds: -3 });
    expect(health()).toEqual([5, 0]);
  });
});

test('an evening tops up the players’ purses before its first play is decided', async () => {
  const { game, gm, bo, wren, bran, spy } = playing({ ...presetById('fudge'), topUp: 6 });
  game.rollDie = () => 2;
  const check = bo.tryCheck({ character: bran, stat: lockpicking });
  expect([wren, bran, spy].map(game.purse)).toEqual([7, 6, 5]);
  bo.answerCheck({ check, character: bran, action: 'spend', points: 2 });
  gm.say({ text: 'Later that evening' });
  expect(game.purse(bran)).toBe(4);
  game.now += limits.eveningQuietMs;
  gm.awardPoints({ character: bran, points: 1, reason: 'Early' });
  expect((await bo.ledger(bran)).rows.map(({ points }) => points)).toEqual([3, 3, -2, 2, 1]);
  expect(bo.reads().at(-2)).toBe('A new evening tops up Bran to 6 story points.');
});
