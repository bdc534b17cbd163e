import fc from 'fast-check';
import { isRefused } from '../../refusal';
import { parseFormula } from '../parse';

/** Parses a formula that the test expects to be good. */
export function formula(typed: string) {
  const parsed = parseFormula(typed);
  if (isRefused(parsed)) throw new Error(`${typed}: ${parsed.refusal.message}`);
  return parsed;
}

/** Parses a formula that the test expects to be refused. */
export function refusalOf(typed: string) {
  const parsed = parseFormula(typed);
  if (!isRefused(parsed)) throw new Error(`${typed} was read as ${parsed.text}`);
  return parsed;
}

const joined = (...parts: fc.Arbitrary<string | number>[]) => fc.tuple(...parts).map((texts) => texts.join(''));
const maybe = (part: fc.Arbitrary<string>) => fc.oneof(fc.constant(''), part);
const small = (max: number) => fc.integer({ min: 1, max });
const faces = maybe(joined(fc.constantFrom('', '=', '<', '<=', '>', '>='), fc.nat(4)));

export const smallGroups = joined(
  small(3),
  fc.constantFrom('d2', 'd3', 'd4', 'dF'),
  maybe(joined(fc.constantFrom('ro', 'rr'), faces)),
  maybe(joined(fc.constantFrom('!', '!!'), faces)),
  maybe(joined(fc.constantFrom('kh', 'kl', 'dh', 'dl'), small(4))),
  maybe(joined(fc.constant('cs'), faces)),
);

/** Well-formed formulas, of which some are still refused, such as those that never end. */
export const smallFormulas = fc.letrec<{ sum: string }>((tie) => ({
  sum: fc.oneof(
    { maxDepth: 3 },
    smallGroups,
    fc.nat(9).map(String),
    joined(tie('sum'), fc.constantFrom('+', '-', '*', '/', '+-', '*-'), tie('sum')),
    joined(
      fc.constant('{'),
      fc.array(tie('sum'), { minLength: 2, maxLength: 3 }).map(String),
      fc.constantFrom('}', '}kh', '}kl', '}kh2', '}dl', '}dh'),
    ),
    joined(fc.constantFrom('(', '-('), tie('sum'), fc.constant(')')),
  ),
})).sum;
