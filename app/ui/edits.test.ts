import { expect, test } from 'vitest';
import { editing } from './edits';

function formOver(first) {
  let edits = {};
  const form = (current = first) => editing(current, edits, (change) => (edits = change(edits)));
  return form;
}

const clock = { name: 'Guards', size: 6 };

test('a form gives only what was changed and what from, and shows the rest as it now is', () => {
  const form = formOver(clock);
  form().change({ name: 'Guard' });
  form().change({ name: 'Watch' });
  expect(form({ ...clock, size: 8 })).toMatchObject({ values: { name: 'Watch', size: 8 }, clashes: [] });
  expect([form().changes, form().was]).toEqual([{ name: 'Watch' }, { name: 'Guards' }]);
  form().change({ name: 'Guards' });
  expect(form().changes).toEqual({});
});

test('a field that someone else has changed too is a clash, until its person chooses', () => {
  const theirs = { ...clock, name: 'Hounds' };
  const [keeps, gives] = [formOver(clock), formOver(clock)];
  for (const form of [keeps, gives]) {
    form().change({ name: 'Watch', size: 4 });
    form(theirs).change({ name: 'Watchmen' });
    expect(form(theirs).clashes).toEqual(['name']);
  }
  keeps(theirs).keepMine();
  expect(keeps(theirs)).toMatchObject({ clashes: [], changes: { name: 'Watchmen' }, was: { name: 'Hounds' } });
  gives(theirs).takeTheirs();
  expect(gives(theirs).changes).toEqual({ size: 4 });
});

test('what is typed while a save is on its way stays, over what was saved', () => {
  const form = formOver(clock);
  form().change({ name: 'Watch', size: 4 });
  const sent = form();
  form().change({ name: 'Watchmen' });
  sent.forget();
  expect(form({ name: 'Watch', size: 8 })).toMatchObject({ values: { name: 'Watchmen', size: 8 }, clashes: [] });
});
