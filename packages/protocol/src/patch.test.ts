import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from './patch';

/** RFC 6902 read strictly, as someone else's client would: whatever it calls an error throws. */
function applyStrictly(document, patch) {
  const root = JSON.parse(JSON.stringify(document));
  for (const { op, path, value } of JSON.parse(JSON.stringify(patch))) {
    const keys = path.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const key = keys.pop();
    const parent = keys.slice(1).reduce((at, step) => (Object.hasOwn(at, step) ? at[step] : undefined), root);
    const isAppending = op === 'add' && (!Array.isArray(parent) || key === String(parent.length));
    if (!isAppending && !Object.hasOwn(parent, key)) throw new Error(`Nothing is at ${path}.`);
    if (op !== 'remove' && value === undefined) throw new Error(`${path} has no value.`);
    if (Array.isArray(parent)) parent.splice(Number(key), op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [value]));
    else if (op === 'remove') Reflect.deleteProperty(parent, key);
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  }
  return root;
}

// Few keys and values, so that two documents have much in common.
const key = fc.constantFrom('id', 'a', '', '0', '-', 'a/b~c', '~1', 'toString', '__proto__');
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(1, 2, 'x', null, false),
    fc.array(tie('json'), { maxLength: 5 }),
    fc.array(fc.record({ id: fc.nat(4).map(String), a: tie('json') }), { maxLength: 5 }),
    fc.array(fc.tuple(key, tie('json')), { maxLength: 4 }).map(Object.fromEntries),
  ),
}));
const views = fc.record({ one: json, 'two/2': json }, { noNullPrototype: true });

test('a diff turns any view into any other, here and by the letter of RFC 6902', () => {
  fc.assert(
    fc.property(views, views, (before, after) => {
      const untouched = JSON.stringify(before);
      const patch = diff(before, after);
      expect(applyStrictly(before, patch)).toEqual(after);
      expect(applyPatch(before, patch)).toEqual(after);
      expect(JSON.stringify(before)).toBe(untouched);
    }),
    { seed: 6902, numRuns: 2000 },
  );
});

test('equal views differ by nothing', () => {
  fc.assert(
    fc.property(views, (view) => {
      expect(diff(view, JSON.parse(JSON.stringify(view)))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a field that is undefined is absent, as it is on the wire', () => {
  expect(diff({ you: { a: 1, b: undefined } }, { you: { a: undefined, c: undefined } })).toEqual([
    { op: 'remove', path: '/you/a' },
  ]);
});

test('a full feed slides along by one removal and one addition', () => {
  const lines = Array.from({ length: 101 }, (_, id) => ({ id }));
  expect(diff({ feed: lines.slice(0, 100) }, { feed: lines.slice(1) })).toEqual([
    { op: 'remove', path: '/feed/0' },
    { op: 'add', path: '/feed/99', value: { id: 100 } },
  ]);
});

test('items that leave or arrive anywhere in a list cost one operation each', () => {
  const listOf = (ids) => ({ prompts: [...ids].map((id) => ({ id, step: 'roll' })) });
  expect(diff(listOf('abcdefg'), listOf('bcxdfy')).map(({ op, path }) => `${op} ${path}`)).toEqual([
    'remove /prompts/0',
    'add /prompts/2',
    'remove /prompts/4',
    'remove /prompts/5',
    'add /prompts/5',
  ]);
});

test('what a patch does not touch keeps its reference', () => {
  const view = { characters: { ada: { points: 7 }, bo: { points: 2 } }, feed: [] };
  const next = applyPatch(view, [{ op: 'replace', path: '/characters/ada/points', value: 4 }]);
  expect(next.characters.bo).toBe(view.characters.bo);
  expect(next.feed).toBe(view.feed);
});

test.each([
  { op: 'replace', path: '/feed/1', value: 1 },
  { op: 'add', path: '/feed/2', value: 1 },
  { op: 'remove', path: '/feed/x' },
  { op: 'remove', path: '/you/seat' },
  { op: 'add', path: '/gone/a', value: 1 },
])('an update that does not fit is an error: $op $path', (operation) => {
  expect(() => applyPatch({ feed: [0], you: {} }, [operation])).toThrow(`does not fit the view at ${operation.path}`);
});
