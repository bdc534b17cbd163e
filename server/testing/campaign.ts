import { randomOrder, seeded } from '../../packages/table/src/testing';
import { asSeat, connect, joinTable, startTable } from './client';

/** One grey pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==',
  'base64',
);

const KEEPING_SEATS = ['setRole', 'removeSeat', 'changeSettings'];

/** A table with a history of random commands, a picture and a note. */
export async function playedTable(server, { seed = 1, steps = 150, ruleset = '2d6-points' } = {}) {
  const random = seeded(seed);
  const started = await startTable(server, { ruleset });
  const gm = await connect(server, started);
  const players = [
    await connect(server, await joinTable(server, started, 'Ann')),
    await connect(server, await joinTable(server, started, 'Bo')),
  ];
  for (const [index, player] of players.entries())
    await player.must({
      type: 'takeReadyMade',
      readyMade: gm.view.ruleset.readyMade[0]?.id ?? '',
      name: `Hero ${index}`,
    });
  for (let step = 0; step < steps; step++) {
    const person = random.chance(0.6) ? gm : random.pick(players);
    const order = randomOrder(person.view, random);
    if (!KEEPING_SEATS.includes(order.type)) await person.send(order);
  }
  for (const { id, open, contest } of Object.values(gm.view.checks))
    if (open && contest) await gm.must({ type: 'withdrawCheck', check: id });
  const picture = (await asSeat(server, gm, 'POST /pictures', PNG)).json.created;
  await gm.must({
    type: 'saveHandout',
    kind: 'handout',
    title: 'Map',
    text: '',
    picture: { id: picture, alt: 'A map' },
  });
  await gm.must({ type: 'saveNote', note: 'gm', text: 'Zoë & 李 🎲', revision: gm.view.notes.gm?.revision ?? 0 });
  return { started, gm, players, picture };
}

/** A view without what differs between a table and its restored copy. */
export const lasting = (view) => ({ ...view, online: undefined, table: { ...view.table, invite: undefined } });
