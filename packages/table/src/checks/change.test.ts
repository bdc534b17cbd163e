import { expect, test } from 'vitest';
import { lockpicking, partyAt } from '../testing/party';

/** Cy's Moss has Lockpicking 1 and 9 points. */
function groupAt(ruleset?: string) {
  const party = partyAt(ruleset);
  const cy = party.game.join('Cy');
  const skills = [{ name: 'Lockpicking', category: party.game.table.ruleset.categories[0].id, level: 1 }];
  const moss = party.gm.createCharacter({ name: 'Moss', points: 9, seat: cy.seat, skills });
  const verdicts = (person = party.ann) => person.reads().filter((sentence) => sentence.startsWith('The group'));
  return { ...party, cy, moss, verdicts, all: [party.wren, party.bran, moss] };
}

test.each(['the third', 'all three'])(
  'two pass at once, and after a change that names %s, the third fails for all',
  (named) => {
    const { ann, cy, moss, all, call, verdicts } = groupAt();
    const first = call(all, 2, { goal: 'all' });
    const check = call(named === 'all three' ? all : [moss], 2, { goal: 'all', reason: 'The gate', replaces: first });
    cy.answerCheck({ check, character: moss, action: 'decline' });
    const { checks, feed } = ann.view();
    expect([checks[first].replacedBy, checks[first].summary]).toEqual([check, undefined]);
    expect(checks[check].summary).toEqual({ passed: 2, of: 3, met: false });
    expect(feed.filter(({ status }) => status === 'success')).toHaveLength(2);
    expect(verdicts()).toEqual(['The group fails at the check of Lockpicking (The gate): 2 of 3 passed.']);
  },
);

test('a withdrawal leaves a group without a verdict, but the others have one if a character retires', () => {
  const { gm, ann, moss, all, call, verdicts } = groupAt();
  const check = call(all, 2, { goal: 'all' });
  gm.withdrawCheck({ check });
  expect([ann.view().checks[check].summary, verdicts()]).toEqual([{ passed: 2, of: 2 }, []]);
  call(all, 2, { goal: 'all' });
  gm.retireCharacter({ character: moss, retired: true });
  expect(verdicts()).toEqual(['The group succeeds at the check of Lockpicking: 2 of 2 passed.']);
});

test('two fail, and after a change the third is enough', () => {
  const { gm, cy, wren, bran, moss, all, call, verdicts } = groupAt();
  const replaces = call(all, 6, { goal: 'any' });
  for (const character of [wren, bran]) gm.answerCheck({ check: replaces, character, action: 'decline' });
  cy.answerCheck({ check: call(all, 3, { goal: 'any', replaces }), character: moss, action: 'spend', points: 2 });
  expect(verdicts()).toEqual(['The group succeeds at the check of Lockpicking: 1 of 3 passed.']);
});

test('whoever paid while the call was being changed is not asked again', () => {
  const { game, gm, ann, wren, all, call } = groupAt();
  const [alone, replaces] = [call([wren], 6), call(all, 6)];
  for (const check of [alone, replaces]) ann.answerCheck({ check, character: wren, action: 'spend', points: 2 });
  const check = call(all, 5, { replaces });
  expect(gm.cannot.callCheck({ characters: [wren], stat: lockpicking, difficulty: 5, replaces: alone }).reason).toBe(
    'check-closed',
  );
  expect([ann.view().prompts, game.purse(wren)]).toEqual([[], 3]);
  expect(ann.result(check, wren)).toMatchObject({ status: 'success', spent: 2, carried: true });
});

test('an outcome that nobody answered for is judged again on the new terms, and counts once', async () => {
  const { ann, bran, all, call } = groupAt();
  expect(ann.result(call(all, 1, { replaces: call(all, 9) }), bran).status).toBe('success');
  expect((await ann.recap()).checks).toEqual({ succeeded: 3, failed: 0, spent: 0 });
});

test.each([
  [{ reason: 'The other gate' }, { step: 'pay', cost: 2 }],
  [{ difficulty: 9 }, { status: 'success' }],
  [{ secrecy: 'hidden' }, { step: 'bid' }],
])('a roll stands after the change %j', (change, result) => {
  const { game, gm, ann, wren, call } = partyAt('2d6-points');
  const replaces = call([wren], 11);
  game.dice(2, 3);
  ann.answerCheck({ check: replaces, character: wren, action: 'roll' });
  const check = call([wren], 11, { ...change, replaces });
  expect(gm.result(check, wren)).toMatchObject({ dice: [2, 3], ...result });
  if (result.step) ann.answerCheck({ check, character: wren, action: 'spend', points: 2 });
  expect(gm.result(check, wren)).toMatchObject({ dice: [2, 3], status: 'success' });
});

test('the stat that is shown is the one that is summed', () => {
  const { ann, wren, bran, call } = partyAt();
  const instead = [{ character: bran, stat: { attribute: 'strength' } }];
  const check = call([bran], 4, { stat: { skill: 'Brawl' }, instead, replaces: call([wren, bran], 4, { instead }) });
  const { stat, results } = ann.view().checks[check];
  expect([stat, results[bran].terms.label, results[wren].stat]).toEqual([
    { attribute: 'strength' },
    'Strength',
    lockpicking,
  ]);
});

test.each(['silent', 'on a stranger'])('a call that is changed to be %s looks just like a withdrawal', (how) => {
  const [changed, withdrawn] = [partyAt(), partyAt()].map((party) => ({
    ...party,
    check: party.call([party.wren, party.bran], 4, { goal: 'all' }),
  }));
  withdrawn.gm.withdrawCheck({ check: withdrawn.check });
  const [characters, secrecy] = how === 'silent' ? [[changed.bran], 'silent'] : [[changed.spy], 'open'];
  changed.call(characters, 1, { secrecy, goal: 'all', replaces: changed.check });
  const seenAt = ({ ann }) => [ann.view().checks, ann.reads()];
  expect(seenAt(changed)).toEqual(seenAt(withdrawn));
  expect(changed.gm.reads().at(-1)).toBe('The group succeeds at the check of Lockpicking: 2 of 2 passed.');
});

test('a blind “one is enough” closes nobody’s offer, and players get its verdict only when it is revealed', () => {
  const { gm, ann, bo, wren, bran, call, verdicts } = groupAt();
  const check = call([wren, bran], 3, { goal: 'any', secrecy: 'blind' });
  ann.answerCheck({ check, character: wren, action: 'decline' });
  bo.answerCheck({ check, character: bran, action: 'decline' });
  expect([verdicts(gm).length, verdicts().length]).toEqual([1, 0]);
  gm.revealCheck({ check });
  expect(verdicts()).toHaveLength(1);
  expect(gm.view().checks[check]).toMatchObject({ secrecy: 'open', calledAs: 'blind' });
});

test('a blind outcome stays secret when its call is changed to an open one, until it is revealed', () => {
  const { gm, ann, bo, wren, bran, call, verdicts } = groupAt();
  const replaces = call([wren, bran], 3, { goal: 'any', secrecy: 'blind' });
  ann.answerCheck({ check: replaces, character: wren, action: 'decline' });
  const check = call([bran], 3, { goal: 'any', replaces });
  bo.answerCheck({ check, character: bran, action: 'decline' });
  expect([ann.result(check, wren).status, verdicts()]).toEqual(['answered', []]);
  gm.revealCheck({ check });
  expect([ann.result(check, wren).status, verdicts().length]).toEqual(['success', 1]);
});

test.each([0, 1])(
  'a changed call is undone as one, once, by its id number %i, also when no view shows it any more',
  (index) => {
    const { game, gm, ann, bo, wren, bran, call } = partyAt();
    const ids = [call([wren, bran], 6)];
    ann.answerCheck({ check: ids[0], character: wren, action: 'spend', points: 2 });
    ids.push(call([bran], 5, { replaces: ids[0] }));
    bo.answerCheck({ check: ids[1], character: bran, action: 'spend', points: 3 });
    for (let count = 0; count < 45; count++) call([wren], 1);
    expect(gm.view().checks[ids[1]]).toBeUndefined();
    gm.undo({ target: ids[index] });
    expect([game.purse(wren), game.purse(bran), ann.result(ids[1], wren).status]).toEqual([7, 3, 'undone']);
    expect(ann.history().filter(({ about, struck }) => ids.includes(about) && !struck)).toEqual([]);
    expect(gm.cannot.undo({ target: ids[1 - index] }).reason).toBe('already-undone');
  },
);

test('a check can be revealed until 200 others have been called', () => {
  const { gm, ann, wren, call } = partyAt();
  const [tooOld, oldest] = Array.from({ length: 202 }, () => call([wren], 1, { secrecy: 'silent' }));
  gm.revealCheck({ check: oldest });
  expect(ann.result(oldest, wren).status).toBe('success');
  expect(gm.cannot.revealCheck({ check: tooOld }).code).toBe('not-found');
});
