import { presetById } from '@plotpoint/rules/presets';
import { expect, test } from 'vitest';
import { feedTopics, matchesFilter } from './feed';
import { lineSchema } from './schemas';
import { sentenceOf } from './wording';

const [diceless, twoDice] = ['diceless', '2d6'].map(presetById);
const line = (kind, fields) => lineSchema.parse({ id: 'line', at: 0, kind, by: 'Gil', ...fields });
const terms = (label, score, modifier = 0, bonus = 0) => ({ label, score, modifier, bonus });
const result = (fields) => line('result', { character: 'wren', name: 'Wren', ...fields });
const growth = { name: 'Wren', label: 'Sneak', level: 5, price: 5, reason: 'practice' };
const roll = (fields) => line('roll', { seat: 'gil', formula: '2d6+1', total: 8, groups: [], ...fields });

const paid = result({ status: 'success', terms: terms('Lockpicking', 4), difficulty: 7, spent: 3, total: 7 });
const botched = result({
  ...{ status: 'failure', terms: terms('Body', 1), difficulty: 8, sides: 6 },
  ...{ dice: [1, 1], total: 3, tags: ['botch'], reason: 'the gate' },
});
const whisper = line('say', { seat: 'gil', as: 'Zoë', text: 'Run.', to: ['Ada', 'Bo'] });

test.each([
  ['Wren, Lockpicking 4 against 7: spent 3 plot points, total 7. Success.', paid],
  [
    'Wren, Climb 2, modifier +2, penalty −1, so 3 against 9. Failure: short by more than can be spent.',
    result({ status: 'failure', terms: terms('Climb', 2, 2, -1), difficulty: 9, total: 3, because: 'over-cap' }),
  ],
  ['Wren: spent 1 plot point. The outcome is secret.', result({ status: 'answered', spent: 1 })],
  ['Revealed: Wren, against the guard. Tie.', result({ status: 'tie', against: 'the guard', revealed: true })],
  [
    'Gil calls a check of Sneak against 4 on Wren, Bo and Cy; one success is enough (the yard).',
    line('call', { names: ['Wren', 'Bo', 'Cy'], label: 'Sneak', difficulty: 4, goal: 'any', reason: 'the yard' }),
  ],
  ['Gil calls a blind check on Wren.', line('call', { names: ['Wren'], secrecy: 'blind' })],
  ['Gil calls a contest between Wren and Bo.', line('call', { names: ['Wren', 'Bo'], contest: true })],
  ['A clue for Wren: Fresh mud.', line('clue', { names: ['Wren'], text: 'Fresh mud.' })],
  [
    'Gil awards Wren and Bo 2 plot points each (wit).',
    line('award', { names: ['Wren', 'Bo'], points: 2, reason: 'wit' }),
  ],
  ['Wren asks to raise Sneak to 5 for 5 plot points (practice).', line('request', growth)],
  ['Wren raises Sneak to 5 for 5 plot points (practice).', line('advance', growth)],
  ['Gil changes Wren: Luck 3 to 2.', line('edit', { name: 'Wren', changes: ['Luck 3 to 2'] })],
  ['Gil undoes an award.', line('undo', { what: 'an award' })],
  ['Gil rolls 2d6+1 (climb): 8 against 8. Success.', roll({ label: 'climb', target: 8 })],
  ['Gil rolls 2d6+1 for the GM only: 8.', roll({ to: [] })],
  ['Zoë whispers to Ada and Bo: Run.', whisper],
  ['Gil sets the scene “The Mill”.', line('handout', { handout: 'mill', title: 'The Mill', scene: true })],
])('%s', (sentence, said) => {
  expect(sentenceOf(diceless, said)).toBe(sentence);
});

test('a line speaks in the words of the game', () => {
  expect(sentenceOf(twoDice, botched)).toBe(
    'Wren, Body +1 against 8+ (the gate): rolled 1 and 1, total 3. Failure. Botch!',
  );
  expect(sentenceOf(twoDice, line('undo', { by: undefined, what: 'a check' }))).toBe('The Gamester undoes a check.');
});

test('a tag that the rules have since dropped is still named', () => {
  expect(sentenceOf(diceless, botched)).toMatch(/Botch!$/);
});

test('a line belongs to every topic that it touches', () => {
  const topicsOf = (said) => feedTopics.filter((topic) => matchesFilter(diceless, { topic }, said));
  expect([paid, botched, whisper].map(topicsOf)).toEqual([['checks', 'points'], ['checks', 'dice'], ['talk']]);
});

test('a search reads the sentence, in any case or normal form, and never as a pattern', () => {
  const finds = (search) => matchesFilter(diceless, { search }, whisper);
  expect(['ZOE\u0308 whispers', 'run', '.*', 'gil'].map(finds)).toEqual([true, true, false, true]);
});
