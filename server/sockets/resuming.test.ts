import { heldOf, resumed, withoutLongTexts } from '@plotpoint/protocol';
import { expect, test } from 'vitest';
import { randomOrder, seeded } from '../../packages/table/src/testing';
import { playedTable } from '../testing/campaign';
import { asSeat, bareSocket, connect, smallTable } from '../testing/client';
import { testServer } from '../testing/server';

const LONG = 'It was a dark and stormy night. '.repeat(60);

async function resumptionFor(server, { table, token }, view) {
  const { heard, socket } = await bareSocket(server, { table, token, held: heldOf(view) });
  socket.disconnect();
  expect(heard.map(([event]) => event)).toEqual(['status', 'resume']);
  return heard[1][1] as never;
}

async function withLetter(to: 'all' | [] = 'all') {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server);
  const handout = await gm.must({ type: 'saveHandout', kind: 'handout', title: 'A letter', text: LONG });
  if (to === 'all') await gm.must({ type: 'showHandout', handout, to });
  const rewrite = (text) => {
    const { revision } = gm.view.handouts[handout];
    return gm.must({ type: 'saveHandout', handout, revision, kind: 'handout', title: 'A letter', text });
  };
  return { server, gm, ann, thief, handout, rewrite };
}

test('from any earlier view, or from none, a resumption leads to the present one', async () => {
  const server = await testServer();
  const { gm, players } = await playedTable(server, { steps: 40 });
  const random = seeded(Number(process.env.SEED ?? 1));
  const earlier = [undefined, gm.view, players[0].view];
  for (let round = 0; round < 6; round++) {
    for (let step = 0; step < 15; step++) {
      const order = randomOrder(gm.view, random);
      if (!['setRole', 'removeSeat'].includes(order.type)) await gm.send(order);
    }
    for (const person of [gm, players[0]]) {
      const now = (await asSeat(server, person, 'GET /view?texts=short')).json;
      const before = random.pick(earlier);
      const after = withoutLongTexts(resumed(before, await resumptionFor(server, person, before)));
      expect(after).toEqual(now);
      expect(Object.keys(after.characters)).toEqual(Object.keys(now.characters));
      earlier.push(person.view);
    }
  }
});

test('a phone that wakes is sent what changed and nothing else, and a secret changes nothing', async () => {
  const { server, gm, ann, thief } = await withLetter();
  await gm.must({ type: 'createCharacter', name: 'Bystander', seat: ann.seat });
  const asleep = await ann.sees((view) => Object.keys(view.characters).length === 2 && view);
  const unchanged = await resumptionFor(server, ann, asleep);
  const nothing = { value: null };
  expect(unchanged).toEqual({ scene: nothing, fight: nothing, discord: nothing, discordId: nothing });

  await gm.must({ type: 'createCharacter', name: 'The Lich' });
  await gm.must({ type: 'roll', formula: '2d6', secret: true });
  expect(await resumptionFor(server, ann, asleep)).toEqual(unchanged);

  await gm.must({ type: 'awardPoints', character: thief, points: 1, reason: 'Wit' });
  expect(await resumptionFor(server, ann, asleep)).toMatchObject({
    characters: { fields: [[thief, { points: 8 }], 1] },
    feed: { items: [...asleep.feed.keys(), ['', { kind: 'award' }]] },
  });
});

test('a lean client fetches a long text when asked, keeps it over a reconnect, and follows its changes', async () => {
  const { server, ann, handout, rewrite } = await withLetter();
  const phone = await connect(server, ann, { isLean: true });
  const text = () => phone.view.handouts[handout].text;
  expect(text()).toEqual({ digest: expect.any(String) });
  phone.connection.fetchTexts(text() as never);
  await phone.sees(() => text() === LONG);

  await server.close();
  await phone.reaches(({ link }) => link === 'offline');
  await testServer({ store: server.services.store, port: server.port });
  await phone.reaches(({ link }) => link === 'online');
  expect(text()).toBe(LONG);

  const other = await connect(server, ann, { isLean: true });
  const third = await connect(server, ann, { isLean: true });
  third.connection.fetchTexts();
  await third.sees(({ handouts }) => handouts[handout].text === LONG);
  other.connection.fetchTexts();
  await rewrite(`${LONG}The end.`);
  for (const client of [phone, other, third])
    await client.sees(({ handouts }) => handouts[handout].text === `${LONG}The end.`);
});

test('a text is compressed and cached under its digest; a private one is refused as a missing one is', async () => {
  const { server, gm, ann, handout } = await withLetter([]);
  const { digest } = (await asSeat(server, gm, 'GET /view?texts=short')).json.handouts[handout].text;
  const { json, headers } = await asSeat(server, gm, `GET /texts/${digest}`);
  expect([json[digest], headers.has('content-encoding')]).toEqual([LONG, true]);
  expect([headers.get('cache-control'), headers.get('vary')]).toEqual([
    expect.stringContaining('immutable'),
    expect.stringContaining('authorization'),
  ]);
  expect((await asSeat(server, ann, 'GET /texts')).json).toEqual({});

  const secret = await asSeat(server, ann, `GET /texts/${digest}`);
  expect([secret.status, secret.text]).toEqual([404, (await asSeat(server, ann, 'GET /texts/constructor')).text]);
});

test('a client that names nothing gets the whole view, and one that names nonsense is told so', async () => {
  const { server, ann, handout } = await withLetter();
  expect((await bareSocket(server, ann)).heard[1]).toMatchObject(['view', { handouts: { [handout]: { text: LONG } } }]);
  const { error } = await bareSocket(server, { table: ann.table, token: ann.token, held: { feed: 7 } });
  expect(error.data.refusal).toMatchObject({ code: 'invalid', path: ['feed'] });
});
