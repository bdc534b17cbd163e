import { EMPTY, Outage, type Place, type Store, type Write } from './store';

/**
 * Builds a table out of sight. It is kept if `build` calls `keep`; in every other case nothing of it is left.
 */
export async function withDraft<T>(store: Store, table: string, build: (draft: Draft) => Promise<T>): Promise<T> {
  const state = { end: EMPTY, kept: false };
  try {
    await store.draft(table);
    return await build({
      async add(write) {
        const verdict = await store.append(table, state.end, write);
        if (verdict.kind !== 'agreed') throw new Outage('The store lost a table while it was being written.');
        state.end = verdict.end;
        return verdict.end;
      },
      async keep() {
        await store.keep(table);
        state.kept = true;
      },
    });
  } finally {
    // If the store is down, its own sweep removes the draft later.
    if (!state.kept) await store.remove(table).catch(() => undefined);
  }
}

export interface Draft {
  add(write: Write): Promise<Place>;
  keep(): Promise<void>;
}
