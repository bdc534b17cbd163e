import type { Id, Started } from '@plotpoint/protocol';
import { isRefused, type Refused } from '@plotpoint/rules';
import { evolve, type Context, type Decision, type Table } from '@plotpoint/table';
import { writeOf } from '../rooms/entries';
import { saveSnapshot } from '../rooms/replica';
import { contextFor, newId } from '../rooms/secrets';
import { withDraft, type Draft } from '../store/draft';
import type { Answer, Exchange } from './route';

/** A table that is written but for its last entry, which `open` decides: the one that gives its GM a link. */
interface Unopened {
  table: Table;
  open: (hash: string, context: Context) => Decision | Refused;
}

type Build = (draft: Draft) => Unopened | Promise<Unopened | Refused>;

/** What a founding's receipt holds. The token and the invite are derived anew. */
const receiptText = (table: Id, seat: Id | undefined) => `${table} ${seat ?? ''}`;

function foundingAnswer({ intentionAt }: Exchange, text: string): Answer {
  const [table = '', seat = ''] = text.split(' ');
  const { token, invite } = intentionAt(table);
  return { status: 201, body: { table, seat, token, invite } satisfies Started };
}

/**
 * Makes a table, once for each intention and within the caller's rate. Repeats that come at the same moment each
 * build a draft, and the store keeps the first. `news` is for the server's log.
 */
export async function foundTable(exchange: Exchange, news: string, build: Build): Promise<Answer | Refused> {
  const { store, rates, caller, log, intentionAt } = exchange;
  const { receipt } = intentionAt('');
  const earlier = receipt && (await store.founded(receipt));
  if (earlier) return foundingAnswer(exchange, earlier);

  // Charged first, so that requests sent all at once cannot pass together, and given back if no table came of it.
  const refused = rates.tables.take(caller);
  if (refused) return refused;
  let refund = 1;
  const id = newId();
  try {
    return await withDraft(store, id, async (draft) => {
      const built = await build(draft);
      if (isRefused(built)) return built;
      const { hash, invite } = intentionAt(id);
      const decision = built.open(hash, { ...contextFor(id), newInvite: () => invite });
      if (isRefused(decision)) return decision;

      const end = await draft.add(writeOf(decision));
      const answer = receiptText(id, decision.created);
      const first = await draft.keep(receipt === undefined ? undefined : [receipt, answer]);
      if (first !== undefined) return foundingAnswer(exchange, first);
      refund = 0;
      log.info({ table: id }, news);
      if (built.table.length > 0) saveSnapshot(store, id, { table: evolve(built.table, decision.entry), end });
      return foundingAnswer(exchange, answer);
    });
  } finally {
    rates.tables.charge(caller, -refund);
  }
}
