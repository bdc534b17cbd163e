import { parse } from 'csv-parse/sync';
import { lexer, walkTokens } from 'marked';
import { expect, onTestFinished, test, vi } from 'vitest';
import texts from '../../packages/rules/src/fixtures/text.json';
import { asSeat, connect, joinTable, smallTable } from '../testing/client';
import { testServer } from '../testing/server';
import { downloadHeaders } from './download';

const awkward = [
  ...texts,
  '-2+3',
  ' =1+1',
  '\t=1',
  'a;=1+1',
  'one\n\n# two\n- three\n1. four\n===\n    five',
  'https://example.com www.example.com a@example.com',
  '`code` ~~gone~~ &amp; \\',
];

async function exportsOf() {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server, { name: texts[10] });
  const check = await gm.must({
    type: 'callCheck',
    characters: [thief],
    stat: { skill: 'Lockpicking' },
    difficulty: 7,
    bonus: -1,
    reason: 'The vault',
  });
  await ann.must({ type: 'answerCheck', check, character: thief, action: 'spend', points: 4 });
  await gm.must({ type: 'undo', target: check });
  for (const text of awkward) await ann.must({ type: 'say', text });
  await gm.must({ type: 'roll', formula: 'd6 # unseen', secret: true });
  return { server, gm, ann, as: (seat, format) => asSeat(server, seat, `GET /log?format=${format}`) };
}

test('a check’s row says who, why, the stat, the difficulty, the spend, the outcome and its undo', async () => {
  const { ann, as } = await exportsOf();
  const { bytes, headers } = await as(ann, 'csv');
  expect([[...bytes.subarray(0, 3)], headers.get('content-type')]).toEqual([
    [0xef, 0xbb, 0xbf],
    'text/csv; charset=utf-8',
  ]);
  const rows = parse(bytes, { bom: true, columns: true });
  expect(rows.find(({ kind }) => kind === 'result')).toMatchObject({
    ...{ by: 'Ann', who: 'Thief', why: 'The vault', stat: 'Lockpicking', score: '4', bonus: '-1' },
    ...{ difficulty: '7', spent: '4', total: '7', outcome: 'success', undone: 'undone' },
  });

  const said = rows.filter(({ kind }) => kind === 'say').map(({ text }) => text);
  expect(said.map((text) => text.replace(/^'/, ''))).toEqual(awkward);
  expect(said.filter((text) => /^\s*[=+@-]/.test(text))).toEqual([]);
  expect(bytes.toString()).toContain('"a;=1+1"');
});

test('JSON gives text back exactly, and Markdown makes nothing of it but text', async () => {
  const { ann, as } = await exportsOf();
  expect((await as(ann, 'json')).json.lines.flatMap(({ kind, text }) => (kind === 'say' ? text : []))).toEqual(awkward);

  const counts = {};
  let plain = '';
  walkTokens(lexer((await as(ann, 'md')).text), ({ type, text, tokens }) => {
    counts[type] = (counts[type] ?? 0) + 1;
    if (!tokens && (type === 'text' || type === 'escape')) plain += text;
  });
  expect(Object.keys(counts).sort()).toEqual([
    'br',
    'del',
    'escape',
    'heading',
    'list',
    'list_item',
    'paragraph',
    'space',
    'text',
  ]);
  expect(counts).toMatchObject({ heading: 2, list: 1, del: 2 });
  for (const text of texts) expect(plain).toContain(text);
});

test('each seat exports only what it may see, and a wrong format is named', async () => {
  const { gm, ann, as } = await exportsOf();
  for (const format of ['md', 'csv', 'json']) {
    expect((await as(gm, format)).text).toContain('unseen');
    expect((await as(ann, format)).text).not.toContain('unseen');
  }
  expect((await as(ann, 'pdf')).json.refusal).toMatchObject({
    code: 'invalid',
    message: expect.stringContaining('csv'),
  });
});

test('whatever was not for everyone says who it was for, as far as the reader may know', async () => {
  const server = await testServer();
  const { started, gm, ann, thief } = await smallTable(server);
  const bo = await connect(server, await joinTable(server, started, 'Bo'));
  const since = bo.view.feed.length;
  await ann.must({ type: 'say', text: 'Aloud' });
  await ann.must({ type: 'say', text: 'Psst', to: [bo.seat] });
  await ann.must({ type: 'roll', formula: 'd6', secret: true });
  const handout = await gm.must({ type: 'saveHandout', kind: 'handout', title: 'Map', text: '' });
  await gm.must({ type: 'showHandout', handout, to: [ann.seat, bo.seat] });
  const call = { type: 'callCheck', characters: [thief], stat: { skill: 'Lockpicking' }, difficulty: 1 } as const;
  await gm.must({ ...call, secrecy: 'silent' });
  await gm.must({ ...call, secrecy: 'hidden', difficulty: 9 });

  const exported = async (seat, format) => asSeat(server, seat, `GET /log?format=${format}`);
  const rowsFor = async (seat) => parse((await exported(seat, 'csv')).bytes, { bom: true }).slice(1 + since);
  const audiences = async (seat) => (await rowsFor(seat)).map((row) => `${row[1]}: ${row.at(-1)}`);
  const both = ['say: ', 'say: Bo only', 'roll: GM only'];
  expect(await audiences(gm)).toEqual([
    ...both,
    'handout: Ann and Bo only',
    'call: GM only',
    'result: GM only',
    'call: GM in full, everyone in part',
  ]);
  expect(await audiences(ann)).toEqual([...both, 'handout: Ann only', 'call: ']);

  const marks = (await rowsFor(gm)).map((row) => row.at(-1) || undefined);
  expect((await exported(gm, 'json')).json.lines.slice(since).map(({ audience }) => audience)).toEqual(marks);
  const items = (await exported(gm, 'md')).text.match(/^- .*/gm).slice(since);
  expect(items.map((item) => /^- \S+ \(for (.*?)\)/.exec(item)?.[1])).toEqual(marks);
});

test.each([
  ['', '2031-03-01', '11:30', 'Z'],
  ['&zone=Pacific/Auckland', '2031-03-02', '00:30', '+13:00'],
  ['&zone=America/St_Johns', '2031-03-01', '08:00', '-03:30'],
  ['&zone=Etc/GMT+12', '2031-02-28', '23:30', '-12:00'],
])('days and times follow the zone: %j', async (zone, day, time, offset) => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2031-03-01T11:30Z') });
  onTestFinished(() => void vi.useRealTimers());
  const server = await testServer();
  const { gm } = await smallTable(server);
  expect((await asSeat(server, gm, `GET /log?format=md${zone}`)).text).toContain(`## ${day}\n\n- ${time} `);
  expect((await asSeat(server, gm, `GET /log?format=csv${zone}`)).text).toContain(`"${day}T${time}:00.000${offset}"`);
  expect((await asSeat(server, gm, 'GET /log?zone=Narnia')).json.refusal).toMatchObject({ path: ['zone'] });
});

test.each([...texts, '../../etc/passwd', '..', 'a\r\nSet-Cookie: b', '\u202Egpj', '\uD800'])(
  '%j makes a harmless name for a download',
  (name) => {
    const header = downloadHeaders(name, 'log.md', 'text/markdown')['content-disposition'];
    const [, encoded] = /^attachment; filename="[ !#-[\]-~]+"; filename\*=UTF-8''([\w%.~!-]+)$/.exec(header);
    expect(decodeURIComponent(encoded)).toMatch(/^[^.\s=+@-][^\p{C}/\\:*?"<>|]*\.log\.md$/u);
  },
);
