import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { commandSchemas } from '@plotpoint/protocol/schemas';
import { presetById } from '@plotpoint/rules/presets';
import { readCharacterFile } from '@plotpoint/rules/schemas';
import { commandPermissions } from '@plotpoint/table';
import { expect, onTestFinished, test } from 'vitest';
import { routes } from './http/routes';
import { startChild } from './testing/child';
import { smallTable } from './testing/client';
import { testServer } from './testing/server';

const textOf = (page: string) => readFileSync(page, 'utf8');

/** The rows of the table under a heading, without their code marks. */
function rowsUnder(page: string, heading: string) {
  const section = textOf(page)
    .split(/^## /m)
    .find((part) => part.startsWith(heading));
  const rows = section.split('\n').filter((line) => line.startsWith('| `'));
  return rows.map((row) => row.split(' | ').map((cell) => cell.replace(/[`|]/g, '').trim()));
}

test('the API page lists every command, with who may send it and its fields', () => {
  const fieldsOf = ({ shape }) =>
    Object.entries(shape).map(([name, field]) => (field.safeParse(undefined).success ? `${name}?` : name));
  expect(rowsUnder('docs/api.md', 'Commands').map((row) => row.slice(0, 3))).toEqual(
    Object.entries(commandSchemas).map(([type, schema]) => [
      type,
      commandPermissions[type],
      fieldsOf(schema).join(', '),
    ]),
  );
});

test('the API page lists every route, with who may use it', () => {
  const listed = rowsUnder('docs/api.md', 'Routes').map(
    ([route, who]) => `${route.replace('…', '/api/tables/:table')} ${who}`,
  );
  expect(listed.sort()).toEqual(routes.map(({ method, path, permission }) => `${method} ${path} ${permission}`).sort());
});

test('the example bot joins and answers', async () => {
  const server = await testServer();
  const { started, ann } = await smallTable(server);
  const bot = startChild(process.execPath, ['docs/examples/bot.js', `${server.url}/join/${started.invite}`]);
  onTestFinished(async () => void (await bot.kill()));
  await bot.printed(/Listening at The Keep/);
  await ann.must({ type: 'say', text: 'Oracle, is the door locked?' });
  expect(await ann.sees(({ feed }) => feed.find(({ kind }) => kind === 'roll'))).toMatchObject({
    by: 'Oracle',
    formula: '1d6',
    target: 4,
  });
});

test('the example of a character file opens', () => {
  const [, example] = /```json\n(.*?)```/s.exec(textOf('docs/files.md'));
  expect(readCharacterFile(presetById('diceless'), Buffer.from(example))).toMatchObject({ name: 'Wren', points: 7 });
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const pages = [
    'README.md',
    'CONTRIBUTING.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const anchorsOf = (page) =>
    textOf(page)
      .match(/^#+ .*/gm)
      .map((heading) =>
        heading
          .replace(/^#+ |[^\w -]/g, '')
          .toLowerCase()
          .replaceAll(' ', '-'),
      );
  const broken = pages.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
