import { expect, test } from 'vitest';
import { asSeat, bareSocket, connect, joinTable, request, smallTable, startTable } from '../../testing/client';
import { testServer } from '../../testing/server';

test('the join link shows the table and seats a player, whom everyone then sees', async () => {
  const server = await testServer();
  const started = await startTable(server);
  const gm = await connect(server, started);
  const seated = await joinTable(server, started, 'Zoë');
  expect(gm.view.online).toEqual([gm.seat]);
  expect((await request(server, `GET /api/invites/${started.invite}`)).json).toMatchObject({
    table: started.table,
    name: 'The Keep',
    gmName: 'Gwen',
    seats: [{ id: seated.seat, name: 'Zoë' }],
  });

  const [phone, laptop] = [await connect(server, seated), await bareSocket(server, seated)];
  expect(await gm.sees((view) => view.online.length === 2 && view.seats[seated.seat])).toMatchObject({
    role: 'player',
  });
  laptop.socket.disconnect();
  await phone.must({ type: 'say', text: 'One tab is left' });
  expect(phone.view.online).toContain(seated.seat);
  phone.connection.close();
  await gm.sees((view) => view.online.length === 1);
});

test('a replaced, cut or invented join link is refused alike, and so is a locked table', async () => {
  const server = await testServer();
  const { started, gm } = await smallTable(server);
  await gm.must({ type: 'replaceInvite' });
  const invite = gm.view.table.invite as string;
  for (const wrong of [started.invite, invite.slice(0, -1), started.table, 'x']) {
    expect((await request(server, `GET /api/invites/${wrong}`)).json.refusal.message).toMatch(
      /Ask for the current one/,
    );
    await expect(joinTable(server, { invite: wrong }, 'Eve')).rejects.toThrow(/^404/);
    expect((await request(server, 'POST /api/claims', { body: { invite: wrong, seat: gm.seat } })).status).toBe(404);
  }
  await joinTable(server, { invite }, 'Bob');
  await gm.must({ type: 'changeSettings', locked: true });
  await expect(joinTable(server, { invite }, 'Eve')).rejects.toThrow(/^4.*lock/i);
});

test.each([true, false])('a claim opens the seat only if the GM accepts it: %s', async (accept) => {
  const server = await testServer();
  const { started, gm, ann } = await smallTable(server);
  const { json: claim } = await request(server, 'POST /api/claims', {
    body: { invite: started.invite, seat: ann.seat },
  });
  expect((await asSeat(server, claim, 'GET /claim')).json).toEqual({ status: 'waiting' });
  expect((await asSeat(server, claim, 'GET /view')).status).toBe(401);

  await gm.must({ type: 'answerRequest', request: (await gm.sees((view) => view.requests[0])).id, accept });
  expect((await asSeat(server, claim, 'GET /claim')).json).toEqual({ status: accept ? 'accepted' : 'declined' });
  expect((await asSeat(server, claim, 'GET /view')).json.you?.seat).toBe(accept ? ann.seat : undefined);
});

test('a claim is withdrawn with its own token, and with no other', async () => {
  const server = await testServer();
  const { started, gm, ann } = await smallTable(server);
  const body = { invite: started.invite, seat: ann.seat };
  const { json: claim } = await request(server, 'POST /api/claims', { body });
  expect((await asSeat(server, ann, 'DELETE /claim')).json).toEqual({ status: 'accepted' });
  expect((await asSeat(server, gm, 'GET /view')).json.requests).toHaveLength(1);
  for (let time = 0; time < 2; time++)
    expect((await asSeat(server, claim, 'DELETE /claim')).json).toEqual({ status: 'declined' });
  expect((await asSeat(server, gm, 'GET /view')).json.requests).toEqual([]);
});

test("a new link ends the seat's old one at once, and so does removing the seat", async () => {
  const server = await testServer();
  const { gm, ann, thief } = await smallTable(server);
  const { json: renewed } = await asSeat(server, gm, `POST /seats/${ann.seat}/link`);
  expect((await ann.reaches((state) => state.refusal)).code).toBe('unauthorized');
  expect((await connect(server, renewed)).view.characters[thief].seat).toBe(ann.seat);

  const bot = await bareSocket(server, renewed);
  await gm.must({ type: 'removeSeat', seat: ann.seat });
  await gm.must({ type: 'say', text: 'Now that she has gone' });
  await bot.closed;
  expect(JSON.stringify(bot.heard)).not.toContain('has gone');
  expect((await asSeat(server, renewed, 'GET /view')).status).toBe(401);
});

test('a shared screen follows the table', async () => {
  const server = await testServer();
  const { gm, thief } = await smallTable(server);
  const screen = await connect(server, (await asSeat(server, gm, 'POST /screens')).json);
  await gm.must({ type: 'awardPoints', character: thief, points: 2, reason: 'Daring' });
  expect(await screen.sees((view) => view.characters[thief].points === 9 && view.you.role)).toBe('watcher');
});
