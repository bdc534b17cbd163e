import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sentenceOf, worded } from '@plotpoint/protocol';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';
import * as today from '..';
import { partyAt } from '../testing/party';
import { accepted, asJson } from '../testing/scripted-table';

const version1 = gunzipSync(readFileSync('server/fixtures/1/backup.plotpoint.gz'))
  .toString()
  .trim()
  .split('\n')
  .flatMap((line) => JSON.parse(line).entry ?? []);

const tableFrom = ({ blankTable, evolve, readEntry }, log) =>
  log.reduce((table, entry) => evolve(table, accepted(readEntry(entry))), blankTable);

test('version 1 is upgraded on reading, and its lines stay word for word', () => {
  const upgraded = version1.map((entry) => accepted(today.readEntry(entry)));
  expect(upgraded.map(({ lines }) => lines)).toEqual(version1.map(({ lines }) => lines));
  const checks = upgraded.flatMap(({ events }) => events).filter(({ type }) => type === 'checkCalled');
  expect(new Set(checks.map(({ check }) => `${check.kind} ${typeof check.difficulty}`))).toEqual(
    new Set(['task number', 'contest undefined']),
  );
  expect(asJson(upgraded.map(today.readEntry))).toEqual(asJson(upgraded));
});

test('the lines of version 1 make the sentences that its release made of them', () => {
  const recorded = gunzipSync(readFileSync(join(import.meta.dirname, 'fixtures/sentences-1.json.gz'))).toString();
  const entries = version1.map((entry) => accepted(today.readEntry(entry)));
  const { ruleset } = today.evolve(today.blankTable, entries[0]);
  const lines = entries.flatMap((entry) => entry.lines);
  expect(lines.map(({ line }) => sentenceOf(ruleset, worded(line)))).toEqual(JSON.parse(recorded));
});

test('the log holds facts, and the API gives their words', async () => {
  const { game, gm, ann, wren } = partyAt();
  gm.undo({ target: gm.editCharacter({ character: wren, points: 9 }) });
  expect(JSON.stringify(game.log)).not.toMatch(/joins the table|from 7 to 9|a change to|Set by hand|Brought into/);
  expect(ann.history().slice(-2)).toMatchObject([
    { changes: ['plot points from 7 to 9'] },
    { what: 'a change to Wren' },
  ]);
  expect(ann.history()[0]).toMatchObject({ text: 'Ann joins the table.', fact: { is: 'seatJoined', name: 'Ann' } });
  expect((await ann.ledger(wren)).rows.map(({ why }) => why)).toEqual([
    'Brought into play',
    'Set by hand',
    'Undo of a change to Wren',
  ]);
});

/** This package as it would be if every limit of input were 4. */
async function withTightLimits() {
  const windows = JSON.stringify(['recentLines', 'removedLines', 'recentChecks', 'clues', 'evenings']);
  const tightening = `for (const key in limits) if (!${windows}.includes(key)) limits[key] = 4;`;
  const tighten = ({ path }) => ({ contents: readFileSync(path, 'utf8') + tightening, loader: 'ts' });
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, '../index.ts')],
    bundle: true,
    write: false,
    globalName: 'table',
    plugins: [{ name: 'tighten', setup: ({ onLoad }) => onLoad({ filter: /rules.src.limits\.ts$/ }, tighten) }],
  });
  return new Function(`${outputFiles[0].text}; return table;`)();
}

test('with every limit tightened, a table still opens, and only its backup is refused', async () => {
  const tightened = await withTightLimits();
  for (const log of [version1, asJson(partyAt().game.log)]) {
    expect(tableFrom(tightened, log)).toEqual(tableFrom(today, log));
    expect(tightened.readEntryOfBackup(log[0]).refusal.message).toMatch(/over the limit of \d characters/);
  }
});

test.each([
  ['a name', (entry) => (entry.events[1].seat.name = 'x'.repeat(81))],
  ['an id', (entry) => (entry.events[1].seat.id = '__proto__')],
  ['a ruleset', (entry) => (entry.events[0].ruleset.dice = { count: 1e9, sides: 6 })],
  [
    'a fact',
    (entry) =>
      entry.lines.push({
        line: { id: 'a', at: 1, kind: 'notice', text: { is: 'seatLeft', name: ['x'.repeat(30_000)] } },
      }),
  ],
])('a backup is held to the limit of %s', (_, forge) => {
  const entry = asJson(partyAt().game.log[0]);
  forge(entry);
  expect([today.readEntry(entry).refusal, today.readEntryOfBackup(entry).refusal?.code]).toEqual([
    undefined,
    'invalid',
  ]);
});

/** A digest of the type `Table`, with every field of every part spelled out. */
function shapeOfTable() {
  const file = join(import.meta.dirname, 'table.ts');
  const program = ts.createProgram([file], {
    strict: true,
    types: [],
    lib: ['lib.esnext.d.ts'],
    module: ts.ModuleKind.Preserve,
  });
  const checker = program.getTypeChecker();
  function spell(type, within) {
    if (within.includes(type)) return 'itself';
    const inner = (part) => spell(part, [...within, type]);
    if (type.isUnion()) return type.types.map(inner).sort().join('|');
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);
    if (checker.isArrayLikeType(type)) return `[${inner(type.getNumberIndexType())}]`;
    const fields = type.getProperties().map((field) => `${field.name}:${inner(checker.getTypeOfSymbol(field))}`);
    return `{${fields.sort()},${type.getStringIndexType() ? inner(type.getStringIndexType()) : ''}}`;
  }
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const shape = spell(checker.getDeclaredTypeOfSymbol(exported.find(({ name }) => name === 'Table')), []);
  expect(shape).not.toMatch(/:any\b/);
  return createHash('sha256').update(shape).digest('hex').slice(0, 8);
}

test('a snapshot’s version follows the shape of the table', async () => {
  const advice = 'The shape has changed. `npx vitest run assembly/formats -u` gives snapshots a new version';
  await expect(`"${shapeOfTable()}"\n`, advice).toMatchFileSnapshot('table-shape.json');
});
