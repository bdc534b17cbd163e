import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { limits } from '@plotpoint/rules';
import { describe, expect, test } from 'vitest';
import { routes } from '.';
import { adventureOffers } from '../../adventures/shipped';
import { PNG } from '../../testing/campaign';
import { asSeat, bareSocket, joinTable, request, smallTable, startTable } from '../../testing/client';
import { PICTURES } from '../../testing/pictures';
import { testRedis, testServer, testStore } from '../../testing/server';
import { zipOf } from '../../testing/zip';

const JPEG = PICTURES[1][2];
const MILL = `---
villain: SECRET
---
Ask [[SECRET/Odo|the ferryman]]. %%SECRET%% <!-- SECRET --> ${'Flour and dust. '.repeat(20)}

> [!secret] SECRET
> ![[cellar.jpg]]

![[mill.png]] ![[SECRET.png]]`;
const VAULT = zipOf({ 'One/Mill.md': MILL, 'SECRET/Odo.md': 'A ferryman', 'mill.png': PNG, 'cellar.jpg': JPEG });

const viewOf = async (server, seat) => (await asSeat(server, seat, 'GET /view')).json;

test('a zip’s pictures and links reach a player only with what is shown, and travel on in an export', async () => {
  const server = await testServer();
  const { gm, ann } = await smallTable(server);
  const { status, json } = await asSeat(server, gm, 'POST /adventure?name=Vault.zip', VAULT);
  expect([status, json.made, json.chapters]).toMatchObject([201, { scenes: 2, pictures: 2 }, ['One', 'SECRET']]);
  const { handouts, handoutOrder } = await viewOf(server, gm);
  const [cellar, mill] = handouts[json.created].pictures;
  const fetched = () =>
    Promise.all([cellar, mill].map(async (id) => (await asSeat(server, ann, `GET /pictures/${id}`)).status));
  expect(await fetched()).toEqual([404, 404]);
  await gm.must({ type: 'showHandout', handout: json.created, to: 'all' });
  expect(await fetched()).toEqual([404, 200]);
  expect((await viewOf(server, ann)).handouts[json.created].links).toBeUndefined();
  await gm.must({ type: 'showHandout', handout: handoutOrder[1], to: 'all' });
  expect(Object.values((await viewOf(server, ann)).handouts[json.created].links)).toEqual([
    { kind: 'handout', id: handoutOrder[1] },
  ]);

  const file = await asSeat(server, gm, 'GET /adventure?chapter=One');
  expect(file.headers.get('content-disposition')).toContain('filename="One.adventure.json"');
  expect(file.json).toMatchObject({ format: 'plotpoint-adventure', version: 1, scenes: [{ title: 'Mill' }] });
  expect(file.json.pictures.map(({ base64 }) => Buffer.from(base64, 'base64'))).toEqual([JPEG, PNG]);
  const other = await startTable(server);
  await asSeat(server, other, 'POST /adventure', file.bytes);
  expect((await asSeat(server, other, 'GET /adventure')).text).toBe(file.text);
});

test('an import that is sent again, at once or to another server, happens once and gives the same report', async () => {
  const redis = await testRedis();
  const [one, other] = [
    await testServer({ store: await testStore({ redis }) }),
    await testServer({ store: await testStore({ redis }) }),
  ];
  const gm = await startTable(one);
  const sending = { token: gm.token, body: VAULT, headers: { 'idempotency-key': randomUUID() } };
  const send = async (server) => (await request(server, `POST /api/tables/${gm.table}/adventure`, sending)).json;
  const answers = [...(await Promise.all([send(one), send(other)])), await send(one)];
  expect(answers).toEqual([answers[0], answers[0], answers[0]]);
  expect((await viewOf(other, gm)).handoutOrder).toEqual([answers[0].created, expect.any(String)]);
});

test('an import that fails at its last step leaves nothing', async () => {
  const server = await testServer({ storageBytes: PNG.length });
  const gm = await startTable(server);
  const before = (await asSeat(server, gm, 'GET /backup')).text;
  expect((await asSeat(server, gm, 'POST /adventure', VAULT)).status).toBe(413);
  expect((await asSeat(server, gm, 'GET /backup')).text).toBe(before);
  expect((await asSeat(server, gm, 'POST /pictures', PNG)).status).toBe(201);
});

test('a note past its limit is refused by its length, and a long report is cut', async () => {
  const server = await testServer();
  const gm = await startTable(server);
  const refused = await asSeat(server, gm, 'POST /adventure?name=Mill.md', 'a'.repeat(limits.fileBytes + 1));
  expect([refused.status, refused.json.refusal.message]).toEqual([413, 'The note is over the limit of 1 MB.']);
  const embeds = Array.from({ length: 250 }, (_, index) => `![[${index}.png]]`).join('\n');
  const { leftOut } = (await asSeat(server, gm, 'POST /adventure', embeds)).json;
  expect([leftOut.length, leftOut.at(-1).name]).toEqual([201, '50 more']);
});

test('the manual’s example of an adventure file imports whole', async () => {
  const server = await testServer();
  const [, example] = /## Adventure files.*?```json\n(.*?)```/s.exec(readFileSync('docs/files.md', 'utf8'));
  expect((await asSeat(server, await startTable(server), 'POST /adventure', example)).json).toMatchObject({
    made: { scenes: 1, handouts: 1, characters: 1, calls: 2 },
    misfits: [],
  });
});

/** The first release's recorded backup, with one more scene that everyone was shown. */
function oldBackupWith(text: string) {
  const lines = gunzipSync(readFileSync('server/fixtures/1/backup.plotpoint.gz'))
    .toString()
    .trimEnd()
    .split('\n')
    .slice(0, -1);
  const last = lines.findLastIndex((line) => line.startsWith('{"entry"'));
  const handout = { id: 'mill', kind: 'scene', title: 'Mill', text, audience: 'all', revision: 1 };
  const events = [
    { type: 'handoutSaved', handout },
    { type: 'sceneSet', handout: 'mill' },
  ];
  lines.splice(
    last + 1,
    0,
    JSON.stringify({ entry: { version: 1, at: JSON.parse(lines[last]).entry.at, events, lines: [] } }),
  );
  const body = lines.map((line) => `${line}\n`).join('');
  return `${body}${JSON.stringify({ sha256: createHash('sha256').update(body).digest('hex') })}\n`;
}

test('the GM’s parts of a text that the first release stored reach a player and a screen by no route', async () => {
  const server = await testServer();
  const gm = (await request(server, 'POST /api/restore', { body: oldBackupWith(MILL) })).json;
  const { send } = await bareSocket(server, gm);
  await send({ type: 'changeSettings', locked: false });
  const seats = [await joinTable(server, gm, 'Zed'), (await asSeat(server, gm, 'POST /screens')).json];
  await send({ type: 'showHandout', handout: 'mill', to: [] });
  await send({ type: 'showHandout', handout: 'mill', to: 'all' });
  expect((await viewOf(server, gm)).handouts.mill.text).toBe(MILL);

  const digestFor = async (seat) =>
    (await asSeat(server, seat, 'GET /view?texts=short')).json.handouts.mill.text.digest;
  for (const seat of seats) {
    const { evenings, characters } = await viewOf(server, seat);
    const ids = { table: gm.table, evening: evenings.at(-1).id, character: Object.keys(characters)[0] };
    const paths = routes
      .filter(({ method, path }) => method === 'GET' && path.includes(':table'))
      .map(({ path }) => path.replace(/:(\w+)/g, (_, name) => ids[name] ?? 'any'));
    const more = [
      `texts/${await digestFor(seat)}`,
      `texts/${await digestFor(gm)}`,
      'feed?search=Mill',
      'log?format=md',
      'log?format=csv',
      'log?format=json',
    ];
    const answers = [JSON.stringify((await bareSocket(server, seat)).heard)];
    for (const path of [...paths, ...more.map((rest) => `/api/tables/${gm.table}/${rest}`)]) {
      answers.push((await request(server, `GET ${path}`, seat)).text);
    }
    answers.push((await asSeat(server, gm, `GET /view?as=${seat.seat}`)).text);
    expect(answers.filter((text) => /SECRET|Odo|cellar\.jpg/.test(text))).toEqual([]);
    expect(answers.filter((text) => text.includes('the ferryman')).length).toBeGreaterThanOrEqual(5);
  }
});

describe.each(adventureOffers)('$name', ({ id, preset }) => {
  test('fits its game whole, and every link in it leads somewhere', async () => {
    const server = await testServer();
    const gm = await startTable(server, { ruleset: preset });
    const file = await request(server, `GET /api/adventures/${id}`);
    expect((await asSeat(server, gm, 'POST /adventure', file.bytes)).json).toMatchObject({
      made: { scenes: 4, calls: file.json.calls.length + file.json.contests.length },
      leftOut: [],
      misfits: [],
    });
    for (const { gmText = '', links = {} } of Object.values((await viewOf(server, gm)).handouts)) {
      expect(Object.keys(links)).toEqual([...new Set(gmText.match(/\[\[.*?\]\]/g))]);
    }
  });

  test('waits unshown at a table that starts with it, and has begun at a demo', async () => {
    const server = await testServer();
    const started = await viewOf(server, await startTable(server, { ruleset: preset, adventure: id }));
    expect(Object.values(started.handouts).map(({ audience }) => audience)).toEqual(Array(6).fill([]));
    const demo = await viewOf(server, await startTable(server, { ruleset: preset, demo: true }));
    expect(demo.handouts[demo.scene]).toMatchObject({
      title: started.handouts[started.handoutOrder[0]].title,
      audience: 'all',
    });
  });
});

test('a demo of a game without an adventure has a scene, and an unknown adventure starts no table', async () => {
  const server = await testServer();
  const demo = await viewOf(server, await startTable(server, { ruleset: '2d6-ten', demo: true }));
  expect(demo.handouts[demo.scene].title).toBe('The counting house');
  await expect(startTable(server, { adventure: 'none' })).rejects.toThrow(/400.*no-such-adventure/);
});
