import { mkdir } from 'node:fs/promises';
import type { ClassicLevel } from 'classic-level';
import { Outage } from '../store';

export type Change = { type: 'put'; key: string; value: Buffer } | { type: 'del'; key: string };
type Database = ClassicLevel<string, Buffer>;

export interface Disk {
  use<T>(work: (database: Database) => T | Promise<T>): Promise<T>;
  /** Resolves when the changes are on the disk, all of them or none. */
  commit(changes: Change[]): Promise<void>;
  /** Whether the last write failed. */
  readonly isRefusing: boolean;
  close(): Promise<void>;
}

/**
 * LevelDB goes on appending to its journal after a write that failed half way, as on a full disk, and the next start
 * drops whatever follows the torn record. So only one write runs at a time, and after a failure the database is
 * reopened before anything else. Commits that arrive during a write share the next one, and its sync.
 */
export async function openDisk(folder: string): Promise<Disk> {
  const database = await openDatabase(folder);
  let torn = false;
  let isRefusing = false;
  let closed = false;
  let reopening: Promise<void> | undefined;
  let writing: Promise<unknown> = Promise.resolve();
  let gathering: { changes: Change[][]; done: Promise<void> } | undefined;

  async function reopen() {
    try {
      await database.close();
      await database.open();
      torn = false;
    } finally {
      reopening = undefined;
    }
  }

  async function use<T>(work: (database: Database) => T | Promise<T>): Promise<T> {
    try {
      if (torn && !closed) await (reopening ??= reopen());
      return await work(database);
    } catch (error) {
      throw new Outage(error instanceof Error && error.cause instanceof Error ? error.cause : error);
    }
  }

  function gather() {
    const changes: Change[][] = [];
    const done = writing.then(async () => {
      gathering = undefined;
      try {
        await use(() => database.batch(changes.flat(), { sync: true }));
        isRefusing = false;
      } catch (error) {
        torn = isRefusing = true;
        throw error;
      }
    });
    writing = done.catch(() => undefined);
    return { changes, done };
  }

  return {
    use,
    get isRefusing() {
      return isRefusing;
    },
    commit(changes) {
      gathering ??= gather();
      gathering.changes.push(changes);
      return gathering.done;
    },
    async close() {
      await writing;
      closed = true;
      await reopening?.catch(() => undefined);
      await database.close();
    },
  };
}

async function openDatabase(folder: string): Promise<Database> {
  // LevelDB is native code that some systems have no build of, and those can still use Redis.
  const { ClassicLevel } = await import('classic-level').catch((error: unknown) => {
    const system = `${process.platform} on ${process.arch}`;
    throw new Error(`The embedded store cannot be loaded on this system (${system}). Use Redis, with --redis URL.`, {
      cause: error,
    });
  });
  try {
    // The folder holds every table's secrets.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const database: Database = new ClassicLevel(folder, { valueEncoding: 'buffer' });
    await database.open();
    return database;
  } catch (error) {
    const cause = (error instanceof Error && error.cause ? error.cause : error) as NodeJS.ErrnoException;
    throw new Error(
      cause.code === 'LEVEL_LOCKED'
        ? `The data folder ${folder} is in use by another Plotpoint. Stop that one, or choose another folder with --data.`
        : `Cannot open the data folder ${folder}: ${cause.message}`,
      { cause: error },
    );
  }
}
