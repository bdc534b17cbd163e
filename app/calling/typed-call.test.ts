import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scriptedTable } from '../../packages/table/src/testing';
import { callOf } from './draft';
import { readCall } from './typed-call';

function tableAt(preset, extras = ['Guard', 'Guard 2', 'Zoë', 'The Assassin', 'Silent Bob']) {
  const game = scriptedTable(preset);
  const [thief, other] = game.table.ruleset.readyMade;
  game.join('Ann').takeReadyMade({ readyMade: thief.id });
  game.join('Bo').takeReadyMade({ readyMade: other.id });
  for (const name of extras) game.gm.createCharacter({ name });
  return game.gm.view();
}

const [diceless, dice] = [tableAt('diceless'), tableAt('2d6')];

/** What a line is read as, in a form that is quick to compare: `Wren | Sneak | 7 | hidden | the ledge`. */
function reading(view, line) {
  const read = readCall(view, line);
  if ('mistake' in read) return read.mistake;
  const { characters, stat, difficulty, word, bonus, secrecy, reason } = read.draft;
  return [
    characters?.map((id) => view.characters[id].name).join(' + ') ?? 'party',
    stat && Object.values(stat)[0],
    difficulty ?? word,
    bonus && `bonus ${bonus}`,
    secrecy,
    reason,
    read.doubt && `asks about ${read.doubt}`,
  ]
    .filter(Boolean)
    .join(' | ');
}

describe('a typed call', () => {
  test.each([
    ['thief lockpicking 7', 'Wren | Lockpicking | 7'],
    ['  WREN   lock vs 7+ ', 'Wren | Lockpicking | 7'],
    ['lockpicking ann 7', 'Wren | Lockpicking | 7'],
    ['lockpicking 7 wren', 'Wren | Lockpicking | 7'],
    ['lockpicking 7 wren vault door', 'Wren | Lockpicking | 7 | vault door'],
    ['the thief rolls lockpicking against 7', 'Wren | Lockpicking | 7'],
    ['sneak check, dc7, for wren', 'Wren | Sneak | 7'],
    ['wren-sneak-7-hidden', 'Wren | Sneak | 7 | hidden'],
    ['ｗｒｅｎ　ｓｎｅａｋ　７，ｈｉｄｄｅｎ', 'Wren | Sneak | 7 | hidden'],
    ['ann, bran dex 4 hidden Mind the Gap', 'Wren + Brannoch | dexterity | 4 | hidden | Mind the Gap'],
    ['all first aid 3', 'party | First Aid | 3'],
    ['party and guard scan 3', 'Wren + Brannoch + Guard | Scan | 3'],
    ['wren "first aid" 3', 'Wren | First Aid | 3'],
    ['wren dagger 2', 'Wren | Weapons: Dagger | 2'],
    ['wren weapons: dagger 2', 'Wren | Weapons: Dagger | 2'],
    ['guard scan 2', 'Guard | Scan | 2'],
    ['guard 2 scan 2', 'Guard 2 | Scan | 2'],
    ['guard, 2, scan', 'Guard | Scan | 2'],
    ['zoe sneak 8', 'Zoë | Sneak | 8'],
    ['silent listen 3', 'party | Listen | 3 | silent'],
    ['listen 3 silent: the assassin', 'party | Listen | 3 | silent | the assassin'],
    ['listen 3 silent: wren is followed', 'party | Listen | 3 | silent | wren is followed'],
    ['wren, sneak, 7, hidden, the ledge', 'Wren | Sneak | 7 | hidden | the ledge'],
    ['wren sneak 7 (hidden)', 'Wren | Sneak | 7 | hidden'],
    ['wren sneak 7 "hidden"', 'Wren | Sneak | 7 | hidden'],
    ['wren sneak 7 the ledge hidden', 'Wren | Sneak | 7 | hidden | the ledge'],
    ['wren sneak 7, the ledge, blind, at night', 'Wren | Sneak | 7 | blind | the ledge, at night'],
    ['wren scan 3 hidden: the secret door', 'Wren | Scan | 3 | hidden | the secret door'],
    ['the ledge wren sneak 7', 'Wren | Sneak | 7 | the ledge'],
    ['silent bob sneak 7', 'Silent Bob | Sneak | 7'],
    ['wren hide 5', 'Wren | Hide | 5'],
    ['sneak past the guard 7', 'party | Sneak | 7 | past the guard'],
    ['listen 3 guard is asleep', 'party | Listen | 3 | guard is asleep'],
    ['listen 3 an owl, or is it?', 'party | Listen | 3 | an owl, or is it?'],
    ['listen 3 all is well', 'party | Listen | 3 | all is well'],
    ['listen 3 the thing behind wren', 'party | Listen | 3 | the thing behind wren'],
    ['wren sneak 7 - 2 guards (asleep)', 'Wren | Sneak | 7 | 2 guards (asleep)'],
    ['wren lock 7 open the door', 'Wren | Lockpicking | 7 | open the door'],
    ['wren str 7 force the door open', 'Wren | strength | 7 | force the door open'],
  ])('%j is %s', (line, read) => {
    expect(reading(diceless, line)).toBe(read);
  });

  test.each([
    ['wren hard stealth', 'Wren | Stealth | Hard'],
    ['very hard wren agility', 'Wren | agility | Very hard'],
    ['wren stealth 8 +2', 'Wren | Stealth | 8 | bonus 2'],
    ['wren stealth 8+ −1 mud', 'Wren | Stealth | 8 | bonus -1 | mud'],
    ['wren stealth+2', 'Wren | Stealth | bonus 2'],
    ['guard +2 body', 'Guard | body | bonus 2'],
    ['wren stealth penalty 1', 'Wren | Stealth | bonus -1'],
    ['wren stealth hidden the guard', 'Wren | Stealth | hidden | the guard'],
    ['wren stealth 8 guard', 'Wren | Stealth | 8 | guard'],
    ['wren stealth 2nd floor', 'Wren | Stealth | 2nd floor'],
    ['wren stealth vs guard 9', 'Wren | Stealth | 9 | vs guard'],
    ['wren 8 in the dark', 'Wren | 8 | in the dark'],
  ])('with dice, %j is %s', (line, read) => {
    expect(reading(dice, line)).toBe(read);
  });

  test.each([
    ['wren juggling 2', 'No character, stat or difficulty is called “juggling”.'],
    ['zed, stealth, 8', 'No character, stat or difficulty is called “zed”.'],
    ['stealth zed 8', 'No character, stat or difficulty is called “zed”.'],
    ['stealth 8 wern', 'No character, stat or difficulty is called “wern”. Did you mean Wren?'],
    ['wren 8 stelth', 'No character, stat or difficulty is called “stelth”. Did you mean Stealth?'],
    ['wren stealth 8 2', '“2” is one number too many. A bonus has a sign, as in +2.'],
    ['wren stealth 0', 'A difficulty is a whole number from 1 to 999.'],
    ['wren stealth 8 +1.5', 'A bonus or penalty is a whole number up to 999.'],
    ['hidden', 'Name a stat or a difficulty.'],
    ['a '.repeat(501), 'A typed call can be at most 1000 characters long.'],
  ])('a mistake is named (%#)', (line, mistake) => {
    expect(reading(dice, line)).toBe(mistake);
  });

  test('a name as it is spelt wins, and one that fits two is asked about', () => {
    const view = tableAt('diceless', ['Zoë', 'Zoe']);
    expect(['zoe scan 2', 'ZOË scan 2', 'zo scan 2', 'wren di 2'].map((line) => reading(view, line))).toEqual([
      'Zoe | Scan | 2',
      'Zoë | Scan | 2',
      '“zo” could be Zoë or Zoe.',
      '“di” could be Diplomacy or Disguise.',
    ]);
  });

  test('a word sets the difficulty for that character, and without one the default holds', () => {
    const difficultyOf = (line) => callOf(dice, readCall(dice, line).draft).difficulty;
    expect(['wren agility very hard', 'wren lockpicking easy', 'wren stealth'].map(difficultyOf)).toEqual([13, 8, 8]);
  });
});

const seeded = { seed: Number(process.env.SEED ?? 12), numRuns: 1000 };
const maybe = (...choices) => fc.constantFrom(undefined, ...choices);
const inAnyOrder = (parts) => fc.shuffledSubarray(parts, { minLength: parts.length });

/** The parts in some order, each in some letter case or brackets, with some punctuation between them. */
const written = (parts, between) =>
  inAnyOrder(parts).chain((ordered) =>
    fc
      .tuple(...ordered.map(() => fc.tuple(fc.constantFrom('%', '%', '%', '(%)', '[%]'), fc.constantFrom(...between))))
      .map((dress) => ordered.map((part, at) => (at > 0 ? dress[at][1] : '') + dress[at][0].replace('%', part)))
      .map((pieces) => pieces.join('')),
  );

const PUNCTUATION = [', ', ',', '; ', ': ', ' - ', ' — ', ' / ', ' | ', '. '];

describe('generated calls', () => {
  const calls = fc.record({
    who: fc.constantFrom(['', 'party'], ['Wren', 'Wren'], ['thief', 'Wren'], ['ann and BO', 'Wren + Brannoch']),
    stat: fc.constantFrom(['stealth', 'Stealth'], ['lockp', 'Lockpicking'], ['AGI', 'agility'], ['Mind', 'mind']),
    difficulty: maybe(['7', 7], ['vs 12', 12], ['9+', 9], ['hard', 'Hard'], ['Very easy', 'Very easy']),
    bonus: maybe(['+2', 'bonus 2'], ['−1', 'bonus -1'], ['penalty 3', 'bonus -3']),
    secrecy: maybe(['hidden', 'hidden'], ['BLIND', 'blind'], ['Silent', 'silent']),
  });
  const reasons = fc.constantFrom('the ledge', 'past the guard', 'a rusty lock, at night', 'to cross 2 roofs');

  function readBack(lines) {
    fc.assert(
      fc.property(lines, ({ line, meant }) => void expect(reading(dice, line), line).toBe(meant)),
      seeded,
    );
  }
  const side = (call, index) =>
    Object.values(call)
      .map((part) => part?.[index])
      .filter(Boolean);
  const meaning = (call, ...reason) => [...side(call, 1), ...reason].join(' | ');

  test('read back in any order and punctuation', () => {
    const between = [' ', '  ', ...PUNCTUATION];
    readBack(calls.chain((call) => written(side(call, 0), between).map((line) => ({ line, meant: meaning(call) }))));
  });

  test('read back with a reason at the end', () => {
    readBack(
      fc.tuple(calls, reasons, fc.constantFrom(' ', ...PUNCTUATION)).chain(([call, reason, before]) =>
        written(side(call, 0), [' ', ...PUNCTUATION]).map((line) => ({
          line: line + before + reason,
          meant: meaning(call, reason),
        })),
      ),
    );
  });

  test('read back with a reason anywhere, when it is set apart', () => {
    readBack(
      fc
        .tuple(calls, reasons, fc.constantFrom('%', '"%"', '“%”'))
        .chain(([call, reason, quotes]) =>
          inAnyOrder([...side(call, 0), quotes.replace('%', reason)]).chain((parts) =>
            fc
              .constantFrom(...PUNCTUATION)
              .map((between) => ({ line: parts.join(between), meant: meaning(call, reason) })),
          ),
        ),
    );
  });

  test('a line that hints at secrecy is never open without a question', () => {
    const hints = fc.constantFrom(
      ...'hidden blind silent HIDDEN! #blind --silent hiden hidn hiddne slient silnet silently blnd sil'.split(' '),
      ...'secret secretly sercet private privately concealed unseen quietly h 🤫 whispered hid gm-only'.split(' '),
      ...['in secret', 'not open, hidden', '"it is hidden"', 'the silent one', 'ｓｉｌｅｎｔ', 'hid\u00adden'],
    );
    const others = fc.subarray(['wren', 'stealth', '8', '+1', 'open', 'the ledge', 'guard', 'keep it', '"', 'vs']);
    const seen = { secret: 0, asked: 0, refused: 0 };
    fc.assert(
      fc.property(
        fc.tuple(hints, others).chain(([hint, parts]) => written([hint, ...parts], [' ', ' ', '-', ...PUNCTUATION])),
        (line) => {
          const { mistake, doubt, draft } = readCall(dice, line);
          if (!mistake && !doubt) expect(['hidden', 'blind', 'silent'], line).toContain(draft.secrecy);
          seen[mistake ? 'refused' : doubt ? 'asked' : 'secret']++;
        },
      ),
      seeded,
    );
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
  });
});

test.each([
  ['wren scan 3 the hidden door', 'Wren | Scan | 3 | the hidden door | asks about hidden'],
  ['wren sneak 7 hiden', 'Wren | Sneak | 7 | hiden | asks about hiden'],
  ['secretly wren sneak 7', 'Wren | Sneak | 7 | secretly | asks about secretly'],
  ['wren sneak 7 hidden silent', 'Wren | Sneak | 7 | silent | asks about silent'],
  ['wren sneak 7 hidden, the ledge, silent', 'Wren | Sneak | 7 | silent | the ledge | asks about silent'],
])('%j waits to be told who sees it', (line, read) => {
  expect(reading(diceless, line)).toBe(read);
});

test.each([
  ['fudge', 'deft vs -1', 'party | deft | -1'],
  ['fudge', 'deft tough -1', 'party | deft | Tough | bonus -1'],
  ['fudge', 'deft vs -3', 'A difficulty is a whole number from -2 to 999.'],
  ['pool', 'creep +1', 'party | creep | bonus 1'],
  ['pool', 'creep 7', 'This game has no difficulties. A bonus has a sign, as in +2.'],
])('at %s, “%s” is read by that game’s difficulties', (preset, line, read) => {
  expect(reading(tableAt(preset), line)).toBe(read);
});
