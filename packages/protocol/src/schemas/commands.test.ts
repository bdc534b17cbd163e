import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandSchemas, parseCommand } from './commands';

const id = 'command-1';

test('a command keeps its own fields and drops the rest', () => {
  const call = { id, type: 'callCheck', characters: ['wren'], stat: { skill: 'Sneak' }, difficulty: 7 };
  expect(parseCommand({ ...call, seat: 'gm', refusal: 'none' })).toEqual(call);
  expect(parseCommand({ id, type: 'pause', by: 'me' })).toEqual({ id, type: 'pause' });
});

test('a name is trimmed, and what is said is kept exactly', () => {
  expect(parseCommand({ id, type: 'createCharacter', name: ' Wren ' }).name).toBe('Wren');
  expect(parseCommand({ id, type: 'say', text: ' <b>Zoë</b>\n' }).text).toBe(' <b>Zoë</b>\n');
});

const call = { id, type: 'callCheck', characters: ['wren'], difficulty: 7 };

test.each([
  ['The command must be an object.', null],
  ['id is missing', { type: 'pause' }],
  ['id must be a random string of 8 to 64 characters', { id: 'short', type: 'pause' }],
  ['There is no command called “constructor”.', { id, type: 'constructor' }],
  ['difficulty must be a whole number from -999 to 999, not “1000”', { ...call, difficulty: 1000 }],
  ['difficulty must be a whole number from -999 to 999, not the text “7”', { ...call, difficulty: '7' }],
  ['characters must have at least 1', { ...call, characters: [] }],
  ['characters names the same id twice', { ...call, characters: ['wren', 'wren'] }],
  ['characters[0] must be an id', { ...call, characters: ['__proto__'] }],
  ['stat must be either { attribute } or { skill }', { ...call, stat: { skill: 'Sneak', attribute: 'luck' } }],
  ['secrecy must be open or hidden or blind or silent, not “dark”', { ...call, secrecy: 'dark' }],
  ['text must not be empty', { id, type: 'say', text: ' ' }],
  ['text is over the limit of 4,000 characters', { id, type: 'say', text: 'x'.repeat(4001) }],
  ['name must be one line of text', { id, type: 'createCharacter', name: 'Wren\nBo' }],
])('a command is refused: %s', (cause, input) => {
  expect(parseCommand(input)).toMatchObject({ refusal: { code: 'invalid', message: expect.stringContaining(cause) } });
});

test('any JSON in any field gives a command or a short refusal', () => {
  const commands = fc.constantFrom(...Object.keys(commandSchemas)).chain((type) => {
    const field = fc.constantFrom('other', ...Object.keys(commandSchemas[type].shape));
    return fc.dictionary(field, fc.jsonValue({ maxDepth: 2 })).map((fields) => ({ ...fields, id, type }));
  });
  fc.assert(
    fc.property(commands, (input) => {
      const parsed = parseCommand(input);
      if (parsed.refusal) expect(parsed.refusal.message).toMatch(/^In the \w+ command, .{5,300}\.$/s);
      else expect(parsed).toMatchObject({ id, type: input.type });
    }),
    { seed: 7, numRuns: 1000 },
  );
});
