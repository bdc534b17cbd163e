import { fact, wordsOf, type Character, type Fields } from '@plotpoint/protocol';
import {
  isRefused,
  lookOf,
  nameSlot,
  refuse,
  refusedAt,
  renameWriteIn,
  sameName,
  scoreTooLow,
  sheetFrom,
  type Refused,
  type Sheet,
  type Stat,
} from '@plotpoint/rules';
import { withSheetChanges } from '@plotpoint/rules/changes';
import { notice, onlyTheGm, stamp, together, type Act, type Decider, type Effects } from '../kernel/act';
import { isGm } from '../kernel/audience';
import { releasing } from '../pictures/events';
import { findPicture } from '../pictures/state';
import { requestsFollowing } from '../requests/events';
import { factOfValue, valueName, valuesBetween, type Value } from './changes';
import { changing, fightingStatsFollowing, paying, undoable } from './events';
import { audienceOf, findCharacter, findOwn } from './state';

type Edit = Partial<Pick<Character, 'sheet' | 'points' | 'tracks' | 'trackSizes'>>;

/** Changes that matter in play: told in the feed, and open to undo. */
export function editing(
  act: Act,
  character: Character,
  edit: Edit,
  told: { reason?: string; values?: Value[] } = {},
): Effects | Refused {
  const { ruleset } = act.table;
  const { id, name } = character;
  const { points = character.points, ...rest } = edit;
  const { reason, values = valuesBetween(character, { ...character, ...rest }) } = told;
  const added = points - character.points;
  const changes = values.map((value) => factOfValue(ruleset, value));
  if (added !== 0)
    changes.push(fact('valueChanged', { label: ruleset.words.points, from: character.points, to: points }));
  if (changes.length === 0) return refuse('conflict', `That would change nothing about ${name}.`, 'no-change');

  const head = stamp(act);
  const about = head.id;
  const audience = audienceOf(character);
  return together(
    { lines: [{ line: { ...head, kind: 'edit', about, name, changes, reason }, for: audience }], created: about },
    values.length > 0 && changing(character, rest),
    paying(act, character, { points: added, kind: 'edit', why: reason ?? fact('setByHand'), about }),
    undoable({
      id: about,
      what: fact('editOf', { name }),
      for: audience,
      purses: [{ character: id, points: added }],
      edit: { character: id, values },
    }),
  );
}

function editedSheet({ table }: Act, { name, sheet }: Character, fields: Fields<'editCharacter'>): Sheet | Refused {
  const { build, changes = [] } = fields;
  const built = build ? sheetFrom(table.ruleset, build, 'keep') : sheet;
  if (isRefused(built)) return refusedAt(built, 'build');
  // Scores that house rules took off the sheet stay, in case those attributes come back.
  const whole = { ...built, attributes: { ...sheet.attributes, ...built.attributes } };
  const { sheet: edited, clashes } = withSheetChanges(table.ruleset, whole, changes);
  if (!clashes[0]) return scoreTooLow(table.ruleset, edited) ?? edited;
  const message = `${name}’s ${wordsOf(valueName(table.ruleset, clashes[0]))} has changed in the meantime.`;
  return refuse('conflict', message, 'changed-meanwhile', ['changes', changes.indexOf(clashes[0])]);
}

export const editCharacter: Decider<'editCharacter'> = (act, fields) => {
  const { build, changes, points, was, reason } = fields;
  const character = findCharacter(act, fields.character);
  if (isRefused(character)) return character;
  if (points !== undefined && was?.points !== undefined && ![was.points, points].includes(character.points)) {
    const message = `${character.name}’s purse has gone from ${was.points} to ${character.points} in the meantime.`;
    return refuse('conflict', message, 'changed-meanwhile', ['points']);
  }
  if (!build && !changes?.length) return editing(act, character, { points }, { reason });
  const sheet = editedSheet(act, character, fields);
  return isRefused(sheet) ? sheet : editing(act, character, { sheet, points }, { reason });
};

export const describeCharacter: Decider<'describeCharacter'> = (act, fields) => {
  const { name, alias, description, gear, portrait, was } = fields;
  const character = findOwn(act, fields.character);
  if (isRefused(character)) return character;
  if (alias !== undefined && !isGm(act.seat)) return onlyTheGm(act.table, 'set a public label');
  for (const part of ['description', 'gear'] as const) {
    if (was?.[part] !== undefined && was[part] !== character[part]) {
      return refuse(
        'conflict',
        `Someone else has changed ${character.name}’s ${part} in the meantime.`,
        'changed-meanwhile',
        [part],
      );
    }
  }
  const picture = typeof portrait === 'string' ? findPicture(act, portrait) : undefined;
  if (isRefused(picture)) return picture;
  const isRenamed = name !== undefined && name !== character.name;
  // A look that the table has seen outlasts the name that dealt it. A secret name must leave no trace in one.
  const kept = isRenamed && character.shown ? lookOf(character) : character.look;
  const look = fields.look ? { ...kept, ...fields.look } : kept;
  return together(
    changing(character, { name, alias, description, gear, portrait, look: look === character.look ? undefined : look }),
    portrait !== undefined && portrait !== character.portrait && releasing(act.table, character.portrait),
    isRenamed && notice(act, fact('characterRenamed', { was: character.name, name }), audienceOf(character)),
  );
};

/** Names a slot, or corrects the name of a slot or a write-in. Like any edit it is told, and the GM can undo it. */
export const nameSkill: Decider<'nameSkill'> = (act, { character: id, slot, name, was = '' }) => {
  const { ruleset } = act.table;
  const character = findOwn(act, id);
  if (isRefused(character)) return character;
  const old = character.sheet;
  const sheet = slot === undefined ? renameWriteIn(ruleset, old, was, name) : nameSlot(ruleset, old, slot, name, was);
  if (isRefused(sheet)) return sheet;
  const index = sheet.skills.findIndex((skill, at) => skill.name !== old.skills[at]?.name);
  const [before, after] = [old.skills[index], sheet.skills[index]];
  const edited = editing(act, character, { sheet }, { values: after ? [{ of: 'skill', before, after }] : [] });
  if (isRefused(edited) || !after) return edited;
  const isRenamed = (stat: Stat) => 'skill' in stat && sameName(stat.skill, was);
  const renamed = { skill: after.name };
  return together(
    edited,
    requestsFollowing(act.table, ruleset, ({ character: asker, stat }) =>
      asker === id && isRenamed(stat) ? { stat: renamed } : undefined,
    ),
    fightingStatsFollowing(character, (stat) => (isRenamed(stat) ? renamed : stat)),
  );
};
