import { rollerOf, type Fields } from '@plotpoint/protocol';
import { isPool, isRefused, limits, refuse, refusedAt, tagsOf, type Refused, type Ruleset } from '@plotpoint/rules';
import { parseFormula, plainDice, rollFormula, statsFor, type Formula, type Roll } from '@plotpoint/rules/dice';
import { changing } from '../characters/events';
import { findOwn } from '../characters/state';
import type { Act, Decider, Effects } from '../kernel/act';
import { voiceOf } from './voice';

/** Only the game's own dice, plus or minus a number, can raise its tags. */
function tagsOfRoll(ruleset: Ruleset, formula: Formula, { groups }: Roll) {
  const dice = plainDice(formula);
  if (!dice || dice.count !== ruleset.dice?.count || dice.sides !== ruleset.dice.sides) return undefined;
  if (ruleset.dice.fudge === true || isPool(ruleset.dice)) return undefined;
  const faces = groups.flatMap((group) => group.faces.map(({ value }) => value));
  const tags = tagsOf(ruleset, faces).map(({ id }) => id);
  return tags.length > 0 ? tags : undefined;
}

export function rolling(act: Act, typed: string, speaker: Pick<Fields<'say'>, 'to' | 'as'>): Effects | Refused {
  if (act.table.paused) return refuse('conflict', 'The game is paused.', 'paused');
  const voice = voiceOf(act, speaker);
  if (isRefused(voice)) return voice;
  const roller = rollerOf(act.table.characters, act.seat.id, speaker.as);
  const formula = parseFormula(typed, roller && statsFor(act.table.ruleset, roller));
  if (isRefused(formula)) return { refusal: formula.refusal };
  if (formula.stats && !roller?.shown && speaker.to?.length !== 0) {
    return refuse(
      'conflict',
      'That would show a score from a secret sheet. Roll it in private, or type the number.',
      'secret-score',
    );
  }
  const rolled = rollFormula(formula, act.rollDie);
  if (isRefused(rolled)) return rolled;
  const { text, label, target, atMost, stats } = formula;
  const tags = tagsOfRoll(act.table.ruleset, formula, rolled);
  const line = { ...voice.head, kind: 'roll' as const, formula: text, label, ...rolled, target, atMost, stats, tags };
  return { lines: [{ line, for: voice.for }], created: line.id };
}

/** A roll that is both secret and for some hearers goes to the smaller audience. */
export const roll: Decider<'roll'> = (act, { formula, secret, as, to }) =>
  rolling(act, formula, { as, to: secret ? [] : to });

export const saveFormula: Decider<'saveFormula'> = (act, { character: id, formula, remove }) => {
  const character = findOwn(act, id);
  if (isRefused(character)) return character;
  const { formulas = [], name } = character;
  if (formulas.includes(formula) !== Boolean(remove)) {
    return refuse('conflict', `${name} ${remove ? 'has no such roll' : 'has that roll already'}.`, 'no-change', [
      'formula',
    ]);
  }
  if (remove) return changing(character, { formulas: formulas.filter((other) => other !== formula) });
  const read = parseFormula(formula, statsFor(act.table.ruleset, character));
  if (isRefused(read)) return refusedAt({ refusal: read.refusal }, 'formula');
  if (formulas.length === limits.savedFormulas) {
    return refuse('too-large', `A sheet has room for ${limits.savedFormulas} rolls.`, 'sheet-full', ['formula']);
  }
  return changing(character, { formulas: [...formulas, formula] });
};
