import { setImmediate } from 'node:timers/promises';
import type { Started } from '@plotpoint/protocol';
import { isRefused, type Refused } from '@plotpoint/rules';
import { evolve, reopenTable } from '@plotpoint/table';
import { BREATH, writeOf } from '../rooms/entries';
import { STORAGE_FULL } from '../rooms/refusals';
import { saveSnapshot } from '../rooms/replica';
import { contextFor, newId, newPass, seated } from '../rooms/secrets';
import { withDraft } from '../store/draft';
import { PAGE } from '../store/pages';
import type { Store, Write } from '../store/store';
import { BackupReader } from './read-backup';

const BATCH_BYTES = 2 ** 20;

/** Builds a new table from a backup as it streams in. Unless all of it is sound, nothing is left behind. */
export function restore(store: Store, storageBytes: number, lines: AsyncIterable<string | Refused>) {
  const id = newId();
  return withDraft(store, id, async (draft): Promise<Started | Refused> => {
    const reader = new BackupReader();
    const held = { restore: 0, pictures: 0 };
    let batch = { entries: [] as string[], bytes: 0 };

    async function flush({ records, pictures }: Write = {}) {
      const { entries, bytes } = batch;
      batch = { entries: [], bytes: 0 };
      held.restore += bytes;
      for (const picture of Object.values(pictures ?? {})) held.pictures += picture?.length ?? 0;
      const hasRoom =
        (await store.hold(id, 'restore', held.restore, storageBytes)) &&
        (!pictures || (await store.hold(id, 'pictures', held.pictures, storageBytes)));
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
    if (isRefused(table)) return table;
    if (!(await flush())) return STORAGE_FULL;

    const { token, hash } = newPass();
    const decision = reopenTable(table, hash, contextFor(id));
    if (isRefused(decision)) return decision;
    const end = await draft.add(writeOf(decision));
    await draft.keep();
    saveSnapshot(store, id, { table: evolve(table, decision.entry), end });
    return { ...seated(id, decision.created, token), invite: decision.records.invite ?? '' };
  });
}
