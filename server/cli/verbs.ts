import { isRefused, quoted, refuse } from '@plotpoint/rules';
import { firstGm, issueLink } from '@plotpoint/table';
import { networkUrl } from '../http/addresses';
import { entriesOf } from '../rooms/entries';
import { Rooms } from '../rooms/rooms';
import { catchUp, NO_TABLE } from '../rooms/replica';
import { intentionsOf } from '../rooms/secrets';
import type { ServerOptions } from '../index';
import { copyTable } from '../store/copy';
import { Outage, type Store } from '../store/store';

/** A name is anyone's text, and a terminal obeys control characters. */
const printable = (text: string) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');

async function describe(store: Store, id: string): Promise<string> {
  try {
    const { table, end } = await catchUp(store, id, NO_TABLE);
    let lastPlayed = '';
    for await (const { at } of entriesOf(store, id, end, end.position)) {
      lastPlayed = new Date(at).toISOString().slice(0, 10);
    }
    const figures = `${String(Object.keys(table.seats).length).padStart(5)}  ${String(end.position).padStart(7)}`;
    return `${lastPlayed.padEnd(11)}  ${figures}  ${printable(`${table.name} (${firstGm(table)?.name ?? ''})`)}`;
  } catch (error) {
    if (error instanceof Outage) throw error;
    return (error as Error).message;
  }
}

export async function listTables(store: Store): Promise<void> {
  const ids = await store.tables();
  console.log(
    ids.length > 0 ? 'TABLE         LAST PLAYED  SEATS  ENTRIES  NAME (GM)' : `No tables are in ${store.description}.`,
  );
  for (const id of ids) console.log(`${id}  ${await describe(store, id)}`);
}

export async function printGmLink({ store, log, settings }: ServerOptions, id: string): Promise<void> {
  const rooms = new Rooms({ store, log, storageBytes: settings.storageBytes });
  const { token, hash } = intentionsOf()(id);
  const missing = refuse(
    'not-found',
    `There is no table ${quoted(id)} in ${store.description}. See plotpoint tables.`,
    'no-such-table',
  );
  const done = await rooms
    .at(id)
    .act((table, context) => {
      const gm = firstGm(table);
      return gm ? issueLink(table, undefined, gm.id, hash, context) : missing;
    })
    .finally(() => rooms.close());
  if (isRefused(done)) throw new Error(done.refusal.message);
  const { publicUrl, host = '::', port } = settings;
  const base = publicUrl ?? networkUrl({ address: host, port, family: '' }) ?? `http://localhost:${port}`;
  console.log(`${base}/t/${id}#seat=${token}`);
}

/** Never overwrites, so it is safe to run again after it was interrupted. */
export async function copyTables(from: Store, to: Store): Promise<void> {
  const there = new Set(await to.tables());
  const ids = await from.tables();
  for (const id of ids) {
    if (!there.has(id)) await copyTable(from, to, id);
    console.log(`${id}  ${there.has(id) ? 'is there already, and was left as it is' : 'copied'}`);
  }
  const copied = ids.filter((id) => !there.has(id)).length;
  console.log(`Copied ${copied} of ${ids.length} tables from ${from.description} to ${to.description}.`);
}
