import { expect, onTestFinished, test } from 'vitest';
import { connect, smallTable } from '../../server/testing/client';
import { testServer } from '../../server/testing/server';
import { until } from '../../server/testing/until';
import { Typing } from './typing';

function typist({ connection }, shelf = {}) {
  const typing = new Typing(connection, {
    load: () => JSON.parse(JSON.stringify(shelf)),
    save: (name, draft) => void (shelf[name] = draft),
  });
  onTestFinished(typing.start());
  return Object.assign(typing, {
    shelf,
    /** Types after some words, and pauses. */
    add(name, after, words) {
      typing.type(name, typing.textOf(name).replace(after, after + words));
      typing.flush(name);
    },
    saved: () => until(() => Object.keys(typing.drafts).length === 0),
  });
}

test.each(['shared', 'gear'])('two who type in %s at once end with two whole lines', async (place) => {
  const { gm, ann, thief } = await smallTable(await testServer());
  const name = place === 'shared' ? place : `${thief}.gear`;
  const [gwens, anns] = [typist(gm), typist(ann)];
  gwens.add(name, '', 'Ferry:\nKey:');
  await until(() => anns.textOf(name) !== '');

  let [ferry, key] = ['Ferry:', 'Key:'];
  for (let word = 0; word < 12; word++) {
    gwens.add(name, ferry, ` f${word}`);
    anns.add(name, key, ` k${word}`);
    [ferry, key] = [`${ferry} f${word}`, `${key} k${word}`];
    if (word % 3 === 0) await (word % 2 ? anns : gwens).saved();
  }
  await Promise.all([gwens.saved(), anns.saved()]);
  await Promise.all([gm, ann].map((seat) => seat.must({ type: 'say', text: 'Done' })));
  expect([gwens.textOf(name), anns.textOf(name)]).toEqual([`${ferry}\n${key}`, `${ferry}\n${key}`]);
});

test('a real clash waits for its typist, who loses nothing meanwhile', async () => {
  const { gm, ann } = await smallTable(await testServer());
  await gm.must({ type: 'saveNote', note: 'shared', text: 'owes 20 gold', revision: 0 });
  await ann.sees((view) => view.notes.shared);
  const anns = typist(ann);
  anns.type('shared', 'owes 30 gold');
  await gm.must({ type: 'saveNote', note: 'shared', text: 'owes 25 gold\nKey', revision: 1 });
  expect(await until(() => anns.drafts.shared?.clashes)).toEqual([{ mine: '30 ', theirs: '25 ' }]);
  expect(anns.textOf('shared')).toBe('owes 30 gold');
  anns.settle('shared', 'mine');
  await anns.saved();
  expect(ann.view.notes.shared.text).toBe('owes 30 gold\nKey');
});

test('a page that was closed before its answer came saves its words once, under what others wrote since', async () => {
  const server = await testServer();
  const { gm, ann } = await smallTable(server);
  const closed = typist(ann);
  closed.add('shared', '', 'Rope');
  const left = structuredClone(closed.shelf);
  await gm.sees((view) => view.notes.shared);
  await gm.must({ type: 'saveNote', note: 'shared', text: 'A long rope', revision: 1 });

  const reopened = typist(await connect(server, ann), left);
  await reopened.saved();
  expect(reopened.textOf('shared')).toBe('A long rope');
});

test('a draft that the first release kept is saved', async () => {
  const { ann } = await smallTable(await testServer());
  await typist(ann, { shared: { text: 'Rope and lamp', over: '', sent: 'Rope' } }).saved();
  expect(ann.view.notes.shared.text).toBe('Rope and lamp');
});

test('a text that is refused stays with its cause, and is saved once it is mended', async () => {
  const { ann } = await smallTable(await testServer());
  const anns = typist(ann);
  anns.add('shared', '', 'x'.repeat(20_001));
  expect((await until(() => anns.drafts.shared?.refusal)).reason).toBe('too-long');
  expect(anns.shelf.shared.text).toHaveLength(20_001);
  anns.type('shared', 'x');
  await anns.saved();
  expect(ann.view.notes.shared.text).toBe('x');
});
