import { expect, test } from 'vitest';
import { Outbox } from './outbox';

const say = (text) => ({ type: 'say', text });

function storage() {
  let kept = '[]';
  return { load: () => JSON.parse(kept), save: (commands) => (kept = JSON.stringify(commands)) };
}

test('commands wait in order, each under its own id, until they are answered', async () => {
  const outbox = new Outbox();
  const answer = outbox.add(say('one'));
  outbox.add(say('one'));
  const [first, second] = outbox.commands;
  expect(first.id).toMatch(/^\w{8,64}$/);
  expect(second.id).not.toBe(first.id);

  expect(outbox.settle(first.id, { ok: true, created: 'line' })).toBe(true);
  expect(await answer).toEqual({ ok: true, created: 'line' });
  expect(outbox.commands).toEqual([second]);
});

test('an id that is given twice is one command, whose answer both givers get', async () => {
  const outbox = new Outbox();
  const answers = [outbox.add(say('one'), 'the-same-id'), outbox.add(say('another'), 'the-same-id')];
  expect(outbox.commands).toEqual([{ ...say('one'), id: 'the-same-id' }]);
  outbox.settle('the-same-id', { ok: true });
  expect(await Promise.all(answers)).toEqual([{ ok: true }, { ok: true }]);
});

test('an unanswered command survives a reload with its id, and nobody awaits it', () => {
  const tab = storage();
  const before = new Outbox(tab);
  before.add(say('one'));
  const after = new Outbox(tab);
  expect(after.commands).toEqual(before.commands);
  expect(after.settle(after.commands[0].id, { ok: true })).toBe(false);
  expect(new Outbox(tab).commands).toEqual([]);
});

test('a command of too many bytes is refused without being queued', async () => {
  const outbox = new Outbox();
  expect((await outbox.add(say('李'.repeat(90_000)))).refusal.code).toBe('too-large');
  expect(outbox.commands).toEqual([]);
});
