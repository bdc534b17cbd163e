import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRefused } from '../refusal';
import cases from './fixtures/dice.json';
import { distributionOf, parseFormula, plainDice, rollFormula } from './index';
import { formula, refusalOf, smallFormulas } from './testing/formulas';

describe('a formula is read as people type it', () => {
  test.each([
    ...cases.asTyped,
    { typed: '/ROLL d%', means: '1d100' },
    { typed: '4DF + 2', means: '4dF+2' },
    { typed: '２ｄ６＋１', means: '2d6+1' },
    { typed: '(1d6 – 1) × 10 ÷ 3', means: '(1d6-1)*10/3' },
    { typed: '((1d6))+(2*3)--1', means: '1d6+2*3+1' },
    { typed: '1d6-(1d4-1)', means: '1d6-(1d4-1)' },
    { typed: '9+-1d6/2', means: '9+-1d6/2' },
    { typed: '5d10 cs ≥ 8', means: '5d10cs>=8' },
    { typed: '4d6 KH 3 ! ro', means: '4d6ro1!kh3' },
    { typed: '4dFro-1', means: '4dFro=-1' },
    ...['2W6', '2T6', '2k6', '2 w 6', '2Д6'].map((typed) => ({ typed, means: '2d6' })),
    { typed: '1к20', means: '1d20' },
    { typed: 'W20+2W6+1 Schwert', means: '1d20+2d6+1', label: 'Schwert' },
    { typed: '4k6k3', means: '4d6kh3' },
    { typed: 'd66', means: '1d6*10+1d6' },
    { typed: '2*D666 omens', means: '2*(1d6*100+1d6*10+1d6)', label: 'omens' },
    { typed: '1d66', means: '1d66' },
    { typed: '1d10cs>7', means: '1d10cs>7' },
    { typed: '5d10cs>7+1', means: '5d10cs>7+1' },
    { typed: '1d20cs>=20+5', means: '1d20cs>=20+5' },
    ...[
      'room B2',
      'L2 spell',
      'P1',
      'AK47',
      'half orc',
      'exploding barrel',
      'DC 15',
      'best friend',
      'target 2',
      'at 7',
    ].map((label) => ({
      typed: `2d6 ${label}`,
      means: '2d6',
      label,
    })),
    { typed: '1d6!-1', means: '1d6!-1' },
    { typed: '{d8! , D6!} KH + 2 Fighting', means: '{1d8!,1d6!}kh1+2', label: 'Fighting' },
    { typed: '{1d20,10}k', means: '{1d20,10}kh1' },
    { typed: '5d10!!>=9k3', means: '5d10!!>=9kh3' },
    { typed: '1d20<=12', means: '1d20', atMost: 12 },
    { typed: '3d6 ≤ 10 dodge', means: '3d6', atMost: 10, label: 'dodge' },
    { typed: 'd% vs 45 or less', means: '1d100', atMost: 45 },
    { typed: 'd% spot vs 45 or under', means: '1d100', atMost: 45, label: 'spot' },
    { typed: '1d20>=15', means: '1d20', target: 15 },
    { typed: '4dF VS. −1 sneak', means: '4dF', target: -1, label: 'sneak' },
    { typed: '2d6 climb vs 8', means: '2d6', target: 8, label: 'climb' },
    { typed: '2d6 vs the troll', means: '2d6', label: 'vs the troll' },
    { typed: '2d6 # adv vs 8 + 1d4', means: '2d6', label: 'adv vs 8 + 1d4' },
    { typed: '1d20+5[Str]+2[Skill]', means: '1d20+5+2', label: 'Str, Skill' },
    ...['Khan', 'rope', 'dfly', 'd’Artagnan', 'x-ray', 'Zoë — 李 🎲', '(Fire!)', 'advance'].flatMap((label) => [
      { typed: `2d6 ${label}`, means: '2d6', label },
      { typed: `2d6+1 ${label}`, means: '2d6+1', label },
    ]),
  ])('$typed', ({ typed, means, label, target, atMost }) => {
    const read = formula(typed);
    expect([read.text, read.label, read.target, read.atMost]).toEqual([means, label, target, atMost]);
  });

  test('a label after # is kept exactly, whatever it holds', () => {
    const labels = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 40 }).filter((text) => text === text.trim());
    fc.assert(
      fc.property(labels, (label) => void expect(formula(`2D6 # ${label}`).label).toBe(label)),
      { seed: 1 },
    );
  });
});

describe('a formula can name the roller’s stats', () => {
  const named = { dex: ['Dexterity', 4], luck: ['Luck', -1], first: ['First', 9], 'first aid': ['First Aid', 2] };
  const stats = new Map(Object.entries(named).map(([key, [name, value]]) => [key, { name, value }]));

  test.each([
    ['2d6+@dex', { text: '2d6+4', stats: ['Dexterity'] }],
    ['2d6 + DEX vs 8 dodge', { text: '2d6+4', target: 8, label: 'dodge' }],
    ['2d6+first aid-@Luck bandage', { text: '2d6+2+1', stats: ['First Aid', 'Luck'], label: 'bandage' }],
    ['1d20<=dex', { text: '1d20', atMost: 4, stats: ['Dexterity'] }],
    ['1d20 vs @dex or less', { atMost: 4 }],
    ['1d20 vs dex', { text: '1d20', label: 'vs dex' }],
    ['2d6 - dex check', { refusal: { reason: 'bad-formula' } }],
    ['2d6 dodge +@dex', { refusal: { message: expect.stringContaining('would only be a label') } }],
    ['2d6+@dexter', { refusal: { message: '“@dexter” is not on the roller’s sheet.' } }],
  ])('%s', (typed, read) => expect(parseFormula(typed, stats)).toMatchObject(read));
});

describe('a mistake is refused', () => {
  test.each(cases.refused)('$typed: $why', ({ typed }) => {
    expect(refusalOf(typed).refusal.code).toBe(typed === '1000000d6' ? 'too-large' : 'invalid');
  });

  test.each([
    ['2d', '2d', ['2d6', '2d20']],
    ['2d6+', '+', ['2d6']],
    ['(2d6+3', '(', ['(2d6+3)']],
    ['2d6+3)', ')', ['2d6+3']],
    ['2d6[fire', '[fire', ['2d6[fire]']],
    ['1.5d6', '1.5', []],
    ['20', '20', ['1d20']],
    ['2d6 3', '3', ['2d6+3', '2d6*3', '2d6 # 3']],
    ['2d6x2', 'x2', ['2d6!', '2d6*2']],
    ['1d6r1+2 axe', 'r1', ['1d6ro1+2 axe', '1d6rr1+2 axe']],
    ['4d6d1', 'd1', ['4d6dl1', '4d6+d1']],
    ['5d10>7', '>7', ['5d10cs>=7', '5d10cs>=8', '5d10 vs 7', '5d10 vs 8']],
    ['5d10>=8', '>=8', ['5d10cs>=8', '5d10 vs 8']],
    ['1d20 adv', 'adv', ['2d20kh1', '1d20 # adv']],
    ['d20+5 with Disadvantage', 'with Disadvantage', ['2d20kl1+5', 'd20+5 # with Disadvantage']],
    ['4d6 drop lowest', 'drop lowest', ['4d6dl1', '4d6 # drop lowest']],
    ['1d8 fire + 2d6', '+ 2', ['1d8[fire] + 2d6', '1d8 # fire + 2d6']],
    ['2d20+5 kh1', 'kh1', ['2d20+5 # kh1']],
    ['6d10 t7', 't7', ['6d10cs>=7', '6d10 vs 7', '6d10 # t7']],
    ['6d10t7', 't7', ['6d10cs>=7', '6d10 vs 7', '6d10 # t7']],
    ['2d6+1t7', 't7', ['2d6cs>=7+1', '2d6+1 vs 7', '2d6+1 # t7']],
    ['6d10 difficulty 7', 'difficulty 7', ['6d10cs>=7', '6d10 vs 7', '6d10 # difficulty 7']],
    ['2d6 climb >= 8', '>= 8', ['2d6cs>=8 climb', '2d6 vs 8 climb', '2d6 # climb >= 8']],
    ['3d6 e6', 'e6', ['3d6!>=6', '3d6 # e6']],
    ['3d6+1 ie6 axe', 'ie6', ['3d6!>=6+1 axe', '3d6+1 # ie6 axe']],
    ['3d6 exploding', 'exploding', ['3d6!', '3d6 # exploding']],
    ['2d6 reroll 1s', 'reroll 1s', ['2d6ro1', '2d6rr1', '2d6 # reroll 1s']],
    ['4d6 stats kh3', 'kh3', ['4d6kh3 stats', '4d6 # stats kh3']],
    ['4d6 keep 3', 'keep 3', ['4d6kh3', '4d6 # keep 3']],
    ['4d6 b3', 'b3', ['4d6kh3', '4d6 # b3']],
    ['2d20 lowest', 'lowest', ['2d20kl1', '2d20 # lowest']],
    ['2d6 min2', 'min2', ['2d6', '2d6 # min2']],
    ['6d10cs>=8 f1', 'f1', ['6d10cs>=8', '6d10cs>=8 # f1']],
    ['8d6 halved', 'halved', ['(8d6)/2', '8d6 # halved']],
    ['1d8+2 crit x3', 'x3', ['(1d8+2)*3 crit', '1d8+2 # crit x3']],
    ['1d20<12', '<12', ['1d20cs<12', '1d20 vs 12 or less', '1d20 vs 11 or less']],
    ['5d10<=3', '<=3', ['5d10cs<=3', '5d10 vs 3 or less']],
    ['1d20 climb <= 12', '<= 12', ['1d20 vs 12 or less climb', '1d20 # climb <= 12']],
    ['{4d6}kh3', '{4d6}kh3', ['4d6kh3']],
    ['{1d8,1d6', '{', ['{1d8,1d6}']],
    ['{1d8,1d6}dl2', '{1d8,1d6}dl2', []],
    ['2d6+@dex', '@dex', []],
    ['1d20cs>19+5', 'cs>19', ['1d20+5', '1d20cs>=20+5']],
    ['1d20cs>19cf<2+5', 'cs>19cf<2', ['1d20+5', '1d20cs>=20+5']],
    ['2d20kh1cs20', 'cs20', ['2d20kh1', '2d20kh1cs>=20']],
    ['1d12cs>11+3', 'cs>11', ['1d12+3', '1d12cs>=12+3']],
    ['5k3', '5k3', ['5d3', '5d10!kh3']],
    ['d88', 'd88', ['(1d8*10+1d8)', '1d88']],
    ['d66!', 'd66', ['1d66!']],
    ['1d6!!!', '!', ['1d6!!']],
    ['2d6 vs 8+1', '+', ['2d6 vs 8 # +1']],
    ['2d6dl2', '2d6dl2', []],
    ['1+1d2rr1!', '1d2rr1!', []],
    ['1d6/(1d4-1)', '(1d4-1)', []],
    ['6/4dF', '4dF', []],
  ])('%s, at “%s”', (typed, place, offered) => {
    const { at, length, suggestions, refusal } = refusalOf(typed);
    expect([typed.slice(at, at + length), suggestions]).toEqual([place, offered]);
    for (const suggestion of offered) expect(refusal.message).toContain(suggestion);
  });

  test.each([
    ['500d6', '501d6', '500 dice'],
    ['250d6+250d8', '250d6+251d8', '500 dice'],
    ['250d2!', '251d2!', '500 dice'],
    ['1d1000', '1d1001', '1,000 sides'],
    [`1d6 ${'👩‍👩‍👧'.repeat(196)}`, `1d6 ${'a'.repeat(197)}`, '200 characters'],
    [`d6${'+d6'.repeat(49)}`, `d6${'+d6'.repeat(50)}`, '200 characters'],
    ['1d1*9007199254740991', '1d2*9007199254740991', 'too large'],
    ['1d6 vs 99', `1d6 vs ${'9'.repeat(20)}`, 'too large'],
  ])('at a limit and not before (%#)', (within, past, named) => {
    expect(isRefused(parseFormula(within))).toBe(false);
    expect(refusalOf(past).refusal).toMatchObject({ code: 'too-large', message: expect.stringContaining(named) });
  });
});

test('d66 gives each pair of faces alike', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  expect(distributionOf(formula('d66')).outcomes.filter(({ chance }) => chance > 0)).toEqual(
    faces.flatMap((tens) => faces.map((units) => ({ total: tens * 10 + units, chance: expect.closeTo(1 / 36) }))),
  );
});

test('only one unmodified group, give or take constants, is plain', () => {
  for (const typed of ['2d6', '2d6-1', '3+2d6[luck] vs 8', '2d6+2*3']) {
    expect(plainDice(formula(typed))).toEqual({ count: 2, sides: 6 });
  }
  for (const typed of ['9-2d6', '-2d6', '2d6*1', '1d6+1d6', '2d6-1d4', '2d6!', '3d6kh2', '2d6ro1', '2d6cs6', '2dF']) {
    expect(plainDice(formula(typed))).toBeUndefined();
  }
});

test('any text gives a formula that parses to itself and rolls, or a refusal that points into the text', () => {
  const pieces =
    'd 2d6 d20 dF d% 0 1 7 500 99999999999 + - * / ( ) [ ] { } , @ ! k kl dh ro rr cs > <= = vs # x r adv t7 e W d66 . é 🎲';
  const soup = fc.array(fc.constantFrom(' ', ...pieces.split(' ')), { maxLength: 8 }).map((parts) => parts.join(''));
  const texts = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 300 }),
    soup,
    smallFormulas,
    fc.tuple(smallFormulas, soup).map((parts) => parts.join('')),
  );
  const seen = { read: 0, refused: 0 };
  fc.assert(
    fc.property(texts, fc.nat(), (typed, luck) => {
      const parsed = parseFormula(typed);
      if (isRefused(parsed)) {
        seen.refused++;
        expect(Math.min(parsed.at, parsed.length, typed.length - parsed.at - parsed.length)).toBeGreaterThanOrEqual(0);
        return;
      }
      seen.read++;
      const again = formula(parsed.text);
      expect(again.text).toBe(parsed.text);
      const [first, second] = [parsed, again].map((each) => {
        let thrown = luck;
        const roll = rollFormula(each, (sides) => (thrown++ % sides) + 1);
        return isRefused(roll) ? 0 : roll.total;
      });
      expect(second).toBe(first);
      expect(Number.isSafeInteger(first) && !Object.is(first, -0)).toBe(true);
      expect(distributionOf(parsed)?.mean).not.toBeNaN();
    }),
    { seed: 20, numRuns: 5000 },
  );
  expect(Math.min(seen.read, seen.refused)).toBeGreaterThan(500);
});
