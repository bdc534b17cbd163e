import { withDraft } from './draft';
import { pagesOf } from './pages';
import { EMPTY, type Store } from './store';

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
    await draft.hold('pictures', bytes, Number.MAX_SAFE_INTEGER);

    if ((await from.confirm(table, end)).kind !== 'agreed') {
      throw new Error(`Table ${table} changed while it was being copied. Stop the servers and copy again.`);
    }
    await draft.keep();
  });
}
