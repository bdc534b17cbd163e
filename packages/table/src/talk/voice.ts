import { publicName, type Fields, type Id } from '@plotpoint/protocol';
import { isRefused, refusedAt, type Refused } from '@plotpoint/rules';
import { findOwn } from '../characters/state';
import { stamp, type Act } from '../kernel/act';
import { findPerson } from '../kernel/audience';

interface Voice {
  head: ReturnType<typeof stamp> & { seat: Id; as?: string; to?: string[] };
  for?: Id[];
}

/** Who speaks and who hears. One wrong seat refuses it all, so that a whisper never goes astray. */
export function voiceOf(act: Act, { to, as }: Pick<Fields<'say'>, 'to' | 'as'>): Voice | Refused {
  const character = as === undefined ? undefined : findOwn(act, as);
  if (isRefused(character)) return refusedAt(character, 'as');
  const names: string[] = [];
  for (const id of to ?? []) {
    const hearer = findPerson(act.table, id);
    if (isRefused(hearer)) return refusedAt(hearer, 'to');
    names.push(hearer.name);
  }
  return {
    head: { ...stamp(act), seat: act.seat.id, as: character && publicName(character), to: to && names },
    for: to && [...new Set([act.seat.id, ...to])],
  };
}
