import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gmReading, linkerAmong, partsOf, playersReading, playersText, referenceAt, type Linkable } from '.';

const seeded = { seed: Number(process.env.SEED ?? 1), numRuns: 400 };

const mill = `---
villain: the miller
---
# The mill
Ask [[People/Odo|the ferryman]]. %%Odo lies%% <!-- trap: 2d6 -->

> [!note] Read aloud
> Flour &amp; dust&nbsp;hang here.<br>Nobody moves.

> [!secret] The cellar
> The key is under the third sack.

- [ ] key
- [x] rope

![[mill.png]]

| d6 | Event |
|--:|---|
| 1 | A cart blocks the lane |
`;

const millForPlayers = `# The mill
Ask [[the ferryman]].

> [!note] Read aloud
> Flour &amp; dust&nbsp;hang here.<br>Nobody moves.

- [ ] key
- [x] rope

| d6 | Event |
|--:|---|
| 1 | A cart blocks the lane |
`;

const lineBreaks = ['\n', '\r\n', '\r'];

describe.each(lineBreaks)('with lines that end in %j', (lineBreak) => {
  const saved = (text: string) => text.replaceAll('\n', lineBreak);

  test.each([
    ['a whole note', mill, millForPlayers],
    ['front matter behind a byte order mark', '\uFEFF\n--- \nkey: X\n---\n\nA', 'A'],
    ['front matter in TOML', '+++\nkey = "X"\n+++\nA', 'A'],
    ['front matter that is never closed', '---\nkey: X\n\nX', ''],
    ['a comment between words', 'A %%X%% b%%X%%c <!--X-->, d', 'A bc, d'],
    ['a comment that starts a line', '%%X%% A\n- <!-- X --> b', 'A\n- b'],
    ['a comment over paragraphs', 'A\n\n%%\nX\n\n```\nX\n%%\n\nB\n', 'A\n\nB\n'],
    ['a comment on a line of its own', 'A\n%%X%%\nB\n\n<!-- X -->\n', 'A\nB\n'],
    ['a comment that is never closed', 'A %% X\n\nX\n', 'A'],
    ['an HTML comment that is never closed', 'A\n\n<!-- X %% X %%\nX', 'A'],
    ['a comment as a whole item or heading', '- a\n- %%X%%\n- [ ] %%X%%\n- b\n## %%X%%', '- a\n- b'],
    [
      'the files that links are defined to lead to',
      '[A][1] ![b][2]\n\n[1]: People/X.md#X\n[2]: <X X.png> "X"\n[3]: https://a.example/b.png',
      '[A][1] ![b][2]\n\n[3]: https://a.example/b.png',
    ],
    ['a comment in a cell', '| a %%X|X%% | b |', '| a | b |'],
    ['a comment written as a definition', 'A\n\n[//]: # (X)\n[comment]: <> (X)\n\nB', 'A\n\nB'],
    ['an indented comment', 'A\n\n    %%X%%\n\tB', 'A\n\n\tB'],
    ['a comment after a backslash', 'C:\\%%X%%', 'C:\\'],
    ['callouts as they are spelled', '>[!GM]- X\n\n> [!Secret|wide]+\n> X\n\n>\u00a0[!dm-only] X\n\nA', 'A'],
    ['a lazy line', 'A\n> [!secret]\n> X\nX\n2. X\n    - X\n> X\n\nB', 'A\n\nB'],
    ['a lazy line behind a comment', '> [!gm] X\n%%X%%\nX\n\nB', 'B'],
    ['a callout with paragraphs and code', '> [!gm]\n> X\n>\n> ```\n> X\n> ```\n> > X\n\n> B', '> B'],
    ['a callout before a heading, a list or a rule', '> [!gm] X\n# A\n> [!gm] X\n- b\n> [!gm] X\n***', '# A\n- b\n***'],
    ['a callout in a list', '1. a\n   > [!secret] X\n   X\nX\n2. b', '1. a\n2. b'],
    ['a callout as an item', '- > [!secret] X\n  > X\n- > b', '- > b'],
    ['a callout in a quote', '> a\n>\n> > [!secret] X\n> X\n>\n> b', '> a\n>\n> b'],
    ['a callout that ends a quote', '> [!note]\n> a\n>\n> > [!gm] X\n\nB', '> [!note]\n> a\n\nB'],
    ['a callout in the middle of a quote', '> a\n> [!secret] X\n> X\n\nB', '> a\n\nB'],
    ['a callout without its quote mark', '[!secret] X\nX\n\nB', 'B'],
    ['a callout behind a comment', '%%X%% > [!secret] X\n> X\n\nB', 'B'],
    ['a comment that leads out of a callout', '> [!gm] %% X\n\nX %%\n\nB', 'B'],
    ['a comment in a fence that is never closed', '```\na\n%%X%%\nb', '```\na\nb'],
    ['a comment between fences in doubt', ' ```\na\n```\n%%X%%\n```\nb\n```', ' ```\na\n```\n```\nb\n```'],
    ['a comment after a fence that its quote ends', '> ```\n> a\n%%X%%\n> ```', '> ```\n> a\n> ```'],
    ['a comment as the language of a fence', '```%%X%%\na\n```', '```\na\n```'],
    ['a comment after code over two lines', '`a\nb` %%X%% `c`', '`a\nb` `c`'],
    ['a comment between backticks in two cells', '| `a | %%X%% | b` |', '| `a | | b` |'],
    ['a comment after an escaped backtick', '\\` %%X%% `', '\\` `'],
    ['the target of a link', '[[X/X#X|a]] [[X/b#X]] [[X/c.md]] [d](X/X%20X.md "X")', '[[a]] [[b]] [[c]] [[d]]'],
    ['the target of a link in a cell', '| [[X\\|a]] | [[Y\\|a]] |', '| [[a]] | [[a#2]] |'],
    ['the target of a link with code or a comment', '[[X|a `b` %%X%%]]', '[[a `b`]]'],
    ['the name of an embed', 'A ![[X.png|300]] b\n\n![[X#X]]\n\n![X](<X X.png>)[[X|]]\n\nC', 'A b\n\nC'],
  ])('a player gets no trace of %s', (_, note, expected) => {
    expect(playersText(saved(note))).toBe(saved(expected));
  });

  test.each([
    'Plain  text.  \n\n\n\nWith gaps, 100% and a [sic].\n\n',
    '---\nA rule, and prose under it.',
    'A\n\n---\nkey: value\n---',
    'Type `%%`, ``a ` <!--`` or `[[a/b|c]]`.',
    '```\n%% a\n> [!secret]\n\n![[b.png]]\n```\nC',
    '````md\n```\n<!-- a\n```\n````\nB',
    '- a\n  ~~~\n  %% b\n\n  ~~~\n- c',
    '> ```\n> %% a\n> ```\n\nB',
    '> [!note] A secret door\n> b\n\n> [!secretary] C',
    '[a](https://example.com/b) ![c](picture:d)',
  ])('%j is sent as it is', (note) => {
    expect(playersText(saved(note))).toBe(saved(note));
  });
});

test('the GM is told what each secret is and says', () => {
  expect(partsOf(mill).flatMap((part) => (part.secret ? [[part.kind, part.body]] : []))).toEqual([
    ['front-matter', 'villain: the miller'],
    ['comment', 'Odo lies'],
    ['comment', 'trap: 2d6'],
    ['callout', '[!secret] The cellar\nThe key is under the third sack.'],
  ]);
});

const textOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }).map((chosen) => chosen.join(''));

const marks = ['`', '```', '~~~', '> ', '- ', '1. ', '# ', '|', '[[', ']]', '![', '](', ')', '[!gm]', '---', '\\', ' '];

describe('whatever the secrets say', () => {
  const line = textOf('X', 'Y', ...marks);
  const lines = textOf('X', 'Y', '\n', '\n\n', ...marks);
  const name = textOf('X', 'Y', '/', '#', ' ', '.').map((rest) => `X${rest}`);
  const quoted = (lead: string) => lines.map((text) => text.replaceAll('\n', `\n${lead}`));
  const twice = <T>(secret: fc.Arbitrary<T>, write: (secret: T) => string) =>
    fc.tuple(secret, secret).map((secrets) => secrets.map(write));

  const block = fc.oneof(
    fc.constantFrom('A b.', '# C', '- d\n- e', '> f', '```\n%% g\n```', '`<!--` h', '| i |\n|-|').map((a) => [a, a]),
    twice(lines, (secret) => `%%${secret}%%`),
    twice(lines, (secret) => `A <!--${secret.replaceAll('-->', '')}--> b`),
    twice(lines, (secret) => `- a %%${secret}%%\n- b`),
    twice(quoted('> '), (secret) => `> [!secret] ${secret}`),
    twice(quoted('  > '), (secret) => `- a\n  > [!gm] ${secret}\n- b`),
    twice(quoted('> > '), (secret) => `> a\n> > [!gm] ${secret}\n>\n> b`),
    twice(line, (secret) => `> [!secret]\nX${secret}`),
    twice(name, (secret) => `A [[${secret}|b]] ![[${secret}]]`),
  );
  const frontMatter = fc.oneof(
    fc.constant(['', '']),
    twice(line, (secret) => `---\nkey: ${secret}\n---`),
  );

  test('a player is sent the same bytes', () => {
    fc.assert(
      fc.property(frontMatter, fc.array(block), fc.constantFrom(...lineBreaks), (first, blocks, lineBreak) => {
        const [one, other] = [0, 1].map((twin) => {
          const note = [first, ['Z', 'Z'], ...blocks].map((pair) => pair[twin]).join('\n\n');
          return playersText(note.replaceAll('\n', lineBreak));
        });
        expect(one).toBe(other);
        expect(one).not.toMatch(/[XY]/);
      }),
      seeded,
    );
  });

  test('the parts make up the text, and nothing that they call secret is sent', () => {
    fc.assert(
      fc.property(textOf('@', '@', '\n', '\n', '\r\n', '%%', '<!--', '-->', '\t', ...marks), (soup) => {
        let count = 0;
        const note = soup.replace(/@/g, () => `w${count++}w`);
        const parts = partsOf(note);
        expect(parts.map(({ text }) => text).join('')).toBe(note);
        const hidden = parts.flatMap(({ text, secret }) => (secret && text.match(/w\d+w/g)) || []);
        expect(hidden.filter((word) => playersText(note).includes(word))).toEqual([]);
      }),
      { ...seeded, numRuns: 3000 },
    );
  });
});

describe('links', () => {
  const things: Linkable[] = [
    { kind: 'handout', id: 'map1', name: 'Map', chapter: 'Act 1' },
    { kind: 'handout', id: 'map2', name: 'Map', chapter: 'Act 2 / Mill' },
    { kind: 'character', id: 'odo', name: 'Odo' },
  ];
  const note = '[[People/ODO|here]], [[Mill/Map|here]], [[Map]], [[Nowhere]] %%[[Odo]]%%';
  const idsOf = (links = {}) => Object.entries<Linkable>(links).map(([key, { id }]) => `${key} ${id}`);

  test('lead by name, and by folder or chapter among namesakes', () => {
    expect(idsOf(linkerAmong(things)(gmReading(note).links, 'Act 1'))).toEqual([
      '[[People/ODO|here]] odo',
      '[[Mill/Map|here]] map2',
      '[[Map]] map1',
      '[[Odo]] odo',
    ]);
  });

  test('are known to a player by their words, and lead only to what is handed in', () => {
    const { text, links } = playersReading(note);
    expect(text).toBe('[[here]], [[here#2]], [[Map]], [[Nowhere]]');
    expect(idsOf(linkerAmong(things.slice(1, 2))(links))).toEqual(['[[here#2]] map2', '[[Map]] map2']);
    expect(linkerAmong([])(links)).toBeUndefined();
  });

  test.each(['and/or', 'Room #3', 'notes.md', 'a [b] c'])('keep the words %j', (words) => {
    expect(referenceAt(playersText(`[[X|${words}]]`)).words.replaceAll('\\', '')).toBe(words);
  });
});

test('a player has the pictures of their own text, and the GM all', () => {
  const note = '![a](picture:open) %%![b](picture:hidden)%% `![c](picture:code)`\n> [!gm] ![d](picture:deep)';
  expect(playersReading(note).pictures).toEqual(['open']);
  expect(gmReading(note).pictures).toEqual(['open', 'hidden', 'deep']);
});
