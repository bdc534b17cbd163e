import { diff, type Id } from '@plotpoint/protocol';
import { isRefused, refit, refuse, type Ruleset } from '@plotpoint/rules';
import { parse, sheetSchema } from '@plotpoint/rules/schemas';
import { happens, isGm, notice, onlyTheGm, together, type Context, type Decider, type Effects } from '../act';
import { decideAs } from '../log/decision';
import type { Table } from '../table';
import { changing } from './events';

export const changeRules: Decider<'changeRules'> = (act, { ruleset }) => {
  const refitted: Effects[] = [];
  for (const character of Object.values(act.table.characters)) {
    const sheet = refit(act.table.ruleset, ruleset, character.sheet);
    const fits = parse(sheetSchema, sheet, `sheet of ${character.name} under these rules`);
    if (isRefused(fits)) return refuse('too-large', fits.refusal.message, 'sheet-full');
    if (diff({ sheet: character.sheet }, { sheet }).length > 0) refitted.push(changing(character, { sheet }));
  }
  return together(
    happens({ type: 'rulesChanged', ruleset }),
    ...refitted,
    notice(act, `${act.seat.name} changes the rules of the game.`),
  );
};

export const importRuleset = (table: Table, by: Id, ruleset: Ruleset, context: Context) =>
  decideAs(table, by, context, (act) =>
    isGm(act.seat) ? changeRules(act, { ruleset }) : onlyTheGm(table, 'change the rules'),
  );
