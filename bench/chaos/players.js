import { setTimeout } from 'node:timers/promises';
import { Connection } from '@plotpoint/protocol/client';
import { post } from '../tables.js';

const TABLES = 8;
const PLAYERS = 3;
const PAUSE_MS = 80;

/** Seats that keep playing through anything, spread over the servers. Every command bears a mark of its own. */
export async function startPlaying(urls) {
  const tables = [];
  const tally = { acknowledged: 0, byServer: urls.map(() => 0) };
  let isOver = false;
  let marks = 0;

  async function keepPlaying(table, seated, server, orderFor) {
    const connection = new Connection({ ...seated, url: urls[server], retryMs: 100 });
    connection.subscribe(() => {
      for (const { text, reason } of connection.state.view?.feed.slice(-5) ?? [])
        if (/^mark /.test(text ?? reason)) table.promised.add(text ?? reason);
    });
    while (!isOver) {
      const mark = `mark ${++marks}`;
      const ack = await connection.send(orderFor(mark));
      if (!ack.ok) throw new Error(`A command was refused: ${ack.refusal.message}`);
      table.promised.add(mark);
      tally.acknowledged++;
      tally.byServer[server]++;
      await setTimeout(PAUSE_MS);
    }
    connection.close();
  }

  const playing = [];
  for (let index = 0; index < TABLES; index++) {
    const gm = await post(
      `${urls[0]}/api/tables`,
      JSON.stringify({ name: 'Chaos', gmName: 'Gwen', ruleset: 'diceless', demo: true }),
    );
    const table = { gm, promised: new Set() };
    tables.push(table);
    playing.push(keepPlaying(table, gm, index % urls.length, (reason) => ({ type: 'awardParty', points: 1, reason })));
    for (let player = 1; player <= PLAYERS; player++) {
      const seated = await post(`${urls[0]}/api/join`, JSON.stringify({ invite: gm.invite, name: `Player ${player}` }));
      playing.push(keepPlaying(table, seated, (index + player) % urls.length, (text) => ({ type: 'say', text })));
    }
  }

  return {
    tally,
    /** Lets every command finish, then holds all that anyone saw or had acknowledged against the stored history. */
    async finish() {
      isOver = true;
      await Promise.all(playing);
      const counts = { acknowledged: tally.acknowledged, lost: 0, doubled: 0 };
      for (const { gm, promised } of tables) {
        const response = await fetch(`${urls[0]}/api/tables/${gm.table}/log?format=json`, {
          headers: { authorization: `Bearer ${gm.token}` },
        });
        const stored = (await response.json()).lines
          .map(({ text, reason }) => text ?? reason)
          .filter((text) => /^mark /.test(text));
        const distinct = new Set(stored);
        counts.doubled += stored.length - distinct.size;
        counts.lost += [...promised].filter((mark) => !distinct.has(mark)).length;
      }
      return counts;
    },
  };
}
