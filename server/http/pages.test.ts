import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { presetById } from '@plotpoint/rules/presets';
import { expect, test } from 'vitest';
import { connect, request, startTable } from '../testing/client';
import { testFolder, testServer } from '../testing/server';
import { pagesIn } from './pages';

const table = '<script src="/a.js"></script><script>self.go("té")</script>table';
const files = {
  'index.html': 'front',
  'join.html': '<head></head>join',
  't.html': table,
  't.html.br': brotliCompressSync(table),
  '404.html': 'no such page',
  'build.txt': 'build-7',
  '_next/static/a.js': 'a()',
};

function serverWithPages() {
  const folder = testFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return testServer({ pages: pagesIn(folder) });
}

test('every link gets its page, a wrong one the page that explains, and a wrong route a refusal', async () => {
  const server = await serverWithPages();
  const got = async (path) => request(server, `GET ${path}`).then(({ status, text }) => [status, text]);
  expect(await got('/')).toEqual([200, 'front']);
  expect(await got('/join/abc?from=chat')).toEqual([200, '<head></head>join']);
  expect(await got('/t/abc/')).toEqual([200, table]);
  expect(await got('/tables')).toEqual([404, 'no such page']);
  expect(await got('/join/%E0%A4%A')).toEqual([404, 'no such page']);
  expect((await request(server, 'GET /api/nothing')).json.refusal.code).toBe('not-found');
});

test('a join link previews its table’s name and game, as text, and nothing else', async () => {
  const server = await serverWithPages();
  const { invite } = await startTable(server, { name: '"/><script>$&</script> & Zoë' });
  const { text, headers } = await request(server, `GET /join/${invite}.`);
  expect(Array.from(text.matchAll(/<meta property="og:(\w+)" content="([^"<>]*)"\/>/g), (tag) => tag.slice(1))).toEqual(
    [
      ['type', 'website'],
      ['site_name', 'Plotpoint'],
      ['title', '&#34;/&#62;&#60;script&#62;$&#38;&#60;/script&#62; &#38; Zoë'],
      ['description', `You are invited to a game of ${presetById('diceless').name}.`],
    ],
  );
  expect([text.replace(/<meta [^>]*>/g, ''), headers.get('cache-control')]).toEqual(['<head></head>join', 'no-store']);
  expect((await request(server, `GET /join/${invite.slice(0, -1)}`)).text).toBe('<head></head>join');
});

test('pages are compressed and checked on each visit, and hashed files are kept for good', async () => {
  const server = await serverWithPages();
  const page = await request(server, 'GET /t/abc', { headers: { 'accept-encoding': 'br' } });
  expect(page.text).toBe(table);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'content-encoding': 'br',
    'content-type': 'text/html; charset=utf-8',
    'cache-control': 'no-cache',
  });
  expect((await request(server, 'GET /_next/static/a.js')).headers.get('cache-control')).toContain('immutable');
});

test("the policy allows only the export's own inline scripts, works over plain HTTP, and no referrer is sent", async () => {
  const { headers } = await request(await serverWithPages(), 'GET /t/abc');
  const policy = headers.get('content-security-policy')?.split(';');
  const hash = createHash('sha256').update('self.go("té")').digest('base64');
  expect(policy).toContain(`script-src 'self' 'sha256-${hash}'`);
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toContain('upgrade-insecure-requests');
  expect(headers.get('strict-transport-security')).toBeNull();
  expect(headers.get('referrer-policy')).toBe('no-referrer');
});

test('a connection learns which build the server hands out', async () => {
  const server = await serverWithPages();
  expect((await connect(server, await startTable(server))).connection.state.build).toBe('build-7');
});

test('a folder without pages gives none', () => {
  expect(pagesIn(join(testFolder(), 'pages'))).toBeUndefined();
});
