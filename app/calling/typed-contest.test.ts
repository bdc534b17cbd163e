import { expect, test } from 'vitest';
import { partyAt } from '../../packages/table/src/testing/party';
import { contestTitle } from './contest-draft';
import { readContest } from './typed-contest';

const { gm } = partyAt();
gm.createCharacter({ name: 'Guard', count: 2 });
const view = gm.view();

test.each([
  ['wren sneak vs spy listen', 'Wren’s Sneak against Spy’s Listen'],
  ['Wren brawl v. Guard 2', 'Wren’s Brawl against Guard 2’s Brawl'],
  ['bran versus guard str', 'Bran’s Strength against Guard’s Strength'],
  ['wren hide against the spy scan', 'Wren’s Hide against Spy’s Scan'],
])('“%s” is a contest', (line, title) => {
  expect(contestTitle(view, readContest(view, line).draft)).toBe(`Contest: ${title}`);
});

test('each side keeps its bonus, and the rest is the reason', () => {
  const { sides, reason } = readContest(view, 'wren brawl +1 vs guard 2 grapple -2 on the bridge').draft;
  expect([sides[0].bonus, sides[1].bonus, reason]).toEqual([1, -2, 'on the bridge']);
});

test.each([
  'wren sneak vs 7',
  'wren sneak 7 vs the guard',
  'wren sneak against the guard',
  'party brawl vs spy',
  'vs spy',
])('“%s” is left to be read as a call', (line) => expect(readContest(view, line)).toBeUndefined());

test.each([
  ['wren sneak vs spy listen hidden', /cannot be secret/],
  ['wren sneak vs spy listen secretly', /cannot be secret/],
  ['wren sneak vs spy listen 4', /no difficulty/],
  ['wren sneak vs gaurd listen', /Did you mean Guard/],
])('“%s” is not sent', (line, mistake) => {
  expect(readContest(view, line).mistake).toMatch(mistake);
});
