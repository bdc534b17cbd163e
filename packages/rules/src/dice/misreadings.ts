import { highestFace, type Dice } from './dice';
import { diceIn, type Term } from './formula';
import type { SumReader } from './read-sum';
import { mistake, peek, restAsLabel, rewritten, typedAt, type Mistake, type Span } from './reader';

// What other tools and rule books would roll differently. Read our way, each would give a wrong total without a word.

/** Some tools read `1d20cs>19` as a d20 that shows its criticals. They have no `cs>=`, so that always counts. */
export function criticalRange(reader: SumReader, root: Term): Mistake | undefined {
  for (const { dice, at } of reader.groups) {
    const { successes, select, count } = dice;
    const kept = select ? (select.action === 'keep' ? select.count : count - select.count) : count;
    const isTop = successes?.is === '>' || (successes?.is === '=' && successes.face === highestFace(dice));
    const isAttack = highestFace(dice) >= 20 || (root.kind !== 'dice' && diceIn(root).length === 1);
    const test = /cs[ <>=]*-?\d*(?:cf[<>=]*\d+)?/.exec(reader.plain.slice(at));
    if (!test || !isTop || kept > 1 || !isAttack) continue;
    const span = { at: at + test.index, end: at + test.index + test[0].length };
    const counted = `cs>=${successes.face + Number(successes.is === '>')}`;
    const message = `On one die, “${typedAt(reader, span)}” marks a critical in some tools, and here would count 0 or 1.`;
    return mistake(span, message, [rewritten(reader, span, ''), rewritten(reader, span, counted)]);
  }
  return undefined;
}

/** What the words of a label might have meant: a modifier for the last dice, or something to follow the sum. */
interface Reading {
  modifier?: string;
  after?: string;
}

type Rule = [pattern: string, readings: (groups: string[], dice: Dice) => Reading[] | undefined];

const modifiers = (...texts: string[]) => texts.map((modifier) => ({ modifier }));
const atLeast = (number = ''): Reading[] => [{ modifier: `cs>=${number}` }, { after: ` vs ${number}` }];
const endOf = (word = '') => (/^(?:high|best)/.test(word) ? 'h' : 'l');

const END = '(high(?:est|er)?|best|low(?:est|er)?|worst)';
/** After these, the words are the whole label. "Half" asks for a different roll, and "half orc" does not. */
const [FIRST, LAST] = ['(?<=^[ (]*)', '(?=[ )]*$)'];

const RULES: Rule[] = [
  [`(?:${FIRST}tn? *|tn *|t)(\\d+)`, ([number]) => atLeast(number)],
  [`${FIRST}(?:target|diff(?:iculty)?) *(\\d+)`, ([number], { count }) => (count > 2 ? atLeast(number) : undefined)],
  ['(?:>=?|≥) *(\\d+)', ([number]) => atLeast(number)],
  ['(?:<=|≤) *(\\d+)', ([number = '']) => [{ after: ` vs ${number} or less` }]],
  [`${FIRST}(?:i?e|ex|exp)(?: *(\\d+)|${LAST})`, ([face]) => modifiers(face ? `!>=${face}` : '!')],
  ['i?e(\\d+)', ([face]) => modifiers(`!>=${face ?? ''}`)],
  [`${FIRST}explod(?:e|es|ing)(?: +(?:on +)?(\\d+)s?)?${LAST}`, ([face]) => modifiers(face ? `!>=${face}` : '!')],
  ['(?:re-?roll +|i?r)(\\d+)s?', ([face = '']) => modifiers(`ro${face}`, `rr${face}`)],
  ['re-?roll +ones', () => modifiers('ro1', 'rr1')],
  ['((?:k[hl]?|d[hl]|r[or]|cs)[<>=]*\\d+)', ([modifier = '']) => modifiers(modifier)],
  [
    `(keep|take|drop) +(?:the +)?${END}(?: +(\\d+))?`,
    ([action, end, count]) => modifiers(`${action === 'drop' ? 'd' : 'k'}${endOf(end)}${count || 1}`),
  ],
  [`${FIRST}(keep|drop) +(\\d+)`, ([action, count = '']) => modifiers(`${action === 'drop' ? 'dl' : 'kh'}${count}`)],
  [
    `${FIRST}(highest|best|lowest|worst)(?: +(\\d+))?${LAST}`,
    ([end, count], dice) => (dice.count > 1 ? modifiers(`k${endOf(end)}${count || 1}`) : undefined),
  ],
  [
    `${FIRST}([bhwl])(\\d+)`,
    ([end = '', count = ''], dice) =>
      dice.count > Number(count) ? modifiers(`k${/[bh]/.test(end) ? 'h' : 'l'}${count}`) : undefined,
  ],
  [`${FIRST}f[<>=]*\\d+`, (_, { count }) => (count > 1 ? [{}] : undefined)],
  [`(?:${FIRST}(?:mi|ma|ra)|cf|df|min|max)[<>=]*\\d+`, () => [{}]],
  [`${FIRST}(?:min|max) +\\d+${LAST}`, () => [{}]],
];

const PATTERNS = RULES.map(
  ([pattern, readings]) => [new RegExp(`(?<![\\p{L}\\d'’-])${pattern}(?![\\p{L}\\d'’])`, 'u'), readings] as const,
);

const ADVANTAGE = /(?:with +)?(?<![\p{L}'’-])(?:(dis)(?:adv(?:antage)?)?|adv(?:antage)?)(?![\p{L}'’-])/u;
const SCALING = /^ *(?:(half|halved)|doubled?)(?= *$)|(?<![\p{L}\d])x *(\d+)(?![\p{L}\d])/u;
const ARITHMETIC = /(?<![\p{L}\d])(?:\d*d(?:\d+|%|f\b)|\d+[wtkкд]\d+)|(?:[+*]| [-/]|\b(?:plus|minus|times)) *[\d@]/u;

/** Words that ask for a different roll, which a label would silently ignore. `label` is the unread text that would be one. */
export function notationInLabel(reader: SumReader, sum: Span, label: string): Mistake | undefined {
  const spanOf = ({ index, 0: text }: RegExpExecArray) => ({
    at: reader.at + index + text.length - text.trimStart().length,
    end: reader.at + index + text.length,
  });
  const onlyLabel = (span: Span, guesses: string[]) =>
    mistake(span, `“${typedAt(reader, span)}” would only be a label, and would not change the roll.`, [
      ...guesses,
      restAsLabel(reader),
    ]);
  /** The text without the label's words, and with something else in an earlier place. */
  const moved = ({ at, end }: Span, place: Span, text: string) => {
    const from = reader.typed.slice(0, at).trimEnd().length;
    return rewritten({ ...reader, typed: rewritten(reader, { at: from, end }, '') }, place, text);
  };
  const behind = ({ end }: Span) => ({ at: end, end });

  const advantage = ADVANTAGE.exec(label);
  if (advantage) {
    const die = reader.groups.find(({ dice }) => dice.count === 1 && dice.sides === 20);
    const span = spanOf(advantage);
    return onlyLabel(span, die ? [moved(span, die, advantage[1] ? '2d20kl1' : '2d20kh1')] : []);
  }
  const group = reader.groups.at(-1);
  for (const [pattern, readingsOf] of PATTERNS) {
    const match = pattern.exec(label);
    const readings = match && group && readingsOf(match.slice(1), group.dice);
    if (!readings) continue;
    const span = spanOf(match);
    return onlyLabel(
      span,
      readings.map(({ modifier, after = '' }) => moved(span, behind(modifier ? group : sum), modifier ?? after)),
    );
  }
  const scaling = SCALING.exec(label);
  if (scaling) {
    const span = spanOf(scaling);
    return onlyLabel(span, [moved(span, sum, `(${typedAt(reader, sum)})${scaling[1] ? '/' : '*'}${scaling[2] ?? 2}`)]);
  }
  const arithmetic = ARITHMETIC.exec(label);
  if (!arithmetic) return undefined;
  const words = peek(reader, /^\p{L}[\p{L} ]*?(?= *[-+*/])/u);
  const tagged = words && rewritten(reader, { at: reader.at, end: words.end }, `[${typedAt(reader, words)}]`);
  return onlyLabel(spanOf(arithmetic), tagged ? [tagged] : []);
}
