import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { limits } from '@plotpoint/rules';
import { presets } from '@plotpoint/rules/presets';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hashOf } from '../rooms/secrets';
import { lasting, playedTable, PNG } from '../testing/campaign';
import { asSeat, bareSocket, request, smallTable, startTable } from '../testing/client';
import { testRedis, testServer, testStore } from '../testing/server';

const restore = (server, body) => request(server, 'POST /api/restore', { body });

/** A changed backup under a checksum that is right for it. */
function forged(text, change) {
  const parts = text
    .trim()
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  change(parts);
  const body = parts.map((part) => `${JSON.stringify(part)}\n`).join('');
  return body + JSON.stringify({ sha256: createHash('sha256').update(body).digest('hex') });
}

test('a backup restores on the other store as the same table, under new links, and holds no token', async () => {
  const [from, to] = [await testServer(), await testServer({ store: await testStore({ redis: await testRedis() }) })];
  const { started, gm, players, picture } = await playedTable(from);
  await gm.must({ type: 'removeLine', line: await gm.must({ type: 'say', text: 'Unkind words' }) });
  const { text, bytes } = await asSeat(from, gm, 'GET /backup');
  for (const { token } of [gm, ...players])
    for (const secret of [token, hashOf(token)]) expect(text).not.toContain(secret);
  expect(text).not.toMatch(new RegExp(`${started.invite}|Unkind words`));

  const { status, json: copy } = await restore(to, bytes);
  expect([status, copy.seat]).toEqual([201, gm.seat]);
  expect(copy.table).not.toBe(gm.table);
  const log = (await asSeat(from, gm, 'GET /log?format=json')).json;
  expect((await asSeat(to, copy, 'GET /log?format=json')).json).toEqual(log);
  for (const { seat } of [gm, ...players]) {
    const [was, is] = [await asSeat(from, gm, `GET /view?as=${seat}`), await asSeat(to, copy, `GET /view?as=${seat}`)];
    // The removed line's place in the recent feed goes to an older one.
    expect(lasting({ ...is.json, feed: is.json.feed.slice(-was.json.feed.length) })).toEqual(lasting(was.json));
  }
  expect((await asSeat(to, copy, `GET /pictures/${picture}`)).bytes).toEqual(PNG);
  expect((await asSeat(to, { ...copy, token: gm.token }, 'GET /view')).status).toBe(401);
});

test('a sealed bid is not in the GM’s backup, and the restored contest asks for it again', async () => {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server);
  const guard = await gm.must({ type: 'createCharacter', name: 'Guard' });
  const check = await gm.must({
    type: 'callContest',
    sides: [thief, guard].map((character) => ({ character, stat: { attribute: 'dexterity' } })),
  });
  await ann.must({ type: 'answerCheck', check, character: thief, action: 'spend', points: 4 });
  const { text } = await asSeat(server, gm, 'GET /backup');
  expect(text).not.toContain('sealed');
  const { json: view } = await asSeat(server, (await restore(server, text)).json, `GET /view?as=${ann.seat}`);
  expect(view.prompts).toMatchObject([{ check, step: 'bid', purse: 7 }]);
});

test.each(['withdrawCheck', 'undo'])(
  'a contest that %s ended with a bid under seal restores as it stood',
  async (type) => {
    const server = await testServer();
    const { gm, thief } = await smallTable(server);
    const guard = await gm.must({ type: 'createCharacter', name: 'Guard' });
    const check = await gm.must({
      type: 'callContest',
      sides: [thief, guard].map((character) => ({ character, stat: { attribute: 'dexterity' } })),
    });
    await gm.must({ type: 'answerCheck', check, character: thief, action: 'spend', points: 4 });
    await gm.must(type === 'undo' ? { type, target: check } : { type, check });
    const copy = (await restore(server, (await asSeat(server, gm, 'GET /backup')).text)).json;
    expect((await asSeat(server, copy, 'GET /view')).json.checks).toEqual(gm.view.checks);
  },
);

test('a backup opens as editors and mail leave it', async () => {
  const server = await testServer();
  const { gm } = await playedTable(server, { steps: 10 });
  const { text } = await asSeat(server, gm, 'GET /backup');
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
  for (const body of [
    `\uFEFF${text}`,
    text.replaceAll('\n', '\r\n'),
    text.trim(),
    `${text}\n\n`,
    utf16,
    Buffer.from(utf16).swap16(),
  ]) {
    const { json } = await restore(server, body);
    expect((await asSeat(server, json, 'GET /view')).json.notes.gm.text).toBe('Zoë & 李 🎲');
  }
});

test('the end of an evening with every check open on every character restores', async () => {
  const server = await testServer();
  const gm = await startTable(server, { ruleset: '2d6' });
  const bot = await bareSocket(server, gm);
  const many = (length, order) => Promise.all(Array.from({ length }, (_, index) => bot.send(order(index))));
  const made = await many(limits.characters, (index) => ({ type: 'createCharacter', name: `Extra ${index}` }));
  const characters = made.map(({ created }) => created);
  await bot.send({ type: 'say', text: 'Good evening' });
  const calls = await many(limits.openChecks, () => ({ type: 'callCheck', characters, difficulty: 7 }));
  expect([...calls, await bot.send({ type: 'endEvening' })].filter(({ ok }) => !ok)).toEqual([]);

  const copy = await restore(server, (await asSeat(server, gm, 'GET /backup')).bytes);
  const [was, is] = [await asSeat(server, gm, 'GET /view'), await asSeat(server, copy.json, 'GET /view')];
  // A failure would take minutes to print as a difference.
  expect(isDeepStrictEqual(lasting(is.json), lasting(was.json))).toBe(true);
});

test('time goes on after a clock that ran a year ahead, and that history restores', async () => {
  const server = await testServer();
  const { gm } = await smallTable(server);
  const [now, day] = [Date.now(), 24 * 60 * 60_000];
  onTestFinished(() => void vi.useRealTimers());
  const times = [now + day, now + 366 * day, now + day + 1000, now + 8 * day];
  for (const time of times) {
    vi.useFakeTimers({ toFake: ['Date'], now: time });
    await gm.must({ type: 'say', text: 'Tick' });
  }
  const copy = (await restore(server, (await asSeat(server, gm, 'GET /backup')).bytes)).json;
  const { feed, evenings } = (await asSeat(server, copy, 'GET /view')).json;
  expect(feed.slice(-4).map(({ at }) => at)).toEqual(times);
  expect(evenings.at(-1).startedAt).toBe(times[3]);
});

test.each(presets.map(({ id }, index) => [id, index + 2]))(
  'random play at %s restores as it was',
  async (ruleset, seed) => {
    const server = await testServer();
    const { gm } = await playedTable(server, { seed, ruleset });
    const copy = (await restore(server, (await asSeat(server, gm, 'GET /backup')).bytes)).json;
    expect(copy.refusal).toBeUndefined();
    expect((await asSeat(server, copy, 'GET /log')).text).toBe((await asSeat(server, gm, 'GET /log')).text);
    const [was, is] = [await asSeat(server, gm, 'GET /view'), await asSeat(server, copy, 'GET /view')];
    // A backup has no webhook's address, removed line or sealed bid. The log has told of the feed and the checks.
    const leftOut = { discord: null, feed: [], checks: {} };
    expect(lasting({ ...is.json, ...leftOut })).toEqual(lasting({ ...was.json, ...leftOut }));
  },
);

test('the first release’s backups restore with an entry of 40 MB, but a line of endless values is refused unread', async () => {
  const server = await testServer();
  const text = gunzipSync(readFileSync('server/fixtures/1/backup.plotpoint.gz')).toString();
  const large = forged(text, (parts) => {
    const { at, lines } = parts.findLast(({ entry }) => entry).entry;
    const line = { at, kind: 'notice', text: '"[,'.repeat(1000) };
    for (let index = 0; index < 10_000; index++) lines.push({ line: { id: `line${index}`, ...line } });
  });
  expect((await restore(server, large)).status).toBe(201);
  const endless = `${text.slice(0, text.indexOf('\n'))}\n[${'{},'.repeat(4_000_000)}0]`;
  expect((await restore(server, endless)).json.refusal).toMatchObject({
    code: 'too-large',
    message: expect.stringMatching(/Line 2/),
  });
});

test('a damaged, invalid or newer backup is refused with its cause, and leaves nothing behind', async () => {
  const redis = await testRedis();
  const server = await testServer({ store: await testStore({ redis }) });
  const { gm, players } = await playedTable(server, { steps: 10 });
  const { text } = await asSeat(server, gm, 'GET /backup');
  const keysOfTables = async () =>
    (await redis.send<string[]>('KEYS', '*{*}*')).filter((key) => !key.includes(gm.table));
  const before = await keysOfTables();

  const character = Object.values(players[0].view.characters)[0].id;
  const withEvent = (event) => forged(text, (parts) => parts.findLast(({ entry }) => entry).entry.events.push(event));
  const spend = { type: 'purseChanged', points: -999, kind: 'spend', by: 'Ann', why: '' };
  const cases = [
    ['', /empty/],
    ['{}', /not a Plotpoint backup/],
    [PNG, /not a Plotpoint backup/],
    [text.slice(0, text.length / 2), /cut short/],
    [text.slice(0, text.lastIndexOf('{"sha256"')), /cut short/],
    [text.replace('"Ann"', '"Eve"'), /checksum/],
    [text + text, /after the backup’s last line/],
    [forged(text, ([header]) => (header.version = 3)), /version 3.*Upgrade/],
    [forged(text, (parts) => (parts[2].entry.version = 99)), /line 3.*version 99/],
    [forged(text, (parts) => parts.splice(1)), /holds no table/],
    [forged(text, (parts) => parts.splice(1, 1)), /starts in its first entry/],
    [withEvent({ ...spend, character }), /purse of -9/],
    [withEvent({ ...spend, character: 'nobody' }), /character that the table does not have/],
    [withEvent({ type: 'seatRemoved', seat: gm.seat }), /without a GM/],
    [withEvent({ type: 'dragonsArrived' }), /no event called/],
    [forged(text, (parts) => parts.push({ note: 'passes', value: '{}' })), /not the key of a note/],
    [forged(text, (parts) => (parts.at(-1).base64 = btoa('<svg onload="alert(1)"/>'))), /not a PNG/],
    [forged(text, (parts) => parts.push({ ...parts.at(-1), picture: 'stowaway' })), /not the picture/],
  ];
  for (const [body, cause] of cases) {
    expect((await restore(server, body)).json.refusal).toMatchObject({
      code: 'invalid',
      message: expect.stringMatching(cause),
    });
  }
  expect(await server.services.store.tables()).toEqual([gm.table]);
  expect(await keysOfTables()).toEqual(before);
});

test('restores and pictures share the host’s allowance, and deleting a table gives its share back', async () => {
  const first = await testServer();
  const { bytes } = await asSeat(first, (await smallTable(first)).gm, 'GET /backup');
  const server = await testServer({ storageBytes: Math.round(bytes.length * 1.5) });
  const copy = (await restore(server, bytes)).json;
  expect((await restore(server, bytes)).status).toBe(413);
  expect((await asSeat(server, copy, 'POST /pictures', Buffer.concat([PNG, bytes]))).status).toBe(413);
  await asSeat(server, copy, 'DELETE');
  expect((await restore(server, bytes)).status).toBe(201);
});
