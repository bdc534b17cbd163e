import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { PNG } from './testing/campaign';
import { asSeat, bareSocket, request, startTable } from './testing/client';
import { testFolder, testRedis, testServer, testStore } from './testing/server';

// Each folder is one table, with every kind of event, as the release of that format stored it: a data folder, a Redis
// dump, a backup, a character and a ruleset, and what the server answered then. Later versions may add fields.

const fixtures = join(import.meta.dirname, 'fixtures');

describe.each(readdirSync(fixtures))('format %s', (version) => {
  const folder = join(fixtures, version);
  const file = (name) => readFileSync(join(folder, name));
  const then = JSON.parse(gunzipSync(file('expected.json.gz')).toString());

  async function expectWhole(server, gm) {
    for (const view of then.views)
      expect((await asSeat(server, gm, `GET /view?as=${view.you.seat}`)).json).toMatchObject(view);
    expect((await asSeat(server, gm, 'GET /log?format=json')).json.lines).toMatchObject(then.lines);
    expect((await asSeat(server, gm, `GET /pictures/${then.picture}`)).bytes).toEqual(PNG);
  }

  test.each([
    ['a data folder', async (copy) => ({ folder: join(copy, 'embedded') })],
    ['a Redis dump', async (dir) => ({ redis: await testRedis({ settings: { dir, appendonly: 'no' } }) })],
  ])('%s opens whole, with its links and its receipts', async (_, locate) => {
    const copy = testFolder();
    cpSync(folder, copy, { recursive: true });
    const server = await testServer({ store: await testStore(await locate(copy)) });
    expect(await (await bareSocket(server, then.gm)).send(then.command)).toEqual(then.ack);
    await expectWhole(server, then.gm);
    expect((await request(server, `GET /api/invites/${then.invite}`)).status).toBe(200);
  });

  test('a backup restores whole', async () => {
    const server = await testServer();
    await expectWhole(
      server,
      (await request(server, 'POST /api/restore', { body: gunzipSync(file('backup.plotpoint.gz')) })).json,
    );
  });

  test('a ruleset and a character import whole', async () => {
    const server = await testServer();
    const gm = await startTable(server);
    await asSeat(server, gm, 'POST /ruleset', file('ruleset.json'));
    const { created } = (await asSeat(server, gm, 'POST /characters', file('character.json'))).json;
    const { ruleset, characters, notes } = (await asSeat(server, gm, 'GET /view')).json;
    const {
      name,
      points,
      sheet,
      wounds,
      conditions,
      gear,
      description,
      items = [],
    } = then.views[0].characters[then.character];
    expect(ruleset).toMatchObject(then.views[0].ruleset);
    expect(characters[created]).toMatchObject({ name, points, sheet, wounds, conditions, gear, description });
    expect(notes[created].text).toBe(then.views[0].notes[then.character].text);
    expect(characters[created].items).toMatchObject(
      items.map(({ name, quantity, note }) => ({ name, quantity, note })),
    );
  });
});

// The first release had no adventure files.
test.each(readdirSync(fixtures).filter((version) => version !== '1'))(
  'the adventure of format %s imports whole',
  async (version) => {
    const adventure = gunzipSync(readFileSync(join(fixtures, version, 'adventure.json.gz')));
    const server = await testServer();
    const gm = await startTable(server);
    await asSeat(server, gm, 'POST /adventure', adventure);
    const then = { ...JSON.parse(adventure.toString()), version: expect.any(Number) };
    expect((await asSeat(server, gm, 'GET /adventure')).json).toMatchObject(then);
  },
);
