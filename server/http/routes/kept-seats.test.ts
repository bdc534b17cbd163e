import { limits } from '@plotpoint/rules';
import { expect, test } from 'vitest';
import { asSeat, bareSocket, joinTable, request, startTable } from '../../testing/client';
import { testServer } from '../../testing/server';

/** Keeps cookies as a browser does, and sends them to every path. */
function browserAt(server) {
  const jar = new Map<string, string>();
  const cookie = () => [...jar].map((pair) => pair.join('=')).join('; ');
  async function ask(route: string, sending = {}) {
    const answer = await request(server, route, { ...sending, headers: { cookie: cookie(), ...sending['headers'] } });
    for (const line of answer.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=');
      if (line.includes('Max-Age=0')) jar.delete(name);
      else jar.set(name, value);
    }
    return answer;
  }
  return {
    jar,
    cookie,
    ask,
    keep: ({ table, token }, headers?) => ask('POST /api/kept-seats', { body: { table, token }, headers }),
    seats: async () => (await ask('GET /api/kept-seats')).json.seats,
  };
}

test('cookies give a browser its seats back, also one that does not open just now, until it forgets them', async () => {
  const server = await testServer();
  const [gm, other] = [await startTable(server), await startTable(server)];
  const ann = await joinTable(server, other, 'Ann');
  const browser = browserAt(server);
  for (const seat of [gm, ann, ann]) await browser.keep(seat);
  await asSeat(server, other, `POST /seats/${ann.seat}/link`);

  const about = { tableName: 'The Keep', game: expect.any(String), name: 'Gwen', role: 'gm', seat: gm.seat };
  expect(await browser.seats()).toMatchObject([
    { table: ann.table, token: ann.token, isShut: true },
    { table: gm.table, token: gm.token, about },
  ]);
  await browser.ask('DELETE /api/kept-seats', { token: gm.token });
  expect(await browser.seats()).toMatchObject([{ token: ann.token }]);
  expect((await browser.keep(ann)).status).toBe(401);
});

test('a cookie authorises nothing, and no script or other site gets it', async () => {
  const server = await testServer({ publicUrl: 'https://table.example' });
  const gm = await startTable(server);
  const browser = browserAt(server);
  expect((await browser.keep(gm)).headers.get('set-cookie')).toMatch(
    /; Path=\/api\/kept-seats; Max-Age=34560000; HttpOnly; SameSite=Strict$/,
  );
  expect((await browser.keep(gm, { origin: 'https://table.example' })).headers.get('set-cookie')).toMatch(/; Secure$/);

  expect((await browser.ask(`GET /api/tables/${gm.table}/view`)).status).toBe(401);
  const { error } = await bareSocket(server, { table: gm.table }, { extraHeaders: { cookie: browser.cookie() } });
  expect(error.data.refusal.code).toBe('unauthorized');
  expect((await browser.ask('GET /api/kept-seats', { headers: { origin: 'https://else.example' } })).status).toBe(403);
});

test('the seats that were opened longest ago make room, so that the cookies always fit in a request', async () => {
  const server = await testServer();
  const gm = await startTable(server);
  const browser = browserAt(server);
  await browser.keep(gm);
  for (let count = 0; count < limits.keptSeats; count++) await browser.keep(await joinTable(server, gm, 'Ann'));
  expect([browser.jar.size, browser.cookie().includes(gm.token)]).toEqual([limits.keptSeats, false]);
  expect(browser.cookie().length).toBeLessThan(4096);
});
