import type { Request } from '@plotpoint/protocol';
import { statLabel, type Ruleset, type Stat } from '@plotpoint/rules';
import { happens, type Effects } from '../act';
import type { Table } from '../table';

export type StatRequest = Extract<Request, { stat: Stat }>;

/** Has the waiting raises and proposed checks follow their stats to the names that `follow` gives them. */
export function requestsFollowing(
  { requests }: Table,
  ruleset: Ruleset,
  follow: (request: StatRequest) => { stat: Stat; category?: string } | undefined,
): Effects {
  const revised = requests.flatMap((old): Request[] => {
    if (old.kind !== 'advance' && old.kind !== 'check') return [];
    const followed = follow(old);
    if (!followed) return [];
    const { stat, category } = followed;
    const request =
      old.kind === 'check'
        ? { ...old, stat }
        : { ...old, stat, category: category ?? old.category, label: statLabel(ruleset, stat) };
    return JSON.stringify(request) === JSON.stringify(old) ? [] : [request];
  });
  return happens(...revised.map((request) => ({ type: 'requestRevised' as const, request })));
}
