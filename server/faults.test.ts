// Faults that other tables have had, as far as a server can cause them.
import { describe, expect, test } from 'vitest';
import { asSeat, bareSocket, connect, joinTable, smallTable, startTable } from './testing/client';
import { freePort } from './testing/scratch';
import { serverProcess, testFolder, testRedis, testServer } from './testing/server';

const lock = (difficulty: number, ...characters: string[]) =>
  ({ type: 'callCheck', characters, stat: { skill: 'Lockpicking' }, difficulty }) as const;
const spend = (check: string, character: string, points: number) =>
  ({ type: 'answerCheck', check, character, action: 'spend', points }) as const;

describe.each([
  ['the embedded store', async () => ['--data', testFolder()]],
  ['Redis', async () => ['--redis', (await testRedis()).url]],
])('on %s', (_name, storeFlags) => {
  test('kill -9 with a check half answered and commands in flight loses nothing and doubles nothing', async () => {
    const flags = [...(await storeFlags()), '--port', String(await freePort()), '--rate-limits', 'off'];
    const server = await serverProcess(flags);
    const { started, gm, ann, thief } = await smallTable(server);
    const bob = await connect(server, await joinTable(server, started, 'Bob'));
    const skills = [{ name: 'Lockpicking', category: 'agility', level: 5 }];
    const rogue = await gm.must({ type: 'createCharacter', name: 'Rogue', seat: bob.seat, points: 4, skills });
    const check = await gm.must(lock(7, thief, rogue));
    await ann.must(spend(check, thief, 3));

    const award = (n) => ({ id: `award-no-${n}`, type: 'awardPoints', character: thief, points: 1, reason: 'Wit' });
    const awards = Array.from({ length: 80 }, (_, n) => award(n));
    const before = await bareSocket(server, gm);
    const answers = awards.map((command) => before.send(command).catch(() => undefined));
    await answers[5];
    await server.kill();
    await bob.reaches((state) => state.link === 'offline');
    const resent = bob.send(spend(check, rogue, 2));

    await serverProcess(flags);
    const after = await bareSocket(server, gm);
    const again = await Promise.all(awards.map(after.send));
    for (const [n, first] of (await Promise.all(answers)).entries())
      expect(again[n]).toMatchObject(first ?? { ok: true });
    expect(await resent).toMatchObject({ ok: true });

    const { json: view } = await asSeat(server, gm, 'GET /view');
    expect(view.table.invite).toBe(started.invite);
    expect([view.characters[thief].points, view.characters[rogue].points]).toEqual([84, 2]);
    expect(view.checks[check].results).toMatchObject({
      [thief]: { status: 'success' },
      [rogue]: { status: 'success' },
    });
    await ann.sees(({ characters }) => characters[thief].points === 84 && characters[rogue].points === 2);
  });

  test('SIGTERM answers all that it stored, and exits cleanly', async () => {
    const flags = [...(await storeFlags()), '--rate-limits', 'off'];
    const server = await serverProcess(flags);
    const { gm, thief } = await smallTable(server);
    const bot = await bareSocket(server, gm);
    const award = () => bot.send({ type: 'awardPoints', character: thief, points: 1, reason: 'Wit' }).catch(() => ({}));
    const answers = Array.from({ length: 150 }, award);
    await answers[0];
    expect(await server.kill('SIGTERM')).toBe(0);
    expect(await bot.closed).toBe('transport close');

    const accepted = (await Promise.all(answers)).filter((ack) => ack.ok).length;
    const { json: view } = await asSeat(await serverProcess(flags), gm, 'GET /view');
    expect([view.characters[thief].points, view.online]).toEqual([7 + accepted, []]);
    const logged = server.text.stderr.trim().split('\n');
    expect(logged.map((line) => JSON.parse(line).msg)).toEqual(['A table was started', 'Stopping']);
  });
});

test('rejoining resets nothing', async () => {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server);
  await ann.must(spend(await gm.must(lock(6, thief)), thief, 2));
  ann.connection.close();
  const { view } = await connect(server, ann);
  expect([Object.keys(view.seats).length, view.characters[thief].points]).toEqual([2, 5]);
});

test('fast taps in two tabs give one roll, the same everywhere', async () => {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server, { ruleset: '2d6' });
  const check = await gm.must({ type: 'callCheck', characters: [thief], difficulty: 7 });
  const [one, two] = [await bareSocket(server, ann), await bareSocket(server, ann)];
  const tap = (tab) => tab.send({ type: 'answerCheck', check, character: thief, action: 'roll' });
  const acks = await Promise.all([one, one, one, one, one, two].map(tap));
  expect(acks.map((ack) => ack.refusal?.code ?? 'ok').sort()).toEqual([...Array(5).fill('conflict'), 'ok']);
  const dice = (client) => client.sees((view) => view.checks[check]?.results[thief].dice);
  expect(await dice(gm)).toEqual(await dice(ann));
});

test('what is called while a player is connecting appears once', async () => {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server);
  const joining = [];
  const checks = [];
  for (let round = 0; round < 10; round++) {
    joining.push(connect(server, ann));
    checks.push(await gm.must(lock(7, thief)));
  }
  for (const tab of await Promise.all(joining)) {
    await tab.must({ type: 'say', text: 'Here' });
    expect(tab.view.prompts.map((prompt) => prompt.check).sort()).toEqual(checks.toSorted());
    expect(tab.view.feed.filter((line) => line.kind === 'call')).toHaveLength(10);
  }
});

test("a blind roll's faces are nowhere in its player's traffic", async () => {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server, { ruleset: '2d6' });
  const bot = await bareSocket(server, ann);
  const check = await gm.must({ type: 'callCheck', characters: [thief], difficulty: 7, secrecy: 'blind' });
  const ack = await bot.send({ type: 'answerCheck', check, character: thief, action: 'roll' });
  await gm.sees((view) => view.checks[check].results[thief].total !== undefined);

  const { checks, feed } = (await asSeat(server, ann, 'GET /view')).json;
  const updates = bot.heard.filter(([event]) => event === 'update');
  expect(checks[check].results[thief].status).toBe('answered');
  expect(JSON.stringify([ack, updates, checks, feed])).not.toMatch(/dice"(:|,"value":)\[|total|botch|success|failure/);
});

test('with 5 points, an advance and a spend of 3 that are sent together never both go through', async () => {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server);
  await gm.must({ type: 'editCharacter', character: thief, points: 5 });
  const check = await gm.must(lock(7, thief));
  const acks = await Promise.all([
    gm.send({ type: 'advance', character: thief, stat: { skill: 'Lockpicking' }, reason: 'Practice' }),
    ann.send(spend(check, thief, 3)),
  ]);
  expect(acks.filter((ack) => ack.ok)).toHaveLength(1);
  expect((await asSeat(server, gm, 'GET /view')).json.characters[thief].points).toBe(acks[0].ok ? 0 : 2);
});

test('nothing crosses between two tables, not even under one command id', async () => {
  const server = await testServer();
  const bots = [await bareSocket(server, await startTable(server)), await bareSocket(server, await startTable(server))];
  await Promise.all(bots.map((bot, n) => bot.send({ id: 'the-same-id', type: 'say', text: `Table ${n}` })));
  expect(bots.map((bot) => JSON.stringify(bot.heard).match(/Table \d/g))).toEqual([['Table 0'], ['Table 1']]);
});

test('a whisper to someone who is not there is refused, and nobody sees it', async () => {
  const server = await testServer();
  const { gm, ann } = await smallTable(server);
  expect(await ann.send({ type: 'say', text: 'Psst', to: ['nobody'] })).toMatchObject({
    refusal: { code: 'not-found' },
  });
  expect((await asSeat(server, gm, 'GET /view')).text).not.toContain('Psst');
});
