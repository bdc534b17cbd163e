import { expect, test } from 'vitest';
import { lockpicking, partyAt } from '../testing/party';

function fightAt(ruleset = 'diceless') {
  const party = partyAt(ruleset);
  const { gm, wren, bran, spy } = party;
  const thug = gm.createCharacter({ name: 'Thug' });
  gm.setTurnOrder({ characters: [wren, bran, spy, thug] });
  const labels = (check) => Object.values(gm.view().checks[check].results).map(({ terms }) => terms.label);
  const waiting = () => gm.view().prompts.map(({ character }) => character);
  return { ...party, thug, labels, waiting };
}

test('each fighter’s stats are remembered, for attack and defence apart, and outlast the fight', () => {
  const { gm, wren, spy, labels } = fightAt();
  function statsOf(fields) {
    const check = gm.attack(fields);
    gm.withdrawCheck({ check });
    return labels(check);
  }
  expect(statsOf({ character: wren, target: spy })).toEqual(['Brawl', 'Brawl']);
  statsOf({ character: wren, target: spy, stat: lockpicking, against: { attribute: 'dexterity' } });
  gm.endFight({});
  gm.setTurnOrder({ characters: [wren, spy] });
  expect(statsOf({ character: wren, target: spy })).toEqual(['Lockpicking', 'Dexterity']);
  expect(statsOf({ character: spy, target: wren })).toEqual(['Brawl', 'Brawl']);
});

test('a copy fights with the stats of its original', () => {
  const { gm, wren, spy } = fightAt();
  gm.attack({ character: spy, target: wren, stat: lockpicking });
  const copy = gm.copyCharacter({ character: spy, copies: 1 });
  expect(gm.view().characters[copy].attacksWith).toEqual(lockpicking);
});

test('a remembered stat follows its new name, by house rule or on the sheet', () => {
  const { gm, wren, spy, labels } = fightAt();
  gm.withdrawCheck({
    check: gm.attack({ character: wren, target: spy, stat: lockpicking, against: { skill: 'Climb' } }),
  });
  gm.nameSkill({ character: wren, was: 'Lockpicking', name: 'Picking' });
  const path = ['categories', 'agility', 'skills', 'climb', 'name'];
  gm.changeRules({ changes: [{ path, before: 'Climb', after: 'Scramble' }] });
  expect(labels(gm.attack({ character: wren, target: spy }))).toEqual(['Picking', 'Scramble']);
});

test('a foe with an empty purse bids by itself, and players cannot tell that it has', () => {
  const { gm, ann, wren, bran, spy, thug, waiting } = fightAt();
  const [onThug, onSpy] = [gm.attack({ character: wren, target: thug }), gm.attack({ character: bran, target: spy })];
  expect(waiting()).toEqual([wren, bran, spy]);
  expect({ ...ann.result(onThug, thug), name: '' }).toEqual({ ...ann.result(onSpy, spy), name: '' });
  ann.answerCheck({ check: onThug, character: wren, action: 'spend', points: 1 });
  expect(ann.result(onThug, wren).status).toBe('success');
});

test('a stranger waits for the GM where answering at once would show that its purse is empty', () => {
  const { gm, wren, thug, waiting } = fightAt();
  gm.attack({ character: wren, target: thug, stat: { skill: 'Flying' } });
  expect(waiting()).toEqual([thug]);
});

test('the GM’s characters roll by themselves, unless the table has real dice or the call does not ask for it', () => {
  const { game, gm, wren, bran, spy, thug, contest, call, waiting } = fightAt('2d6');
  game.dice(6, 6, 1, 2, 4, 4);
  expect(gm.result(gm.attack({ character: spy, target: thug }), spy).status).toBe('success');
  expect(gm.result(call([thug], 8, { automatic: true }), thug).status).toBe('success');
  contest(wren, spy);
  gm.changeSettings({ realDice: true });
  gm.attack({ character: thug, target: bran });
  expect(waiting()).toEqual([wren, spy, thug, bran]);
});

test('the losers of a turn are wounded in one act, and only once', () => {
  const { game, gm, ann, wren, spy, thug } = fightAt('2d6');
  const checks = [spy, thug].map((character) => {
    game.dice(6, 6, 1, 2);
    const check = gm.attack({ character, target: wren });
    expect(gm.cannot.woundLosers({ checks: [check] }).reason).toBe('no-loser');
    expect(gm.cannot.attack({ character, target: wren }).reason).toBe('check-open');
    ann.answerCheck({ check, character: wren, action: 'roll' });
    return check;
  });
  gm.woundLosers({ checks });
  expect(ann.reads().at(-1)).toBe('Wren takes 2 wounds.');
  expect(gm.cannot.woundLosers({ checks }).reason).toBe('already-dealt');
  expect(ann.view().fight.attacks.map(({ settled }) => settled)).toEqual([undefined, undefined]);
});

test('an attack or a pass that arrives late is refused, also a whole round later', () => {
  const { game, gm, wren, bran, spy, thug } = fightAt('2d6');
  const late = { character: spy, target: thug, was: { round: 1, turn: wren } };
  game.dice(1, 2, 3, 4, 1, 2, 3, 4);
  const check = gm.attack(late);
  expect(gm.cannot.attack(late).message).toBe('Spy has attacked in the meantime.');
  gm.attack({ ...late, was: { ...late.was, check } });
  for (const from of [wren, bran, thug]) {
    gm.passTurn({ from, round: 1 });
    expect(gm.cannot.attack(late).message).toBe('The turn has already moved on.');
  }
  expect(gm.cannot.passTurn({ from: wren, round: 1 }).reason).toBe('changed-meanwhile');
});

test('a tie has no loser, and the attack can be made again', () => {
  const { game, gm, spy, thug } = fightAt('2d6');
  game.dice(3, 3, 3, 3, 1, 2, 5, 5);
  expect(gm.cannot.woundLosers({ checks: [gm.attack({ character: spy, target: thug })] }).reason).toBe('no-loser');
  gm.woundLosers({ checks: [gm.attack({ character: spy, target: thug })], wounds: 2 });
  expect(gm.reads().at(-1)).toBe('Spy takes 2 wounds.');
});

test('a player declares a target ahead of their turn, and it stands until the turn is over', () => {
  const { gm, ann, bo, wren, bran, spy, thug } = fightAt();
  bo.declareAttack({ character: bran, target: thug });
  bo.declareAttack({ character: bran, target: spy, stat: lockpicking });
  expect(ann.cannot.declareAttack({ character: bran, target: spy }).code).toBe('forbidden');
  gm.passTurn({ from: wren });
  expect(gm.view().fight.declared).toEqual([{ character: bran, target: spy, stat: lockpicking }]);
  gm.passTurn({ from: bran });
  expect(gm.view().fight.declared).toEqual([]);
});

test('a secret character outside the fight is refused as a missing one is', () => {
  const { gm, ann, wren } = fightAt();
  const refusalFor = (target) => ann.cannot.declareAttack({ character: wren, target });
  expect(refusalFor(gm.createCharacter({ name: 'Lurker' }))).toEqual(refusalFor('nobody'));
});

test('strangers are numbered as they are met, and keep their numbers', () => {
  const { gm, ann, wren, spy, thug, contest } = fightAt();
  const [first, second] = ['Cook', 'Groom'].map((name) => gm.createCharacter({ name }));
  gm.retireCharacter({ character: spy, retired: true });
  gm.endFight({});
  expect(ann.result(contest(wren, second), second).name).toBe('Stranger 3');
  gm.setTurnOrder({ characters: [first, second, thug] });
  expect(ann.view().fight.order.map(({ name }) => name)).toEqual(['Stranger 4', 'Stranger 3', 'Stranger 2']);
});
