import { limits } from '@plotpoint/rules';
import { expect, test } from 'vitest';
import { PNG } from '../../testing/campaign';
import { asSeat, request, smallTable } from '../../testing/client';
import { PICTURES } from '../../testing/pictures';
import { testServer } from '../../testing/server';

test('a character travels to another table, where a player’s copy waits for the GM', async () => {
  const server = await testServer();
  const [here, there] = [await smallTable(server), await smallTable(server)];
  const { bytes } = await asSeat(server, here.ann, `GET /characters/${here.thief}`);
  const { sheet, points } = here.ann.view.characters[here.thief];
  for (const [person, status] of [
    [there.ann, 'waiting'],
    [there.gm, 'ready'],
  ] as const) {
    const { json } = await asSeat(server, person, 'POST /characters', bytes);
    expect(await there.gm.sees((view) => view.characters[json.created])).toMatchObject({ sheet, points, status });
  }
});

test('a portrait travels in its character’s file, unless it is cut short there', async () => {
  const server = await testServer();
  const [here, there] = [await smallTable(server), await smallTable(server)];
  const portrait = (await asSeat(server, here.ann, 'POST /pictures', PNG)).json.created;
  await here.ann.must({ type: 'describeCharacter', character: here.thief, portrait });
  const { json: file } = await asSeat(server, here.ann, `GET /characters/${here.thief}`);

  const { created } = (await asSeat(server, there.gm, 'POST /characters', file)).json;
  const copy = await there.gm.sees((view) => view.characters[created]);
  expect((await asSeat(server, there.gm, `GET /pictures/${copy.portrait}`)).bytes).toEqual(PNG);
  const cut = { ...file, portraitBase64: file.portraitBase64.slice(0, 60) };
  expect((await asSeat(server, there.gm, 'POST /characters', cut)).json.refusal.path).toEqual(['portraitBase64']);
});

test('a foreign, broken or oversized file is refused with its cause, and nothing changes', async () => {
  const server = await testServer();
  const [{ gm }, other] = [await smallTable(server), await smallTable(server, { ruleset: '2d6' })];
  const { text } = await asSeat(server, other.gm, `GET /characters/${other.thief}`);
  const before = (await asSeat(server, gm, 'GET /view')).text;
  for (const [route, body, status, cause] of [
    ['characters', '{}', 400, /not a Plotpoint character file/],
    ['characters', text.slice(0, 90), 400, /line \d/],
    ['characters', text, 400, /another game, 2d6/],
    ['characters', ' '.repeat(limits.fileBytes + 1), 413, /1 MB/],
    ['ruleset', text, 400, /not a Plotpoint ruleset file/],
    ['pictures', '<svg xmlns="http://www.w3.org/2000/svg"/>', 400, /PNG, JPEG, WebP or GIF/],
    ['pictures', PNG.subarray(0, 50), 400, /cut short/],
    ['pictures', '', 400, /PNG, JPEG, WebP or GIF/],
    ['pictures', Buffer.concat([PNG], limits.pictureBytes + 1), 413, /8 MB/],
  ] as const) {
    const answer = await asSeat(server, gm, `POST /${route}`, body);
    expect([answer.status, answer.json.refusal.message]).toEqual([status, expect.stringMatching(cause)]);
  }
  expect((await asSeat(server, gm, 'GET /view')).text).toBe(before);
});

test('a preset’s file changes a table’s rules, and comes back the same', async () => {
  const server = await testServer();
  const { gm } = await smallTable(server);
  const preset = await request(server, 'GET /api/presets/2d6-ten');
  expect((await asSeat(server, gm, 'POST /ruleset', preset.bytes)).status).toBe(200);
  expect((await asSeat(server, gm, 'GET /ruleset')).text).toBe(preset.text);
  expect((await request(server, 'GET /api/presets/chess')).status).toBe(404);
  const described = Object.keys((await request(server, 'GET /api/ruleset.schema.json')).json.properties);
  // A game without a limit on wounds leaves that field out.
  expect(described.filter((field) => field !== 'woundLimit')).toEqual(Object.keys(preset.json));
});

test.each(PICTURES)('%s is told by its content, and served only to those who may see it', async (_, type, bytes) => {
  const server = await testServer();
  const { gm, ann } = await smallTable(server);
  const id = (await asSeat(server, gm, 'POST /pictures', bytes)).json.created;
  const handout = await gm.must({
    type: 'saveHandout',
    kind: 'handout',
    title: 'Map',
    text: '',
    picture: { id, alt: '' },
  });
  const [secret, missing] = [
    await asSeat(server, ann, `GET /pictures/${id}`),
    await asSeat(server, ann, 'GET /pictures/none'),
  ];
  expect([secret.status, secret.text]).toEqual([404, missing.text]);

  await gm.must({ type: 'showHandout', handout, to: 'all' });
  const { headers, bytes: served } = await asSeat(server, ann, `GET /pictures/${id}`);
  expect([headers.get('content-type'), headers.get('x-content-type-options'), served]).toEqual([
    type,
    'nosniff',
    bytes,
  ]);
  await gm.must({ type: 'deleteHandout', handout });
  expect(await server.services.store.pictureIds(gm.table)).toEqual([]);
});
