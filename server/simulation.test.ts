import { connect as dial, createServer, type AddressInfo, type Socket } from 'node:net';
import { withoutLongTexts } from '@plotpoint/protocol';
import { Connection } from '@plotpoint/protocol/client';
import { blankTable, evolve, viewFor, withRecords } from '@plotpoint/table';
import { expect, onTestFinished, test } from 'vitest';
import { commandTypes, randomOrder, seeded } from '../packages/table/src/testing';
import { entriesOf } from './rooms/entries';
import { Outage } from './store/store';
import { asSeat, joinTable, startTable } from './testing/client';
import { testRedis, testServer, testStore } from './testing/server';
import { until } from './testing/until';

// Real clients play on two servers and a real Redis while links, stores and servers fail. The seed fixes the choices;
// the timing is the machine's own, and must not matter.

const ROUNDS = 260;
const FIRST_SEED = Number(process.env.SEED ?? 1);

/** A store whose appends can fail, before they are stored or after. */
function unreliable(store, faults) {
  const append = async (...args) => {
    const fault = faults.ofStore.shift();
    if (fault === 'before') throw new Outage('The write was lost.');
    const verdict = await store.append(...args);
    if (verdict.kind === 'repeated') faults.count.repeats++;
    if (fault === 'after') throw new Outage('The answer was lost.');
    return verdict;
  };
  return new Proxy(store, {
    get: (_, name) => (name === 'append' ? append : (store[name]?.bind?.(store) ?? store[name])),
  });
}

/** A client's way to the servers. It can be cut at once, or just as an acknowledgement comes back. */
async function wire(pickPort, faults) {
  const ends = new Set<Socket>();
  let losesAck = false;
  const cut = () => ends.forEach((end) => end.destroy());
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = dial({ port: pickPort(), host: '127.0.0.1', noDelay: true });
    for (const end of [near, far]) {
      ends.add(end);
      end
        .on('error', () => undefined)
        .on('close', () => {
          ends.delete(end);
          near.destroy();
          far.destroy();
        });
    }
    near.pipe(far);
    far.on('data', (bytes) => {
      if (!losesAck || !bytes.includes('[{"ok":true')) return void near.write(bytes);
      losesAck = false;
      faults.count.lostAcks++;
      cut();
    });
  });
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void proxy.close());
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, cut, loseAck: () => (losesAck = true) };
}

async function simulate(ruleset, seed) {
  const random = seeded(seed);
  const redis = await testRedis();
  const faults = { ofStore: [], count: { repeats: 0, lostAcks: 0, cuts: 0, restarts: 0 } };
  const stores = [await testStore({ redis }), await testStore({ redis })];
  const boot = (index) => testServer({ store: unreliable(stores[index], faults) });
  const servers = [await boot(0), await boot(1)];

  const started = await startTable(servers[0], { ruleset });
  const seats = [started];
  for (const name of ['Ann', 'Bo', 'Cy', 'Di']) seats.push(await joinTable(servers[1], started, name));
  const clients = await Promise.all(
    seats.map(async (seated, index) => {
      let dialled = index;
      const line = await wire(() => servers[dialled++ % 2].port, faults);
      const connection = new Connection({ ...seated, url: line.url, retryMs: 20, isLean: index % 2 === 0 });
      onTestFinished(() => connection.close());
      return { ...seated, line, connection };
    }),
  );
  await until(() => clients.every(({ connection }) => connection.state.view));
  const present = () => clients.filter(({ connection }) => connection.state.link !== 'closed');

  const sent = [];
  async function act({ connection, seat }) {
    const order = randomOrder(connection.state.view, random);
    // The first GM stays, to fetch the ledgers. A seat that removes itself hears no acknowledgement that was lost.
    const isSelfDefeating = ['removeSeat', 'setRole'].includes(order.type) && [started.seat, seat].includes(order.seat);
    if (!isSelfDefeating) sent.push({ order, ack: await connection.send(order) });
  }

  for (let round = 0; round < ROUNDS; round++) {
    if (random.chance(0.12)) random.pick(present()).line.loseAck();
    if (random.chance(0.12)) faults.ofStore.push(random.pick(['before', 'after']));
    const acting = Promise.all([clients[0], ...random.some(present(), 2)].map(act));
    if (random.chance(0.1)) {
      random.pick(present()).line.cut();
      faults.count.cuts++;
    }
    if (round % 50 === 25) {
      const index = random.whole(0, 1);
      await servers[index].close();
      servers[index] = await boot(index);
      faults.count.restarts++;
    }
    await acting;
  }
  return { server: servers[0], store: stores[0], started, clients, present, sent, faults };
}

test.each(['diceless', '2d6-points', 'pool'].map((ruleset, index) => [ruleset, FIRST_SEED + index]))(
  'at %s, through every kind of fault, all views follow the log and nothing happens twice (seed %i)',
  async (ruleset, seed) => {
    const { server, store, started, clients, present, sent, faults } = await simulate(ruleset, seed);
    const entries = [];
    for await (const entry of entriesOf(store, started.table, (await store.read(started.table, 1, 9999)).at(-1)))
      entries.push(entry);
    const table = withRecords(entries.reduce(evolve, blankTable), await store.records(started.table));

    await expect.poll(() => present().map(({ seat }) => seat), { timeout: 30_000 }).toEqual(Object.keys(table.seats));
    const online = Object.keys(table.seats).sort();
    for (const { seat, connection } of present()) {
      await expect
        .poll(() => withoutLongTexts(connection.state.view), { timeout: 30_000 })
        .toEqual(JSON.parse(JSON.stringify(withoutLongTexts(viewFor(table, seat, online)))));
    }
    for (const { id, points } of Object.values(table.characters)) {
      const { rows } = (await asSeat(server, started, `GET /characters/${id}/ledger`)).json;
      expect(rows.reduce((sum, row) => sum + row.points, 0)).toBe(points);
    }

    // Each seat's arrival is one entry, and so is each accepted command. One that was stored just before its sender's
    // seat was removed can no longer be acknowledged.
    const acknowledged = sent.filter(({ ack }) => ack.ok);
    const unheard = sent.filter(({ ack }) => ack.refusal?.code === 'unauthorized').length;
    expect(entries.length - clients.length).toBeGreaterThanOrEqual(acknowledged.length);
    expect(entries.length - clients.length).toBeLessThanOrEqual(acknowledged.length + unheard);
    const log = JSON.stringify(entries);
    expect(acknowledged.filter(({ ack }) => ack.created && !log.includes(ack.created))).toEqual([]);

    expect(acknowledged.length).toBeGreaterThan(ROUNDS * 1.5);
    for (const [fault, count] of Object.entries(faults.count)) expect(count, fault).toBeGreaterThanOrEqual(5);
    expect(new Set(sent.map(({ order }) => order.type)).size).toBeGreaterThan(commandTypes.length * 0.8);
  },
);
