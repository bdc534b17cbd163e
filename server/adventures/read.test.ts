import { playersText } from '@plotpoint/protocol/notes';
import { limits } from '@plotpoint/rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PNG } from '../testing/campaign';
import { PICTURES } from '../testing/pictures';
import { zipOf } from '../testing/zip';
import { readUpload } from './read';
import { split } from './split';

const JPEG = PICTURES[1][2];

async function read(content: string | Buffer, name = '') {
  const upload = await readUpload(Buffer.from(content), name);
  if ('refusal' in upload) return upload;
  const types = Object.fromEntries([...upload.pictures].map(([id, { type }]) => [id, type]));
  return { scenes: upload.adventure.scenes, types, ...upload.remarks };
}

describe('a note', () => {
  const note = '# The mill\n\nZoë waits. %%She lies%%\n';

  test.each([
    ['as it is', Buffer.from(note)],
    ['from Notepad', Buffer.from(`\uFEFF${note.replaceAll('\n', '\r\n')}`)],
    ['in UTF-16', Buffer.from(`\uFEFF${note}`, 'utf16le')],
  ])('becomes a scene under its file’s name, %s', async (_, bytes) => {
    expect((await read(bytes, 'C:\\Notes\\Mill.MD')).scenes).toEqual([{ kind: 'scene', title: 'Mill', text: note }]);
  });

  test('without a name takes the first heading that players may read', async () => {
    expect((await read('%%\n# Odo did it\n%%\n# The mill')).scenes[0].title).toBe('The mill');
  });

  test('that is too long is split at its headings, with nothing lost', async () => {
    const long = ['One', 'Two', 'Three'].map((title) => `# ${title}\n\n${'Flour. '.repeat(1_800)}\n\n`).join('');
    const { scenes, changed } = await read(long, 'Mill.md');
    expect(scenes.map(({ title, text }) => [title, text.slice(0, 5)])).toEqual([
      ['Mill', '# One'],
      ['Mill (2)', '# Two'],
      ['Mill (3)', '# Thr'],
    ]);
    expect(scenes.map(({ text }) => text).join('')).toBe(long);
    expect(changed).toEqual([{ name: 'Mill.md', why: expect.stringContaining('split into 3 parts') }]);
  });

  test('keeps its secrets wherever it is split', () => {
    const marks = [
      '%%',
      '<!--',
      '-->',
      '`',
      '\n```\n',
      '\n',
      '\n\n',
      '\n# ',
      '\n> ',
      '\n> [!gm] ',
      '---\n',
      '[[',
      '|',
      ']]',
      ' ',
    ];
    const notes = fc.array(fc.constantFrom(...marks), { maxLength: 40, size: 'max' });
    const wordsIn = (text: string) => text.match(/w\d+x/g) ?? [];
    const property = fc.property(notes, fc.array(fc.boolean(), { minLength: 40, maxLength: 40 }), (parts, hasWord) => {
      const note = parts.map((part, index) => (hasWord[index] ? `${part}w${index}x` : part)).join('');
      const pieces = split(note, 60);
      expect(pieces.filter(({ text }) => text.length > 60)).toEqual([]);
      const sent = pieces.flatMap(({ text, isSecret }) => (isSecret ? [] : wordsIn(playersText(text))));
      expect(wordsIn(playersText(note))).toEqual(expect.arrayContaining(sent));
    });
    fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: 2_000 });
  });

  test.each([
    ['a PDF', '%PDF-1.7', '', 'wrong-format'],
    ['a picture', PNG, '', 'wrong-format'],
    ['a Word file', zipOf({ 'word/document.xml': '' }), 'Mill.docx', 'wrong-format'],
    ['a character file', '{ "format": "plotpoint-character", "name": "Wren" }', '', 'wrong-format'],
    ['an empty file', ' \n', 'Mill.md', 'file-empty'],
    ['Windows-1252', Buffer.from('Zoë waits', 'latin1'), 'Mill.md', 'not-unicode'],
    ['a broken adventure file', '{ "format": "plotpoint-adventure", "scenes": [', 'Mill.md', 'not-json'],
    ['a later version', '{ "format": "plotpoint-adventure", "version": 2 }', '', 'newer-version'],
    ['a heap of links', '[[a]]'.repeat(limits.importedLinks + 1), 'Mill.md', 'too-many-links'],
    ['a heap of lines', 'a\n'.repeat(limits.importedLines + 1), 'Mill.md', 'too-many-lines'],
    ['a million values', `{"a":[${'0,'.repeat(limits.adventureValues)}0]}`, '', 'too-big'],
  ])('is not what %s is taken for', async (_, content, name, reason) => {
    expect((await read(content, name)).refusal.reason).toBe(reason);
  });
});

describe('a zip', () => {
  const vault = {
    'Act 10/End.md': '![[gone.png]]',
    'Act 2/Café.md': 'Ask [[People/Odo|him]].\n\n![[mill.png|300]]',
    'People/Odo.md': '---\ntype: handout\n---\nA ferryman.',
    'Pictures/mill.png': PNG,
    'Pictures/spare.png': PNG,
    'Rules.pdf': '%PDF-1.7',
    '.obsidian/app.json': '{}',
  };
  const renamed = (rename: (path: string) => string) =>
    Object.fromEntries(Object.entries(vault).map(([path, content]) => [rename(path), content]));
  const codePage437 = (name: string) => Buffer.from(name.replace('é', '\x82'), 'latin1');

  test.each([
    ['plainly', zipOf(vault)],
    ['by Explorer', zipOf({ ...renamed((path) => `Vault/${path}`), 'Vault/Thumbs.db': '' }, { nameAs: codePage437 })],
    ['by PowerShell', zipOf({ 'Vault\\': '', ...renamed((path) => `Vault/${path}`.replaceAll('/', '\\')) })],
    [
      'by Finder',
      zipOf(
        {
          'Vault/': '',
          ...renamed((path) => `Vault/${path}`),
          'Vault/.DS_Store': '',
          '__MACOSX/Vault/People/._Odo.md': '\0',
        },
        { nameAs: (name) => Buffer.from(name.normalize('NFD')), isStreamed: true },
      ),
    ],
  ])('made %s gives chapters, pictures and what was left out', async (_, zip) => {
    const { scenes, types, leftOut } = await read(zip, 'Vault.zip');
    expect(scenes).toEqual([
      { kind: 'scene', title: 'Café', chapter: 'Act 2', text: 'Ask [[People/Odo|him]].\n\n![](picture:picture00001)' },
      { kind: 'scene', title: 'End', chapter: 'Act 10', text: '![[gone.png]]' },
      { kind: 'handout', title: 'Odo', chapter: 'People', text: vault['People/Odo.md'] },
    ]);
    expect(types).toEqual({ picture00001: 'image/png' });
    expect(leftOut).toEqual([
      { name: 'gone.png', why: '“End” embeds it, but it was not among the files.' },
      { name: 'Pictures/spare.png', why: 'No note embeds this picture.' },
      { name: 'Rules.pdf', why: expect.stringContaining('Only notes in Markdown and pictures') },
    ]);
  });

  test('of one folder of notes makes that folder a chapter', async () => {
    expect((await read(zipOf({ 'Act 1/Mill.md': 'Flour' }))).scenes).toMatchObject([{ chapter: 'Act 1' }]);
  });

  test.each(['![[map.png]]', '![](art/map.png)', '![](../B/art/map.png)', '![[B/art/map.png]]'])(
    'finds the nearest of two pictures for %s',
    async (text) => {
      const { types } = await read(zipOf({ 'A/art/map.png': PNG, 'B/art/map.png': JPEG, 'B/Mill.md': text }));
      expect(Object.values(types)).toEqual(['image/jpeg']);
    },
  );

  test('leaves out the notes and pictures that cannot be read, and keeps the rest', async () => {
    const files = { 'A.md': '![[cut.png]]', 'B.md': Buffer.from('Zoë', 'latin1'), 'cut.png': PNG.subarray(0, 40) };
    const { scenes, leftOut } = await read(zipOf(files));
    expect(scenes).toMatchObject([{ title: 'A' }]);
    expect(leftOut).toEqual([
      { name: 'B.md', why: expect.stringContaining('Save it as UTF-8') },
      { name: 'cut.png', why: expect.stringContaining('cut short') },
    ]);
  });

  const many = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.md`, 'a']));
  const mill = { 'Mill.md': 'Flour. '.repeat(100) };

  test.each([
    ['too many files', zipOf(many(limits.zipFiles + 1)), 'zip-too-many-files'],
    ['more notes than a table holds', zipOf(many(limits.handouts + 1)), 'table-full'],
    ['too much inside', zipOf(mill, { claims: limits.unpackedBytes + 1 }), 'zip-unpacks-too-large'],
    ['more inside than it says', zipOf(mill, { claims: 10 }), 'zip-damaged'],
    ['its end missing', zipOf(mill).subarray(0, -30), 'zip-damaged'],
    ['a password', zipOf(mill, { flags: 1 }), 'zip-encrypted'],
    ['another way of packing', zipOf(mill, { method: 14 }), 'zip-method'],
    ['a path without end', zipOf({ [`${'a/'.repeat(500)}a.md`]: 'a' }), 'zip-path-too-long'],
    ['no note', zipOf({ 'Rules.pdf': '%PDF' }), 'no-notes'],
  ])('with %s is refused', async (_, zip, reason) => {
    expect((await read(zip, 'Vault.zip')).refusal.reason).toBe(reason);
  });
});
