import type { Character } from '@plotpoint/protocol';
import { isRefused, limits, nameSlot, refuse, sameName, sheetFrom, type Refused } from '@plotpoint/rules';
import { isGm, notice, onlyTheGm, stamp, together, type Act, type Decider, type Effects } from '../act';
import { findPicture, releasing } from '../scenes/pictures';
import { undoable, valuesBetween } from '../undo/change';
import { valueText } from '../undo/values';
import { audienceOf, findCharacter, findOwn } from './access';
import { changing } from './events';
import { paying } from './purse';

type Edit = Partial<Pick<Character, 'sheet' | 'wounds' | 'conditions' | 'points'>>;

/** Changes that matter in play: told in the feed, and open to undo. */
function editing(act: Act, character: Character, edit: Edit, reason?: string): Effects | Refused {
  const { ruleset } = act.table;
  const { id, name } = character;
  const { points = character.points, ...rest } = edit;
  const values = valuesBetween(character, { ...character, ...rest });
  const added = points - character.points;
  const changes = values.map((value) => valueText(ruleset, value));
  if (added !== 0) changes.push(`${ruleset.words.points} from ${character.points} to ${points}`);
  if (changes.length === 0) return refuse('conflict', `That would change nothing about ${name}.`, 'no-change');

  const head = stamp(act);
  const about = head.id;
  const audience = audienceOf(character);
  return together(
    { lines: [{ line: { ...head, kind: 'edit', about, name, changes, reason }, for: audience }], created: about },
    values.length > 0 && changing(character, rest),
    paying(act, character, { points: added, kind: 'edit', why: reason ?? 'Set by hand', about }),
    undoable({
      id: about,
      what: `a change to ${name}`,
      for: audience,
      purses: [{ character: id, points: added }],
      edit: { character: id, values },
    }),
  );
}

export const editCharacter: Decider<'editCharacter'> = (act, { character: id, build, points, reason }) => {
  const character = findCharacter(act, id);
  if (isRefused(character)) return character;
  if (!build) return editing(act, character, { points }, reason);
  const built = sheetFrom(act.table.ruleset, build, 'keep');
  if (isRefused(built)) return built;
  // Scores that house rules took off the sheet stay, in case those attributes come back.
  const sheet = { ...built, attributes: { ...character.sheet.attributes, ...built.attributes } };
  return editing(act, character, { sheet, points }, reason);
};

/** Wounds come as a difference, so two people marking the same blow at once are both seen in the feed. */
export const changeHealth: Decider<'changeHealth'> = (act, { character: id, wounds = 0, add = [], remove = [] }) => {
  const character = findOwn(act, id);
  if (isRefused(character)) return character;
  const conditions = character.conditions.filter((condition) => !remove.some((name) => sameName(name, condition)));
  for (const name of add) if (!conditions.some((condition) => sameName(condition, name))) conditions.push(name);
  if (conditions.length > limits.conditions) {
    return refuse('too-large', `A sheet has room for ${limits.conditions} conditions.`, 'sheet-full');
  }
  const total = Math.max(0, Math.min(limits.score, character.wounds + wounds));
  return editing(act, character, { wounds: total, conditions });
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
      );
    }
  }
  const picture = typeof portrait === 'string' ? findPicture(act, portrait) : undefined;
  if (isRefused(picture)) return picture;
  const isRenamed = name !== undefined && name !== character.name;
  return together(
    changing(character, { name, alias, description, gear, portrait }),
    portrait !== undefined && portrait !== character.portrait && releasing(act.table, character.portrait),
    isRenamed && notice(act, `${character.name} is now called ${name}.`, audienceOf(character)),
  );
};

export const nameSkill: Decider<'nameSkill'> = (act, { character: id, slot, name }) => {
  const character = findOwn(act, id);
  if (isRefused(character)) return character;
  const sheet = nameSlot(act.table.ruleset, character.sheet, slot, name);
  return isRefused(sheet) ? sheet : editing(act, character, { sheet });
};
