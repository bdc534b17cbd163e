import { EMPTY, Outage, pagesOf, type Place, type Receipt, type ReservedFor, type Store, type Write } from './store';

/**
 * Builds a table out of sight. It is kept if `build` calls `keep`; in every other case nothing of it is left.
 */
export async function withDraft<T>(store: Store, table: string, build: (draft: Draft) => Promise<T>): Promise<T> {
  const state = { end: EMPTY, kept: false };
  try {
    await store.draft(table);
    return await build({
      reserve: (kind, bytes, limit) => store.reserve(table, kind, bytes, limit),
      async add(write) {
        const verdict = await store.append(table, state.end, write);
        if (verdict.kind !== 'agreed') throw new Outage('The store lost a table while it was being written.');
        state.end = verdict.end;
        return verdict.end;
      },
      async keep(receipt) {
        const earlier = await store.keep(table, receipt);
        state.kept = earlier === undefined;
        return earlier;
      },
    });
  } finally {
    // A `keep` that went unanswered may have been stored. If the store is down, its own sweep removes the draft later.
    if (!state.kept) await store.discard(table).catch(() => undefined);
  }
}

export interface Draft {
  reserve(kind: ReservedFor, bytes: number, limit: number): Promise<boolean>;
  add(write: Write): Promise<Place>;
  keep(receipt?: Receipt): Promise<string | undefined>;
}

/** Copies a table under its own id, with its token hashes and invite, so that every link still works. */
export async function copyTable(from: Store, to: Store, table: string): Promise<void> {
  await withDraft(to, table, async (draft) => {
    let end = EMPTY;
    for await (const page of pagesOf(from, table)) {
      await draft.add({ entries: page.map((entry) => entry.text) });
      end = page.at(-1) ?? end;
    }
    await draft.add({ records: Object.fromEntries(await from.records(table)) });
    for await (const receipts of from.receipts(table)) await draft.add({ receipts });

    let bytes = 0;
    for (const id of await from.pictureIds(table)) {
      const picture = await from.picture(table, id);
      await draft.add({ pictures: { [id]: picture ?? null } });
      bytes += picture?.length ?? 0;
    }
    await draft.reserve('pictures', bytes, Number.MAX_SAFE_INTEGER);

    if ((await from.confirm(table, end)).kind !== 'agreed') {
      throw new Error(`Table ${table} changed while it was being copied. Stop the servers and copy again.`);
    }
    await draft.keep();
  });
}
