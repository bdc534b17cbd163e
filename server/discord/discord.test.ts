import { describe, expect, onTestFinished, test } from 'vitest';
import { asSeat, bareSocket, connect, request, smallTable } from '../testing/client';
import { standInDiscord } from '../testing/discord';
import { testFolder, testRedis, testServer, testStore } from '../testing/server';
import { until } from '../testing/until';
import { checkWebhook, DISCORD_ORIGINS } from './origins';

const ANN = '80351110224678912';
const discordPace = { lookMs: 10, pingMs: 50 };

async function standIn() {
  const discord = await standInDiscord();
  onTestFinished(discord.close);
  return discord;
}

async function connected(settings = {}) {
  const discord = await standIn();
  const serve = (more = {}) => testServer({ webhookOrigins: [discord.origin], discordPace, ...settings, ...more });
  const server = await serve();
  const table = await smallTable(server);
  const { gm, thief } = table;
  await gm.must({ type: 'setWebhook', url: discord.url });
  const call = (reason: string, more = {}, by = gm) =>
    by.must({ type: 'callCheck', characters: [thief], stat: { skill: 'Lockpicking' }, difficulty: 7, reason, ...more });
  const hears = (text: string) => until(() => discord.lines().find((line) => line.includes(text)));
  const reasons = () => discord.lines().flatMap((line) => /\((\w+)\)\.$/.exec(line)?.[1] ?? []);
  return { ...table, discord, server, serve, call, hears, reasons };
}

describe('what is posted', () => {
  test('is the evening as a shared screen sees it, in order, and then its recap', async () => {
    const { gm, ann, thief, discord, call, hears } = await connected();
    const spy = await gm.must({ type: 'createCharacter', name: 'Odo the spy', alias: 'A hooded figure' });
    const scene = await gm.must({ type: 'saveHandout', kind: 'scene', title: 'The vault', text: '', gmText: 'Odo' });
    const letter = await gm.must({ type: 'saveHandout', kind: 'handout', title: 'Odo’s letter', text: '' });
    await gm.must({ type: 'showHandout', handout: letter, to: [ann.seat] });
    await gm.must({ type: 'showHandout', handout: scene, to: 'all' });
    await call('Odo watches', { secrecy: 'silent' });
    await gm.must({ type: 'roll', formula: '1d6 # Odo', secret: true });
    await ann.must({ type: 'say', text: 'Odo is a fool' });
    await ann.must({ type: 'addBoundary', kind: 'line', text: 'Odo' });
    const check = await call('The door', { clue: 'Odo was here' });
    await ann.must({ type: 'answerCheck', check, character: thief, action: 'spend', points: 3 });
    await call('A trap', { secrecy: 'hidden', difficulty: 913 });
    await gm.must({ type: 'setTurnOrder', characters: [thief, spy] });
    await gm.must({ type: 'passTurn', from: thief });
    await gm.must({ type: 'endFight' });
    await gm.must({ type: 'endEvening' });
    await hears('- The fight ends');

    expect(discord.lines().join('\n')).not.toMatch(/Odo|913/);
    const story = [
      /^Gwen sets the scene “The vault”/,
      /^Gwen calls .*Lockpicking against 7 on Thief \(The door\)/,
      /^Thief, .*spent 3 plot points.*Success/,
      /^Gwen calls a hidden check .*\(A trap\)/,
      /^A fight begins/,
      /^Round 1: it is the turn of Thief/,
      /^Round 1: it is the turn of A hooded figure/,
      /^The fight ends/,
      /^\*\*The evening at The Keep is over/,
      /^Of its checks, 1 passed and 0 failed\. The party spent 3 plot points/,
      /^- Gwen sets the scene/,
    ];
    expect(discord.lines().filter((line) => story.some((part) => part.test(line)))).toEqual(
      story.map((part) => expect.stringMatching(part)),
    );
  });

  test('is what the GM chose, from when the channel was connected until it is ended', async () => {
    const { gm, ann, thief, discord, call, hears } = await connected();
    await gm.must({ type: 'choosePosts', calls: false });
    const check = await call('Unheard');
    await ann.must({ type: 'answerCheck', check, character: thief, action: 'decline' });
    await hears('Failure');
    await gm.must({ type: 'choosePosts', calls: true });
    await gm.must({ type: 'setWebhook', url: null });
    expect(gm.view.discord).toBeNull();
    await call('Private');
    await gm.must({ type: 'setWebhook', url: ` ${discord.url}\n` });
    await call('Heard');
    await hears('Heard');
    expect(discord.lines()).toEqual([expect.stringContaining('Failure'), expect.stringContaining('(Heard)')]);
  });

  test('pings nobody and formats nothing, whatever people type', async () => {
    const { discord, call, hears } = await connected();
    await call(`@everyone **now**\n# <@${ANN}>`);
    expect(await hears('now')).toContain(`(@\u200beveryone \\*\\*now\\*\\* \\# \\<@\u200b${ANN}\\>)`);
    expect(discord.posts[0].allowed_mentions).toEqual({ parse: [], users: [] });
  });

  test('pings a player once for a call or a turn that waits while they are away, and never while they are there', async () => {
    const { gm, ann, thief, discord, call, hears } = await connected({ publicUrl: 'https://table.example' });
    await ann.must({ type: 'setDiscordId', discordId: ANN });
    const pings = () => discord.posts.filter(({ allowed_mentions }) => allowed_mentions.users.length > 0);
    // Each takes a look of its own, so together they outlast the wait for a ping.
    async function playOn(name: string) {
      for (let round = 0; round < 10; round++) {
        await gm.must({ type: 'roll', formula: `1d6 # ${name}${round}` });
        await hears(`${name}${round}`);
      }
    }

    await call('Wake up');
    await playOn('here');
    expect(pings()).toEqual([]);
    ann.connection.close();
    expect(await hears('waiting')).toBe(`<@${ANN}> A call is waiting for Thief. <https://table.example/t/${gm.table}>`);
    await playOn('away');
    await gm.must({ type: 'setTurnOrder', characters: [thief] });
    await hears(`<@${ANN}> It is the turn of Thief.`);
    expect(pings().map((post) => post.allowed_mentions)).toEqual(Array(2).fill({ parse: [], users: [ANN] }));
  });
});

describe('posting', () => {
  test('never holds up play, and what gathers meanwhile goes in few messages that fit, in order', async () => {
    const { gm, discord, call, hears } = await connected();
    let release;
    discord.next(new Promise((resolve) => (release = resolve)));
    await call('First');
    await until(discord.isHolding);
    const labels = Array.from({ length: 60 }, (_, n) => `roll${n}-${'x'.repeat(100)}`);
    for (const label of labels) await gm.must({ type: 'roll', formula: `1d6 # ${label}` });
    expect(discord.posts).toEqual([]);
    release();
    await hears(labels.at(-1));
    expect(discord.lines().flatMap((line) => /roll\d+-x+/.exec(line) ?? [])).toEqual(labels);
    expect(discord.calls.map(({ status }) => status)).toEqual(Array(5).fill(200));
  });

  test('waits as long as Discord says, after a 429 and when its allowance is spent', async () => {
    const { gm, discord, call, hears, reasons } = await connected();
    discord.next(
      { status: 429, body: { message: 'You are being rate limited.', retry_after: 0.3, global: false } },
      { status: 200, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '0.2' } },
    );
    await call('One');
    await hears('One');
    await call('Two');
    await hears('Two');
    const [limited, first, second] = discord.calls.map(({ at }) => at);
    expect([first - limited >= 300, second - first >= 200]).toEqual([true, true]);
    expect([reasons(), gm.view.discord.trouble]).toEqual([['One', 'Two'], undefined]);
  });

  test('that keeps failing is shown to the GM, and catches up with nothing lost', async () => {
    const { gm, discord, call, reasons } = await connected();
    discord.always({ status: 502 });
    await call('One');
    await gm.sees((view) => view.discord.trouble === 'failing');
    await call('Two');
    discord.always();
    await gm.sees((view) => !view.discord.trouble);
    expect(reasons()).toEqual(['One', 'Two']);
  });

  test('passes over a message that Discord will never take', async () => {
    const { discord, call, hears, reasons } = await connected();
    discord.next({ status: 400 });
    await call('One');
    await until(() => discord.calls[0]);
    await call('Two');
    await hears('Two');
    expect(reasons()).toEqual(['Two']);
  });

  test('ends for good after a 404, also across a restart', async () => {
    const { gm, discord, call, server, serve } = await connected();
    discord.always({ status: 404 });
    await call('One');
    await gm.sees((view) => view.discord.trouble === 'gone');
    expect(await gm.send({ type: 'testWebhook' })).toMatchObject({ refusal: { reason: 'webhook-gone' } });
    await server.close();
    const again = await serve({ store: server.services.store });
    await call('Two', {}, await connect(again, gm));
    await again.close();
    expect(discord.calls).toHaveLength(1);
  });

  test('a test says whether it arrived', async () => {
    const { gm, discord } = await connected();
    discord.next({ status: 500 });
    await gm.must({ type: 'testWebhook' });
    await gm.sees((view) => view.discord.trouble === 'failing' && !view.discord.test);
    await gm.must({ type: 'testWebhook' });
    await gm.sees((view) => view.discord.test === 'arrived' && !view.discord.trouble);
    expect(discord.lines()).toEqual(['This is a test from the table The Keep. It works.']);
  });

  test('a server that stops posts what is left first, and its next start repeats nothing', async () => {
    const folder = testFolder();
    const store = await testStore({ folder });
    const { gm, call, server, serve, hears, reasons } = await connected({ store, discordPace: { lookMs: 600_000 } });
    await call('One');
    await server.close();
    expect(reasons()).toEqual(['One']);
    await store.close();
    await call('Two', {}, await connect(await serve({ store: await testStore({ folder }), discordPace }), gm));
    await hears('Two');
    expect(reasons()).toEqual(['One', 'Two']);
  });

  test('of several servers one posts, and another goes on where it stopped', async () => {
    const redis = await testRedis();
    const { gm, call, server, serve, hears, reasons } = await connected({ store: await testStore({ redis }) });
    await call('n0');
    await hears('n0');
    const other = await connect(await serve({ store: await testStore({ redis }) }), gm);
    for (let n = 1; n < 20; n++) await call(`n${n}`, {}, n % 2 ? other : gm);
    await server.close();
    await call('n20', {}, other);
    await hears('n20');
    expect(reasons()).toEqual(Array.from({ length: 21 }, (_, n) => `n${n}`));
  });
});

describe('the address', () => {
  test('is in nothing that anyone is sent, nor in the server’s log', async () => {
    const { gm, ann, discord, server, call } = await connected();
    await ann.must({ type: 'setDiscordId', discordId: ANN });
    await gm.must({ type: 'choosePosts', turns: false });
    const bots = [await bareSocket(server, gm), await bareSocket(server, ann)];
    discord.always({ status: 500 });
    await call('One');
    await gm.sees((view) => view.discord.trouble);
    const routes = ['/view', '/feed', '/log?format=json', '/log?format=csv', '/log?format=md', '/backup'];
    const answers = await Promise.all(routes.map((route) => asSeat(server, gm, `GET ${route}`)));
    expect(answers.map(({ status }) => status)).toEqual(routes.map(() => 200));
    const all = JSON.stringify([answers.map(({ text }) => text), bots.map(({ heard }) => heard), server.logged]);
    expect(all).not.toMatch(/secret_token|webhooks/);
    expect([ann.view.discord, server.logged.at(-1)]).toMatchObject([null, { trouble: 'failing', status: 500 }]);

    // A restored table has no channel until it is given one, and has kept what was chosen.
    const restored = await connect(
      server,
      (await request(server, 'POST /api/restore', { body: answers.at(-1).bytes })).json,
    );
    expect(restored.view.discord).toBeNull();
    await restored.must({ type: 'setWebhook', url: discord.url });
    expect(restored.view.discord.posts).toMatchObject({ calls: true, turns: false });
    expect((await asSeat(server, restored, `GET /view?as=${ann.seat}`)).json.discordId).toBe(ANN);
  });

  test('must have an allowed origin, and a redirect to another is not followed', async () => {
    const { gm, ann, discord, call } = await connected();
    const other = await standIn();
    const refusalOf = async (url: string, by = gm) => (await by.send({ type: 'setWebhook', url }))['refusal'];
    expect(await refusalOf(other.url)).toMatchObject({ reason: 'webhook-origin', path: ['url'] });
    expect((await refusalOf(other.url, ann)).code).toBe('forbidden');
    for (const url of [
      'secret_token',
      `${discord.origin.replace('//', '//me:secret_token@')}/`,
      'file:///secret_token',
    ])
      expect(await refusalOf(url)).toMatchObject({
        reason: 'not-a-webhook',
        message: expect.not.stringContaining('secret'),
      });

    discord.always({ status: 307, headers: { location: other.url } });
    await call('One');
    await gm.sees((view) => view.discord.trouble === 'failing');
    expect(other.calls).toEqual([]);
  });

  test('is not posted to once the host has taken its origin away', async () => {
    const { gm, discord, server, serve, call } = await connected();
    await server.close();
    const again = await connect(await serve({ store: server.services.store, webhookOrigins: [] }), gm);
    await call('One', {}, again);
    await again.sees((view) => view.discord.trouble === 'barred');
    expect(discord.calls).toEqual([]);
  });

  test.each([
    ['https://discord.com/api/webhooks/1/a-b_C', undefined],
    ['https://canary.discord.com/api/v10/webhooks/1/abc?thread_id=2', undefined],
    ['https://discord.com/channels/1/2', 'not-a-webhook'],
    ['http://discord.com/api/webhooks/1/abc', 'webhook-origin'],
    ['https://discord.com.example/api/webhooks/1/abc', 'webhook-origin'],
  ])('by default, %s is judged as %s', (url, reason) => {
    expect(checkWebhook(url, DISCORD_ORIGINS)?.refusal.reason).toBe(reason);
  });
});
