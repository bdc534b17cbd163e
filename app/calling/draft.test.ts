import { expect, test } from 'vitest';
import { scriptedTable } from '../../packages/table/src/testing';
import { callOf, changeOf, repeatOf, withOnTop, withStat } from './draft';
import { prospectsOf } from './forecast';
import { readCall } from './typed-call';

function party() {
  const game = scriptedTable('diceless');
  const [wren, bran] = ['Ann', 'Bo'].map((name, at) =>
    game.join(name).takeReadyMade({ readyMade: game.table.ruleset.readyMade[at].id }),
  );
  return { gm: game.gm, wren, bran };
}

const [sneak, climb, strength] = [{ skill: 'Sneak' }, { skill: 'Climb' }, { attribute: 'strength' }];

test('a silent check that was revealed is repeated in silence', () => {
  const { gm, wren } = party();
  const check = gm.callCheck({ characters: [wren], stat: sneak, difficulty: 3, secrecy: 'silent' });
  gm.revealCheck({ check });
  expect(repeatOf(gm.view(), gm.view().checks[check])).toMatchObject({ secrecy: 'silent' });
});

test('changing a call for the last of a group keeps its goal, and uses the stat that is picked', () => {
  const { gm, wren, bran } = party();
  const instead = [{ character: bran, stat: strength }];
  const first = gm.callCheck({
    characters: [wren, bran],
    stat: { skill: 'Lockpicking' },
    difficulty: 7,
    goal: 'all',
    instead,
  });
  gm.answerCheck({ check: first, character: wren, action: 'spend', points: 3 });
  const draft = changeOf(gm.view().checks[first]);
  const second = gm.callCheck(callOf(gm.view(), { ...draft, ...withStat(gm.view(), draft, climb), difficulty: 4 }));
  expect(gm.view().checks[second]).toMatchObject({
    goal: 'all',
    results: { [wren]: { status: 'success' }, [bran]: { terms: { label: 'Climb' } } },
  });
});

test('unpicking the last character calls nobody', () => {
  expect(callOf(party().gm.view(), { characters: [], stat: sneak, difficulty: 3 })).toEqual({ lacks: 'Pick who' });
});

test('a draft goes on top of the others, and one that was begun already is taken up as it was left', () => {
  const [own, proposal] = [{ reason: 'The ledge' }, { proposal: 'p', difficulty: 4 }];
  expect(withOnTop([own], proposal)).toEqual([proposal, own]);
  expect(withOnTop([own, proposal], { proposal: 'p' })).toEqual([proposal, own]);
  expect(withOnTop([proposal, own], own)).toEqual([own, proposal]);
});

test('a word for each is typed, forecast alike for everyone, and repeated', () => {
  const game = scriptedTable('2d6');
  const { gm } = game;
  for (const body of [0, 3]) gm.createCharacter({ name: `Hero ${body}`, seat: gm.seat, attributes: { body } });
  const chancesOf = (line) => prospectsOf(gm.view(), readCall(gm.view(), line).draft).map(({ text }) => text);
  expect(chancesOf('party body hard')).toEqual(['27.8%', '72.2%']);
  expect(chancesOf('party body hard for each')).toEqual(['27.8%', '27.8%']);
  const check = gm.callCheck(callOf(gm.view(), readCall(gm.view(), 'body very hard each').draft));
  expect(repeatOf(gm.view(), gm.view().checks[check])).toMatchObject({ wordForEach: 'Very hard' });
});
