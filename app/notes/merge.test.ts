import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeText, movedCaret } from './merge';

const seed = Number(process.env.SEED ?? 1);

test.each([
  [
    'The ferryman owes us ',
    'The ferryman owes us 20 gold',
    'The ferryman owes us \nKey is in room 1',
    'The ferryman owes us 20 gold\nKey is in room 1',
  ],
  ['The ferry', 'The ferryman', 'The ferry\nKey', 'The ferryman\nKey'],
  ['The ferry', 'The ferryman', 'Key\nThe ferry', 'Key\nThe ferryman'],
  ['Rope\nLamp', 'Rope, 10 m\nLamp', 'Rope\nLamps', 'Rope, 10 m\nLamps'],
  ['Rope\nLamp', 'Ropes\nLamp', 'Rope', 'Ropes'],
  ['a red door', 'a blue door', 'a red gate', 'a blue gate'],
  ['Rope', 'Rope\nLamp', 'Rope\nAxe', 'Rope\nAxe\nLamp'],
  ['Rope', 'Rope\nLamp', 'Rope\n', 'Rope\n\nLamp'],
  ['', 'The fare is two coins.', 'The bell is cracked.', 'The bell is cracked.\nThe fare is two coins.'],
  ['- Rope\n- ', '- Rope\n- Lamp', '- Rope\n- Axe', '- Rope\n- Axe\n- Lamp'],
  ['- Rope\n-', '- Rope\n- Lamp', '- Rope\n- Axe', '- Rope\n- Axe\n- Lamp'],
  ['1. ', '1. Lamp', '1. Axe', '1. Axe\n1. Lamp'],
  ['Rope', 'Rope and lamp', 'Rope and', 'Rope and lamp'],
  [
    '船頭は金を借りている',
    '老いた船頭は金を借りている',
    '船頭は金を借りているらしい',
    '老いた船頭は金を借りているらしい',
  ],
  ['😀 go', '😁 go', '😀 go on', '😁 go on'],
])('changes in different places merge with no question: %j, %j and %j', (base, mine, theirs, text) => {
  expect(mergeText(base, mine, theirs)).toEqual({ text, clashes: [] });
});

test.each([
  ['owes 20 gold', 'owes 30 gold', 'owes 25 gold'],
  ['the cat sat', 'the bat sat', 'the car sat'],
  ['a door', 'a red door', 'a blue door'],
  ['one two three', 'one twofold three', 'one'],
])('the same words changed in two ways are a clash: %j, %j and %j', (base, mine, theirs) => {
  expect(mergeText(base, mine, theirs).clashes).toHaveLength(1);
  expect(mergeText(base, mine, theirs, 'mine').text).toBe(mine);
  expect(mergeText(base, mine, theirs, 'theirs').text).toBe(theirs);
});

test('settling a clash keeps what merged beside it', () => {
  const texts = ['Key\nowes 20 gold', 'Key\nowes 30 gold', 'Keys\nowes 25 gold'] as const;
  expect(mergeText(...texts, 'mine').text).toBe('Keys\nowes 30 gold');
  expect(mergeText(...texts, 'both').text).toBe('Keys\nowes 25 30 gold');
});

test('whatever two people do to different lines, each line comes out as its writer left it', () => {
  const words = fc
    .array(fc.constantFrom('the', 'key', 'gold', '20', 'of', 'a'), { maxLength: 5 })
    .map((all) => all.join(' '));
  const line = fc.record({ base: words, edited: words, by: fc.constantFrom('me', 'them', 'nobody') });
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), (lines) => {
      const textBy = (...writers) =>
        lines.map(({ base, edited, by }, index) => `${index}: ${writers.includes(by) ? edited : base}`).join('\n');
      expect(mergeText(textBy(), textBy('me'), textBy('them'))).toEqual({ text: textBy('me', 'them'), clashes: [] });
    }),
    { seed, numRuns: 1000 },
  );
});

test.each([
  ['owes us |', 'owes us |\nKey is in room 1'],
  ['owes us |', 'Key\nowes us |'],
  ['ferry|man owes', 'The old ferry|man owes us'],
  ['Rope\n|Lamp', 'Rope\nAxe\n|Lamp'],
  ['Rope\n|', 'Rope\n|\nLamp'],
  ['Rope\nLamp\nAx|e', 'Rope\nAx|e'],
  ['one tw|o three', 'one |three'],
])('the caret stays by its words: %j becomes %j', (before, after) => {
  expect(movedCaret(before.replace('|', ''), after.replace('|', ''), before.indexOf('|'))).toBe(after.indexOf('|'));
});
