import { diff, diffValue, digestOfObject, type Id, type Patch, type View } from '@plotpoint/protocol';
import { promptsFor } from '../checks/prompts';
import { checksApart, checksFor } from '../checks/view';
import { NONE } from '../kernel/memo';
import type { Table } from './table';
import { ownView, sharedView, viewAudienceOf, type OwnView, type SharedView, type ViewAudience } from './view';

/** What a seat was last shown. Checks stay as the table holds them, so that only those which change are looked at. */
export interface Shown extends Pick<Table, 'checks'> {
  audience: ViewAudience;
  shared: SharedView & Pick<View, 'online'>;
  own: OwnView;
}

export const wholeView = (shown: Shown): View => ({
  ...shown.shared,
  checks: checksFor(shown, shown.audience === 'gm'),
  ...shown.own,
});

/**
 * Open checks on many characters are the bulk of a table's first view. This works out one at each step, so that a server
 * can attend to other tables in between, and the view then finds them remembered.
 */
export function* preparingViews(table: Table): Generator<void> {
  for (const check of table.checks.open) {
    const alone = { ...table, checks: { open: [check], finished: NONE, seen: NONE } };
    promptsFor(alone, { id: '', name: '', role: 'gm' }, NONE);
    for (const gm of [true, false]) Object.values(checksFor(alone, gm)).forEach(digestOfObject);
    yield;
  }
}

/** The operations of a patch as JSON, without the brackets, so that patches can be joined. */
const operationsOf = (patch: Patch) => (patch.length === 0 ? '' : JSON.stringify(patch).slice(1, -1));

const joined = (first: string, second: string) => (first && second ? `${first},${second}` : first || second);

function diffChecks(before: Shown, after: Shown) {
  const gm = after.audience === 'gm';
  if (before.audience !== after.audience) return diff(checksFor(before, !gm), checksFor(after, gm), '/checks');
  return before.checks === after.checks ? [] : diff(...checksApart(before.checks, after.checks, gm), '/checks');
}

interface Change {
  before: unknown;
  after: unknown;
  operations: string;
}

/** Brings seats up to a table. What several of them share is projected, compared and encoded once. */
export class Updates {
  readonly #shared: Partial<Record<ViewAudience, Shown['shared']>> = {};
  /** The change that was last worked out for each audience, and for each section. */
  readonly #ofAudience: Partial<Record<ViewAudience, Change>> = {};
  readonly #ofSection = new Map<string, Change>();

  constructor(
    private readonly table: Table,
    private readonly online: Id[],
  ) {}

  shownTo(seat: Id): Shown {
    const { table, online } = this;
    const audience = viewAudienceOf(table, seat);
    const shared = (this.#shared[audience] ??= Object.assign(sharedView(table, audience), { online }));
    return { audience, checks: table.checks, shared, own: ownView(table, seat) };
  }

  /** As JSON. Equal views give nothing: even an empty patch would tell a seat that something had happened. */
  patchBetween(before: Shown, after: Shown): string | undefined {
    const operations = joined(this.#sharedOperations(before, after), this.#operations(before.own, after.own));
    return operations ? `[${operations}]` : undefined;
  }

  /** Seats that were shown one `shared` were shown one table, and so the same checks too. */
  #sharedOperations(before: Shown, after: Shown) {
    const known = this.#ofAudience[after.audience];
    if (known?.before === before.shared && known.after === after.shared) return known.operations;
    const operations = joined(this.#operations(before.shared, after.shared), operationsOf(diffChecks(before, after)));
    this.#ofAudience[after.audience] = { before: before.shared, after: after.shared, operations };
    return operations;
  }

  #operations<Sections extends object>(before: Sections, after: Sections) {
    let all = '';
    for (const name in after) {
      if (!Object.is(before[name], after[name])) all = joined(all, this.#section(name, before[name], after[name]));
    }
    return all;
  }

  #section(name: string, before: unknown, after: unknown) {
    const known = this.#ofSection.get(name);
    if (known && known.before === before && known.after === after) return known.operations;
    const operations = operationsOf(diffValue(before, after, `/${name}`));
    this.#ofSection.set(name, { before, after, operations });
    return operations;
  }
}
