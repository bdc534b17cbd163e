import { expect, test } from 'vitest';
import { mergedDraft } from './handout-draft';

const over = { kind: 'scene', title: 'The ferry', text: 'Mist.\nA bell.' };

test('a draft takes up what a co-GM saved in other fields and other lines', () => {
  const draft = { ...over, text: 'Thick mist.\nA bell.', revision: 1, over };
  const current = {
    ...over,
    title: 'The old ferry',
    text: 'Mist.\nA bell, cracked.',
    gmText: 'Odo lies.',
    revision: 2,
  };
  expect(mergedDraft(draft, current)).toEqual({
    content: { kind: 'scene', title: 'The old ferry', text: 'Thick mist.\nA bell, cracked.', gmText: 'Odo lies.' },
    clashes: [],
  });
});

test('what both have changed is a clash, which either may win', () => {
  const [draft, current] = [
    { ...over, title: 'Mine', revision: 1, over },
    { ...over, title: 'Theirs', revision: 2 },
  ];
  expect(mergedDraft(draft, current, 'mine')).toMatchObject({
    content: { title: 'Mine' },
    clashes: ['the title “Theirs”'],
  });
  expect(mergedDraft(draft, current, 'theirs').content.title).toBe('Theirs');
});

test('a draft that the first release kept stands if nothing was saved since, and loses nothing if something was', () => {
  const draft = { ...over, text: 'Rain.', revision: 1 };
  expect(mergedDraft(draft, { ...over, revision: 1 }).content.text).toBe('Rain.');
  expect(mergedDraft(draft, { ...over, revision: 2 }).content.text).toBe('Mist.\nA bell.\nRain.');
});
