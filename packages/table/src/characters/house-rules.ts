import { diff, fact, type Fields, type Id, type SavedCall, type SavedContest } from '@plotpoint/protocol';
import {
  difficultyWordNamed,
  isRefused,
  refit,
  refuse,
  refusedAt,
  skillNamed,
  type Refused,
  type Ruleset,
  type Sheet,
  type Stat,
} from '@plotpoint/rules';
import {
  skillUnder,
  statUnder,
  withAddedFieldsKept,
  withReadyMadesFollowing,
  withRuleChanges,
} from '@plotpoint/rules/changes';
import { parse, rulesetSchema, sheetSchema } from '@plotpoint/rules/schemas';
import { z } from 'zod';
import type { Table } from '../assembly/table';
import { happens, notice, together, type Decider, type Effects } from '../kernel/act';
import { requestsFollowing } from '../requests/events';
import { changing, fightingStatsFollowing } from './events';

const sentSchema = z.object({ ruleset: rulesetSchema });

function wanted(inForce: Ruleset, { ruleset, changes }: Fields<'changeRules'>): Ruleset | Refused {
  if (!ruleset && !changes)
    return refuse('invalid', 'Give the new rules, or the changes to them.', 'missing', ['ruleset']);
  const sent = ruleset && parse(sentSchema, { ruleset: withAddedFieldsKept(inForce, ruleset) }, 'changeRules command');
  if (isRefused(sent)) return sent;
  const whole = sent?.ruleset ?? inForce;
  if (!changes) return whole;
  const { changed, clashes } = withRuleChanges(whole, changes);
  if (clashes[0]) {
    const path = ['changes', changes.indexOf(clashes[0])];
    return refuse('conflict', 'Someone else has changed the same rule in the meantime.', 'changed-meanwhile', path);
  }
  const checked = parse(rulesetSchema, changed, 'changed rules');
  return isRefused(checked) ? refusedAt(checked, 'ruleset') : checked;
}

function savedCallsFollowing({ savedCalls, savedContests, ruleset: before }: Table, after: Ruleset): Effects {
  const follow = (stat: Stat) => statUnder(before, after, stat);
  const revised = savedCalls.flatMap((old): SavedCall[] => {
    const instead = old.instead?.map((other) => ({ ...other, stat: follow(other.stat) }));
    const move = after.moves.find(({ id }) => id === old.move)?.id;
    const wordForEach = difficultyWordNamed(after, old.wordForEach)?.name;
    const call = { ...old, stat: old.stat && follow(old.stat), move, wordForEach, instead };
    return diff({ call: old }, { call }).length > 0 ? [call] : [];
  });
  const contests = savedContests.flatMap((old): SavedContest[] => {
    const side = (index: 0 | 1) => ({
      ...old.sides[index],
      stat: old.sides[index].stat && follow(old.sides[index].stat),
    });
    const contest: SavedContest = { ...old, sides: [side(0), side(1)] };
    return diff({ contest: old }, { contest }).length > 0 ? [contest] : [];
  });
  return happens(
    ...revised.map((call) => ({ type: 'callSaved' as const, call })),
    ...contests.map((contest) => ({ type: 'contestSaved' as const, contest })),
  );
}

export const changeRules: Decider<'changeRules'> = (act, fields) => {
  const { table } = act;
  const before = table.ruleset;
  const given = wanted(before, fields);
  if (isRefused(given)) return given;
  const ruleset = withReadyMadesFollowing(before, given);

  const refitted: Effects[] = [];
  const sheets = new Map<Id, Sheet>();
  for (const character of Object.values(table.characters)) {
    const sheet = refit(before, ruleset, character.sheet);
    if (isRefused(parse(sheetSchema, sheet, 'sheet'))) {
      return refuse('too-large', `The sheet of ${character.name} has no room for these rules’ skills.`, 'sheet-full');
    }
    sheets.set(character.id, sheet);
    if (diff({ sheet: character.sheet }, { sheet }).length > 0) refitted.push(changing(character, { sheet }));
  }

  function follow({ character, stat, category: given }: { character: Id; stat: Stat; category?: string }) {
    if (!('skill' in stat)) return { stat: statUnder(before, ruleset, stat) };
    // A skill that stays on the sheet as a write-in has kept its name.
    const sheet = sheets.get(character);
    const kept = sheet && skillNamed(sheet, stat.skill);
    if (kept && kept.slot === undefined) return { stat };
    const { name, category } = skillUnder(before, ruleset, { name: stat.skill, category: given });
    return { stat: { skill: name }, category };
  }

  return together(
    happens({ type: 'rulesChanged', ruleset }),
    ...refitted,
    ...Object.values(table.characters).map((character) =>
      fightingStatsFollowing(character, (stat) => follow({ character: character.id, stat }).stat),
    ),
    requestsFollowing(table, ruleset, follow),
    savedCallsFollowing(table, ruleset),
    notice(act, fact('rulesChanged', { by: act.seat.name })),
  );
};
