import { limits } from '../limits';
import { isRefused } from '../refusal';
import {
  highestFace,
  lowestFace,
  settledFaces,
  type Comparison,
  type Dice,
  type FaceTest,
  type Selection,
} from './dice';
import { excess, mistake, peek, rewritten, take, typedAt, wholeNumber } from './reader';
import type { Mistake, Reader, Token } from './reader';

// Letters are notation only where no other letter follows: "kh" keeps the highest, and "khan" is a label.
const NAMES = 'k[hl]?|d[hl]|r[or]|cs';
const WORD_END = `(?=(?:${NAMES}|vs|x|r)*(?![\\p{L}\\p{M}'’]))`;
const GROUP = new RegExp(`^(\\d*) *d(?: *(\\d+|%|f${WORD_END})|(?![\\p{L}\\p{M}'’]))`, 'u');
/** The letter for a die in German, the Nordic languages, Polish and Czech, and in Cyrillic. */
export const DIE_LETTERS = 'wtkкд';
const OTHER_GROUP = new RegExp(`^(\\d*)(?:[${DIE_LETTERS}]| [${DIE_LETTERS}] )(\\d+|%)`);
export const MODIFIER = new RegExp(`^(?:!!?|(?:${NAMES})${WORD_END})`, 'u');

export const COMPARISON = /^([<>] *=|=[<>]|[≤≥<>]|==?) *(-? *\d+)/;

export function comparisonOf(sign = ''): Comparison {
  if (/[<≤]/.test(sign)) return sign === '<' ? '<' : '<=';
  if (/[>≥]/.test(sign)) return sign === '>' ? '>' : '>=';
  return '=';
}

/** Reads a group such as `4d6kh3`, if one comes next. */
export function readDice(reader: Reader): Dice | Mistake | undefined {
  // After dice with a d, those letters are some tool's modifiers: `2d6+1t7` has no seven-sided die.
  const hasD = /(?<!\p{L})d *[\d%f]/u.test(reader.plain.slice(0, reader.at));
  const group = take(reader, GROUP) ?? (hasD ? undefined : take(reader, OTHER_GROUP));
  if (!group) return undefined;
  const dice = rollAndKeep(reader, group) ?? bareDice(reader, group);
  if (isRefused(dice)) return dice;

  for (let name = take(reader, MODIFIER); name; name = take(reader, MODIFIER)) {
    const modifier = readModifier(reader, dice, name);
    if (isRefused(modifier)) return modifier;
    if (Object.keys(modifier).some((field) => field in dice)) {
      const span = { at: name.at, end: reader.at };
      const message = `These dice already have a modifier of the same kind as “${typedAt(reader, span)}”.`;
      return mistake(span, message, [rewritten(reader, span, '')]);
    }
    Object.assign(dice, modifier);
  }
  const flaw = flawOf(dice);
  return flaw ? mistake({ at: group.at, end: reader.at }, flaw) : dice;
}

/** In some games `5k3` rolls five exploding d10 and keeps three. */
function rollAndKeep(reader: Reader, group: Token): Mistake | undefined {
  const [count = 0, kept = 0] = group.groups.map(Number);
  if (!group.text.includes('k') || !(kept <= count && count <= 10) || kept === 6 || kept === 10) return undefined;
  const readings = [`${count}d${kept}`, `${count}d10!kh${kept}`].map((reading) => rewritten(reader, group, reading));
  return mistake(group, `“${typedAt(reader, group)}” could be dice of ${kept} sides, or d10s to keep.`, readings);
}

function bareDice(reader: Reader, group: Token): Dice | Mistake {
  const [countText, sidesText] = group.groups;
  if (!sidesText) {
    const guesses = [6, 20].map((sides) => rewritten(reader, group, `${group.text}${sides}`));
    return mistake(group, 'Say how many sides the dice have.', guesses);
  }
  const count = countText ? Number(countText) : 1;
  const sides = sidesText === 'f' ? 'F' : Number(sidesText.replace('%', '100'));
  if (count === 0) return mistake(group, 'Roll at least one die.');
  if (sides === 0) return mistake(group, 'A die needs at least one side.');
  if (count > limits.formulaDice) return excess(group, `A formula can roll at most ${limits.formulaDice} dice.`);
  if (sides !== 'F' && sides > limits.dieSides) {
    return excess(group, `A die can have at most ${limits.dieSides.toLocaleString('en')} sides.`);
  }
  return { kind: 'dice', count, sides };
}

/** Reads what follows a modifier that keeps or drops. */
export function readSelection(reader: Reader, name: Token): Selection | Mistake {
  const digits = take(reader, /^\d+/);
  const count = digits ? wholeNumber(digits.text, digits) : 1;
  if (isRefused(count)) return count;
  return {
    action: name.text.startsWith('k') ? 'keep' : 'drop',
    end: name.text.endsWith('l') ? 'lowest' : 'highest',
    count,
  };
}

function readModifier(reader: Reader, dice: Dice, name: Token): Partial<Dice> | Mistake {
  if (/^[kd]/.test(name.text)) {
    const select = readSelection(reader, name);
    return isRefused(select) ? select : { select };
  }
  const rerolls = name.text.startsWith('r');
  // On a Fate die "ro-1" names a face. Anywhere else a minus sign subtracts.
  const bareFace = rerolls && dice.sides === 'F' ? /^()(-1(?!\d| *d)|\d+)/ : /^()(\d+)/;
  const test = readFaceTest(reader, bareFace) ?? { is: '=', face: rerolls ? lowestFace(dice) : highestFace(dice) };
  if (isRefused(test)) return test;
  if (rerolls) return { reroll: { ...test, once: name.text === 'ro' } };
  if (name.text === '!!') return { explode: { ...test, compounds: true } };
  return name.text === '!' ? { explode: test } : { successes: test };
}

function readFaceTest(reader: Reader, bareFace: RegExp): FaceTest | Mistake | undefined {
  const token = take(reader, COMPARISON) ?? take(reader, bareFace);
  if (!token) {
    const sign = peek(reader, /^[<>=≤≥]+/);
    return sign && mistake(sign, `“${typedAt(reader, sign)}” needs a face to compare with.`);
  }
  const face = wholeNumber(token.groups[1] ?? '', token);
  return isRefused(face) ? face : { is: comparisonOf(token.groups[0]), face };
}

function flawOf(dice: Dice): string | undefined {
  const { exploding, quiet } = settledFaces(dice);
  if (quiet.length === 0) {
    return `Every face ${exploding.length > 0 ? 'explodes' : 'is rerolled'}, so the roll would never end.`;
  }
  return flawOfSelection(dice.select, dice.count);
}

export function flawOfSelection(select: Selection | undefined, among: number) {
  if (select?.count === 0) return `Say how many dice to ${select.action}: at least one.`;
  if (select?.action === 'drop' && select.count >= among) return 'That would drop every die.';
  return undefined;
}
