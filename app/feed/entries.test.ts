import { expect, test } from 'vitest';
import { lockpicking, partyAt } from '../../packages/table/src/testing/party';
import { entriesOf, unreadIn, withCluesJoined } from './entries';

const told = (lines) =>
  entriesOf(lines)
    .filter(({ kind }) => kind !== 'notice')
    .map((entry) =>
      entry.kind === 'check'
        ? [...entry.results.map(({ name, status }) => `${name} ${status}`), ...entry.asides.map(({ kind }) => kind)]
        : entry.kind,
    );

test('a check is one entry, which stands where its latest line does', () => {
  const { ann, bo, wren, bran, call } = partyAt();
  const check = call([wren, bran], 5, { clue: 'Oil', goal: 'most' });
  bo.answerCheck({ check, character: bran, action: 'decline' });
  bo.say({ text: 'Sorry' });
  expect(told(ann.view().feed)).toEqual([['Bran failure'], 'say']);
  ann.answerCheck({ check, character: wren, action: 'spend', points: 1 });
  expect(told(ann.view().feed)).toEqual(['say', ['Bran failure', 'Wren success', 'clue', 'notice']]);
});

test('what is revealed takes the place of what was secret', () => {
  const { gm, ann, wren, call } = partyAt();
  const check = call([wren], 3, { secrecy: 'blind' });
  ann.answerCheck({ check, character: wren, action: 'decline' });
  expect(told(ann.view().feed)).toEqual([['Wren answered']]);
  gm.revealCheck({ check });
  expect(told(ann.view().feed)).toEqual([['Wren success']]);
});

test('a changed call is still one check, and keeps the answers that stand', () => {
  const { gm, ann, bo, wren, bran, call } = partyAt();
  const first = call([wren, bran], 5);
  bo.answerCheck({ check: first, character: bran, action: 'decline' });
  const check = gm.callCheck({ characters: [wren, bran], stat: lockpicking, difficulty: 6, replaces: first });
  expect(told(ann.view().feed)).toEqual([['Bran failure']]);
  expect(entriesOf(ann.view().feed).at(-1)).toMatchObject({ id: check, call: { difficulty: 6 } });
});

test('a clue that two have found is told once, and another check’s apart from it', () => {
  const { gm, wren, bran, call } = partyAt();
  call([wren, bran], 1, { clue: 'Oil' });
  call([wren], 1, { clue: 'Oil' });
  const clues = withCluesJoined(gm.view().feed).filter(({ kind }) => kind === 'clue');
  expect(clues.map(({ names }) => names)).toEqual([['Wren', 'Bran'], ['Wren']]);
});

test('an outcome whose call is out of the window is still told', () => {
  const { ann, wren, call } = partyAt();
  call([wren], 2);
  expect(told(ann.view().feed.slice(-1))).toEqual([['Wren success']]);
});

test('what is unread begins at the first later line that somebody else wrote', () => {
  const lines = ['Bo', 'Ann', 'Bo', 'Ann'].map((by, at) => ({ id: `line ${at}`, at, by }));
  expect(unreadIn(lines, lines[0], 'Ann')).toEqual(lines.slice(2));
  expect(unreadIn(lines, lines[2], 'Ann')).toEqual([]);
  expect(unreadIn(lines.toSpliced(1, 1), lines[1], 'Cy')).toEqual(lines.slice(2));
});
