import { setTimeout } from 'node:timers/promises';
import { Connection } from '@plotpoint/protocol/client';
import { commandTypes, randomOrder, seeded } from '../../packages/table/src/testing/index.ts';
import { until } from '../../server/testing/until.ts';
import { post } from '../tables.js';

const TABLES = 8;
const PLAYERS = 3;
const PAUSE_MS = 80;

/** The first two could take a seat out of the run, and the last would have the server call out. */
const NEVER_SENT = ['removeSeat', 'setRole', 'setWebhook'];
const types = commandTypes.filter((type) => !NEVER_SENT.includes(type));

async function download(url, { table, token }, path) {
  const response = await fetch(`${url}/api/tables/${table}${path}`, { headers: { authorization: `Bearer ${token}` } });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

// A way to play gives a seat's next order, hears of what was seen and acknowledged, and then audits the stored history.

/** Every command bears a mark of its own, so even one that was only seen in a feed can be looked for. */
function markedPlay(url, gm) {
  const promised = new Set();
  const markOf = ({ text, reason }) => (/^mark /.test(text ?? reason) ? [text ?? reason] : []);
  let marks = 0;
  return {
    orderFor({ you }) {
      const mark = `mark ${++marks}`;
      return you.role === 'gm' ? { type: 'awardParty', points: 1, reason: mark } : { type: 'say', text: mark };
    },
    saw({ feed }) {
      for (const mark of feed.slice(-5).flatMap(markOf)) promised.add(mark);
    },
    answered(order, ack) {
      if (!ack.ok) throw new Error(`A command was refused: ${ack.refusal.message}`);
      promised.add(...markOf(order));
    },
    async audit() {
      const stored = JSON.parse(await download(url, gm, '/log?format=json')).lines.flatMap(markOf);
      const distinct = new Set(stored);
      return {
        lost: [...promised].filter((mark) => !distinct.has(mark)).length,
        doubled: stored.length - distinct.size,
      };
    },
  };
}

/** Any command, as in the tests' random play. Each that is acknowledged must be one entry, and each that is refused none. */
async function randomPlay(url, gm, seed) {
  const random = seeded(seed);
  const history = async () => (await download(url, gm, '/backup')).split('\n').filter((line) => /^{"entry"/.test(line));
  const atStart = (await history()).length;
  const acknowledged = [];
  return {
    orderFor: (view) => randomOrder(view, random, { types }),
    saw: () => undefined,
    answered: (_, ack) => ack.ok && acknowledged.push(ack.created),
    async audit() {
      const entries = await history();
      const words = new Set(entries.flatMap((entry) => entry.match(/\w+/g)));
      const missing = acknowledged.filter((created) => created !== undefined && !words.has(created)).length;
      // An entry that was doubled must not hide one that was lost.
      const surplus = entries.length - atStart - (acknowledged.length - missing);
      return { lost: missing + Math.max(0, -surplus), doubled: Math.max(0, surplus) };
    },
  };
}

/** Seats that keep playing through anything, spread over the servers. Half of the tables play each way. */
export async function startPlaying(urls) {
  const tally = { acknowledged: 0, byServer: urls.map(() => 0), types: new Set() };
  let isOver = false;

  async function keepPlaying(play, seated, server) {
    const connection = new Connection({ ...seated, url: urls[server], retryMs: 100 });
    await until(() => connection.state.view);
    connection.subscribe(() => play.saw(connection.state.view));
    while (!isOver) {
      const order = play.orderFor(connection.state.view);
      const ack = await connection.send(order);
      if (ack.refusal?.code === 'unauthorized') throw new Error(`A seat was lost: ${ack.refusal.message}`);
      play.answered(order, ack);
      if (ack.ok) {
        tally.acknowledged++;
        tally.byServer[server]++;
        tally.types.add(order.type);
      }
      await setTimeout(PAUSE_MS);
    }
    connection.close();
  }

  const plays = [];
  const playing = [];
  for (let index = 0; index < TABLES; index++) {
    const isMarked = index < TABLES / 2;
    const opening = { name: 'Chaos', gmName: 'Gwen', ruleset: index % 2 ? '2d6-points' : 'diceless', demo: true };
    const gm = await post(`${urls[0]}/api/tables`, JSON.stringify(opening));
    const seats = [gm];
    for (let player = 1; player <= PLAYERS; player++)
      seats.push(await post(`${urls[0]}/api/join`, JSON.stringify({ invite: gm.invite, name: `Player ${player}` })));
    const play = isMarked ? markedPlay(urls[0], gm) : await randomPlay(urls[0], gm, index);
    plays.push(play);
    playing.push(...seats.map((seated, place) => keepPlaying(play, seated, (index + place) % urls.length)));
  }

  return {
    tally,
    /** Lets every command finish, then holds all that anyone saw or had acknowledged against the stored history. */
    async finish() {
      isOver = true;
      await Promise.all(playing);
      const counts = { acknowledged: tally.acknowledged, kinds: tally.types.size, lost: 0, doubled: 0 };
      for (const play of plays) {
        const { lost, doubled } = await play.audit();
        counts.lost += lost;
        counts.doubled += doubled;
      }
      return counts;
    },
  };
}
