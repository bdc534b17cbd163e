import { EMPTY, Outage, type Founding, type Holding, type Place, type Store, type Write } from './store';

/**
 * Builds a table out of sight. It is kept if `build` calls `keep`; in every other case nothing of it is left.
 */
export async function withDraft<T>(store: Store, table: string, build: (draft: Draft) => Promise<T>): Promise<T> {
  const state = { end: EMPTY, kept: false };
  try {
    await store.draft(table);
    return await build({
      hold: (kind, bytes, limit) => store.hold(table, kind, bytes, limit),
      async add(write) {
        const verdict = await store.append(table, state.end, write);
        if (verdict.kind !== 'agreed') throw new Outage('The store lost a table while it was being written.');
        state.end = verdict.end;
        return verdict.end;
      },
      async keep(founding) {
        const earlier = await store.keep(table, founding);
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
  hold(kind: Holding, bytes: number, limit: number): Promise<boolean>;
  add(write: Write): Promise<Place>;
  keep(founding?: Founding): Promise<string | undefined>;
}
