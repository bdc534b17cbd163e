import { quoted } from '@plotpoint/rules';
import { pino } from 'pino';
import { version } from '../../package.json';
import type { Pages } from '../http/pages';
import { openStore, type StoreLocation } from '../store/open';
import type { Store } from '../store/store';
import { HELP, readArguments } from './arguments';
import { destinationFrom, locationFrom, logLevelFrom, settingsFrom } from './settings';
import { copyTables, listTables, printGmLink, serve } from './verbs';

type FindPages = () => Pages | undefined | Promise<Pages>;

async function withStore(location: StoreLocation, work: (store: Store) => Promise<void>) {
  const store = await openStore(location);
  await work(store).finally(() => store.close());
}

async function dispatch(findPages: FindPages) {
  const args = readArguments(process.argv.slice(2), process.env);
  if (args.wants) {
    console.log(args.wants === 'help' ? HELP : version);
    return;
  }

  const settings = settingsFrom(args);
  const location = locationFrom(args);
  // Standard output is for people; the log is JSON on standard error.
  const log = pino({ level: logLevelFrom(args), timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
  const [verb, table, ...rest] = args.words;

  if (verb === undefined) {
    return withStore(location, async (store) => serve({ settings, store, log, pages: await findPages() }));
  }
  if (verb === 'tables' && table === undefined) return withStore(location, listTables);
  if (verb === 'gm-link' && rest.length === 0) {
    if (table === undefined) throw new Error('Name the table: plotpoint gm-link TABLE. See plotpoint tables.');
    return withStore(location, (store) => printGmLink({ settings, store, log }, table));
  }
  if (verb === 'copy' && table === undefined) {
    const destination = destinationFrom(args);
    return withStore(location, (from) => withStore(destination, (to) => copyTables(from, to)));
  }
  throw new Error(`There is no command ${quoted(args.words.join(' '))}. See plotpoint --help.`);
}

/** Does what the command line asks. Whatever stops it is told in one line, with a failing exit code. */
export async function run(findPages: FindPages): Promise<void> {
  try {
    await dispatch(findPages);
  } catch (error) {
    console.error((error instanceof Error ? error.message : String(error)).replace(/\s*\n\s*/g, ' '));
    process.exitCode = 1;
  }
}
