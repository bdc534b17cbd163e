import { isRefused, quoted, refuse } from '@plotpoint/rules';
import { firstGm, issueLink } from '@plotpoint/table';
import { networkUrl } from '../http/addresses';
import { startServer, type RunningServer, type ServerOptions } from '../index';
import { entriesOf } from '../rooms/entries';
import { readTable } from '../rooms/replica';
import { Rooms } from '../rooms/rooms';
import { intentionsOf } from '../rooms/secrets';
import type { TunnelState } from '../share/tunnel';
import { copyTable } from '../store/draft';
import { Outage, type Store } from '../store/store';

function greeting({ url, metricsUrl, services }: RunningServer, warnings: string[]) {
  const { settings, store, networkUrl } = services;
  return [
    `Plotpoint is running at ${url}`,
    settings.publicUrl && `Players join at ${settings.publicUrl}`,
    `Network address: ${networkUrl() ?? 'none, so only this machine can connect'}`,
    `Tables are kept in ${store.description}`,
    settings.share && 'Opening an address for friends far away…',
    metricsUrl && `Metrics are at ${metricsUrl}`,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ]
    .filter(Boolean)
    .join('\n');
}

function tunnelNews({ status, address = '', cause = '' }: TunnelState) {
  if (status === 'open') return `Friends anywhere can reach it at ${address}. Send them the link under Invite.`;
  if (status === 'reconnecting')
    return 'The tunnel has lost its line, and is reconnecting. Play on this network goes on.';
  return status === 'missing' ? `Cannot share: ${cause}` : `Cannot share just now, and will try again: ${cause}`;
}

/** Runs the server until it is told to stop. */
export async function serve(options: ServerOptions): Promise<void> {
  const warnings = await options.store.warnings();
  if (!options.pages) warnings.push('The pages are not built, so there is only the API. Run npm run build.');
  const server = await startServer({ ...options, onTunnel: (state) => console.log(tunnelNews(state)) });
  // The listeners stay: npm passes on a Ctrl-C that the terminal has sent already, and the second must not cut in.
  const stopped = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  console.log(greeting(server, warnings));

  options.log.info({ signal: await stopped }, 'Stopping');
  await server.close();
}

/** A name is anyone's text, and a terminal obeys control characters. */
const printable = (text: string) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');

async function describe(store: Store, id: string): Promise<string> {
  try {
    const { table, end } = await readTable(store, id);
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
    .act({
      decide(table, context) {
        const gm = firstGm(table);
        return gm ? issueLink(table, undefined, gm.id, hash, context) : missing;
      },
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
