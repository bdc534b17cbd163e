import { describe, expect, test } from 'vitest';
import { appraise, dealReadyMade } from '../creation';
import { blankSheet } from '../sheet';
import { diceless, sheetOf, twoDice } from '../testing/games';
import { rulesetWarnings } from '../words';
import { presets } from './index';

test('the diceless sheet has 62 slots, 27 of them above 0, and 30 levels', () => {
  const levels = blankSheet(diceless).skills.map(({ level }) => level);
  expect([levels.length, levels.filter(Boolean).length, levels.reduce((a, b) => a + b)]).toEqual([62, 27, 30]);
});

test('the ready-made thief costs 23 and keeps 7', () => {
  const { sheet, points } = dealReadyMade(diceless, diceless.readyMade[0]);
  expect([appraise(diceless, sheet).cost, points]).toEqual([23, 7]);
});

test('the 2d6 sample character is a ready-made', () => {
  const { sheet } = dealReadyMade(twoDice, twoDice.readyMade[0]);
  expect(sheet.attributes).toEqual({ body: 1, agility: 2, intellect: 1, mind: 2, spirit: 1 });
});

describe.each(presets)('$name', (ruleset) => {
  test('has six ready-made characters and nothing unwise', () => {
    expect(ruleset.readyMade).toHaveLength(6);
    expect(rulesetWarnings(ruleset)).toEqual([]);
  });

  test.each([20, 5, 0])('deals legal characters with %i starting points and a low ceiling', (startingPoints) => {
    const rules = {
      ...ruleset,
      startingPoints,
      newScores: { usualFrom: 0, usualTo: 2, highest: ruleset.prices ? 4 : 2 },
    };
    expect(rules.readyMade.flatMap((each) => appraise(rules, dealReadyMade(rules, each).sheet).faults)).toEqual([]);
  });

  test.each(ruleset.readyMade)('$name is a legal build, dealt whole', (readyMade) => {
    const { sheet } = dealReadyMade(ruleset, readyMade);
    expect(sheet).toEqual(sheetOf(ruleset, readyMade));
    expect(appraise(ruleset, sheet)).toMatchObject({ faults: [], warnings: [] });
  });
});

test('a cap above the price of a level is called unwise', () => {
  expect(rulesetWarnings({ ...diceless, spendingCap: 6 })).toEqual([
    expect.stringContaining('more than a lasting level'),
  ]);
});
