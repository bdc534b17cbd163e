import { expect, test } from 'vitest';
import { idFor } from './intentions';

const letter = { type: 'saveHandout', kind: 'handout', title: 'Letter', text: 'Come at dusk.' } as const;

test.each([undefined, 'handout.new'])('an order that is given again while it waits keeps its id: %s', (intention) => {
  const id = idFor([], letter, intention);
  expect(idFor([{ ...letter, id }], letter, intention)).toBe(id);
  expect(idFor([], letter, intention)).not.toBe(id);
});

test('another order is never passed off as one that waits', () => {
  const id = idFor([], letter, 'handout.new');
  const map = { ...letter, title: 'Map' };
  expect(idFor([{ ...letter, id }], map, 'handout.new')).toMatchObject({ refusal: { reason: 'one-at-a-time' } });
  expect(idFor([{ ...letter, id }], map)).toEqual(expect.not.stringContaining(id));
});
