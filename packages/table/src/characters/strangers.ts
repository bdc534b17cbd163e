import type { Id } from '@plotpoint/protocol';
import { isRefused, type Refused } from '@plotpoint/rules';
import { happens, together, type Act, type Effects } from '../kernel/act';
import { lookUp } from '../kernel/by-id';
import { isNamedInPublic } from './state';

/**
 * Decides `deciding` with a number on each of these characters that players have no other name for. Numbers are given
 * as strangers come before the players and are never given again, so they tell nothing of those that are still unmet.
 */
export function meetingStrangers(act: Act, ids: Id[], deciding: (act: Act) => Effects | Refused): Effects | Refused {
  const { table } = act;
  const met = [...new Set(ids)]
    .flatMap((id) => lookUp(table.characters, id) ?? [])
    .filter((each) => !isNamedInPublic(each) && each.alias === undefined && each.stranger === undefined)
    .map((character, index) => ({ ...character, stranger: table.strangers + index + 1 }));
  if (met.length === 0) return deciding(act);
  const characters = { ...table.characters, ...Object.fromEntries(met.map((each) => [each.id, each])) };
  const effects = deciding({ ...act, table: { ...table, characters } });
  if (isRefused(effects)) return effects;
  const events = met.map(({ id, stranger }) => ({ type: 'strangerMet' as const, character: id, number: stranger }));
  return together(happens(...events), effects);
}
