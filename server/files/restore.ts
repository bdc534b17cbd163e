import { setImmediate } from 'node:timers/promises';
import { isRefused, type Refused } from '@plotpoint/rules';
import type { Table } from '@plotpoint/table';
import { BREATH } from '../rooms/entries';
import { STORAGE_FULL } from '../rooms/refusals';
import type { Draft } from '../store/draft';
import { PAGE } from '../store/pages';
import type { Write } from '../store/store';
import { BackupReader } from './read-backup';

const BATCH_BYTES = 2 ** 20;

/** Writes a backup into a draft as it streams in, and gives its table if all of it is sound. */
export async function restore(
  draft: Draft,
  storageBytes: number,
  lines: AsyncIterable<string | Refused>,
): Promise<Table | Refused> {
  const reader = new BackupReader();
  const held = { restore: 0, pictures: 0 };
  let batch = { entries: [] as string[], bytes: 0 };

  async function flush({ records, pictures }: Write = {}) {
    const { entries, bytes } = batch;
    batch = { entries: [], bytes: 0 };
    held.restore += bytes;
    for (const picture of Object.values(pictures ?? {})) held.pictures += picture?.length ?? 0;
    const hasRoom =
      (await draft.hold('restore', held.restore, storageBytes)) &&
      (!pictures || (await draft.hold('pictures', held.pictures, storageBytes)));
    if (hasRoom) await draft.add({ entries, records, pictures });
    return hasRoom;
  }

  for await (const line of lines) {
    const write = isRefused(line) ? line : reader.read(line);
    if (isRefused(write)) return write;
    const { entries = [], records, pictures } = write;
    if (batch.entries.push(...entries) % BREATH === 0) await setImmediate();
    for (const text of [...entries, ...Object.values(records ?? {})]) batch.bytes += Buffer.byteLength(text ?? '');
    const isDue = Boolean(records ?? pictures) || batch.entries.length >= PAGE || batch.bytes >= BATCH_BYTES;
    if (isDue && !(await flush(write))) return STORAGE_FULL;
  }
  const table = reader.finish();
  return isRefused(table) || (await flush()) ? table : STORAGE_FULL;
}
