import { diff, diffValue, type Id, type Patch, type View } from '@plotpoint/protocol';
import { checksApart, checksFor } from '../checks/view';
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

/** The operations of a patch as JSON, without the brackets, so that patches can be joined. */
const operationsOf = (patch: Patch) => (patch.length === 0 ? '' : JSON.stringify(patch).slice(1, -1));

const joined = (first: string, second: string) => (first && second ? `${first},${second}` : first || second);

/** Brings seats up to a table. What several of them share is projected, compared and encoded once. */
export class Updates {
  readonly #shared: Partial<Record<ViewAudience, Shown['shared']>> = {};
  /** By section, the change that was last worked out. */
  readonly #changes = new Map<string, { before: unknown; after: unknown; operations: string }>();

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
    const shared = joined(this.#sections(before.shared, after.shared), this.#checks(before, after));
    const operations = joined(shared, this.#sections(before.own, after.own));
    return operations ? `[${operations}]` : undefined;
  }

  #checks(before: Shown, after: Shown) {
    const gm = after.audience === 'gm';
    if (before.audience !== after.audience)
      return operationsOf(diff(checksFor(before, !gm), checksFor(after, gm), '/checks'));
    if (before.checks === after.checks) return '';
    return this.#once(gm ? 'the GM’s checks' : 'checks', before.checks, after.checks, () =>
      diff(...checksApart(before.checks, after.checks, gm), '/checks'),
    );
  }

  #sections<Sections extends object>(before: Sections, after: Sections) {
    let all = '';
    for (const name in after) {
      const was = before[name];
      const is = after[name];
      if (Object.is(was, is)) continue;
      const operations = this.#once(name, was, is, () => diffValue(was, is, `/${name}`));
      all = joined(all, operations);
    }
    return all;
  }

  #once(section: string, before: unknown, after: unknown, compare: () => Patch) {
    const known = this.#changes.get(section);
    if (known && known.before === before && known.after === after) return known.operations;
    const operations = operationsOf(compare());
    this.#changes.set(section, { before, after, operations });
    return operations;
  }
}
