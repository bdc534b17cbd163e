import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import texts from '../fixtures/text.json';
import { presetById, presets } from '../presets';
import { refit } from '../refit';
import { accepted, builds, diceless, houseRules, sheetOf, twoDice } from '../testing/games';
import {
  characterFile,
  readCharacterFile,
  readRulesetFile,
  rulesetFile,
  rulesetFrom,
  rulesetJsonSchema,
} from './files';

const wren = {
  name: 'Zoë’s Wren',
  points: 7,
  sheet: sheetOf(diceless, diceless.readyMade[0]),
  wounds: 1,
  conditions: ['Soaked'],
  gear: 'Rope\nPicks, €3',
  description: 'Quiet.',
  notes: 'Owes Bo.',
};
const file = characterFile(diceless, wren);
const saved = (json) => Buffer.from(JSON.stringify(json, null, 2));

/** Rewrites JSON from the leaves up. */
const rewritten = (json, change) => JSON.parse(JSON.stringify(json), (key, value) => change(value, key));
const everyObject = (json, change) =>
  rewritten(json, (value) =>
    value?.constructor === Object ? Object.fromEntries(change(Object.entries(value))) : value,
  );

const asPeopleSave = Object.entries({
  'a BOM': (json) => Buffer.from(`\uFEFF${saved(json)}`),
  'UTF-16': (json) => Buffer.from(`\uFEFF${saved(json)}`, 'utf16le'),
  'big-endian UTF-16 with no BOM': (json) => Buffer.from(String(saved(json)), 'utf16le').swap16(),
  CRLF: (json) => Buffer.from(String(saved(json)).replaceAll('\n', '\r\n')),
  'keys in another order': (json) => saved(everyObject(json, (fields) => fields.reverse())),
  'keys in capitals': (json) =>
    saved(everyObject(json, (fields) => fields.map(([key, value]) => [key.toUpperCase(), value]))),
  'a remark in every object': (json) => saved(everyObject(json, (fields) => [...fields, ['_comment', 'mine']])),
  'remarks under keys in capitals': (json) =>
    saved(everyObject(json, (fields) => [...fields.map(([key, value]) => [key.toUpperCase(), value]), ['//', 'mine']])),
  'numbers as text': (json) => saved(rewritten(json, (value) => (typeof value === 'number' ? `${value}` : value))),
  'numbers with signs': (json) => saved(rewritten(json, (value) => (typeof value === 'number' ? `+${value}` : value))),
});

describe('a character file', () => {
  const read = (bytes) => readCharacterFile(diceless, bytes);

  test('gives back any character of any game', () => {
    const characters = fc
      .constantFrom(...presets)
      .chain((ruleset) => fc.tuple(fc.constant(ruleset), builds(ruleset), fc.constantFrom(...texts)));
    fc.assert(
      fc.property(characters, ([ruleset, build, text]) => {
        const character = { ...wren, name: text, notes: text, conditions: [text], sheet: sheetOf(ruleset, build) };
        expect(readCharacterFile(ruleset, saved(characterFile(ruleset, character)))).toEqual(character);
      }),
      { seed: 5 },
    );
  });

  test('keeps what a change of rules left on the sheet', () => {
    const character = { ...wren, sheet: refit(diceless, twoDice, wren.sheet) };
    expect(readCharacterFile(twoDice, saved(characterFile(twoDice, character)))).toEqual(character);
  });

  test('keeps a skill whose name would pass the limit under its group’s new name', () => {
    const rules = houseRules(diceless, ({ categories }) => (categories[1].groups[1].name = 'W'.repeat(40)));
    const name = `Weapons: ${'x'.repeat(70)}`;
    const sheet = refit(diceless, rules, sheetOf(diceless, { skills: [{ name, level: 2 }] }));
    const again = readCharacterFile(rules, saved(characterFile(rules, { ...wren, sheet })));
    expect(again.sheet.skills).toContainEqual({ name, category: 'combat', level: 2 });
  });

  test('does not let a former attribute overrule a current one', () => {
    expect(read(saved({ ...file, formerAttributes: { dexterity: 9 } }))).toEqual(wren);
  });

  test.each(asPeopleSave)('is the same with %s', (_, save) => {
    expect(read(save(file))).toEqual(wren);
  });

  test('takes a null for empty text or an empty list', () => {
    const nulls = { gear: null, notes: null, conditions: null };
    expect(read(saved({ ...file, ...nulls }))).toEqual({ ...wren, gear: '', notes: undefined, conditions: [] });
  });

  test('carries a portrait for as long as the file can be imported again', () => {
    const withPortrait = (bytes) => characterFile(diceless, { ...wren, portraitBase64: btoa('x'.repeat(bytes)) });
    expect(atob(read(saved(withPortrait(750_000))).portraitBase64)).toHaveLength(750_000);
    expect(withPortrait(790_000)).toEqual({ ...file, portraitLeftOut: true });
  });

  test('matches names in another letter case', () => {
    const shouted = rewritten(file, (value, key) =>
      ['people', 'category', 'format'].includes(key) || value === 'Sneak' ? value.toUpperCase() : value,
    );
    expect(read(saved(shouted))).toEqual(wren);
  });

  test('needs only a format and a name', () => {
    expect(read(saved({ format: 'plotpoint-character', name: 'Bo' }))).toMatchObject({
      points: 0,
      sheet: sheetOf(diceless),
    });
  });

  const changed = (fields) => saved({ ...file, ...fields });
  test.each([
    ['The file is empty', Buffer.from(' \n')],
    ['not a Plotpoint character file: it has no format', saved({})],
    ['The character file must be an object', saved([file])],
    ['its format is “plotpoint-ruleset”', saved(rulesetFile(diceless))],
    ['has version 3, and this Plotpoint reads up to version 2', changed({ version: 3 })],
    ['at line 2, column 13, a closing } is missing', Buffer.from('{\n"name": "Bo"')],
    ['at line 1, column 14, “points” is given twice', Buffer.from('{"points": 1,"points": 2}')],
    ['at line 2, column 1, the last item has a comma after it', Buffer.from('{"name": "Bo",\n}')],
    ['nested too deeply', Buffer.from('['.repeat(100_000))],
    ['over the limit of 1 MB', changed({ padding: 'x'.repeat(1024 * 1024) })],
    [
      'another game, 2d6, and the table plays Diceless',
      saved(characterFile(twoDice, { ...wren, sheet: sheetOf(twoDice) })),
    ],
    ['points must be a whole number from 0 to 1,000,000, not “-1”', changed({ points: -1 })],
    ['points must be a whole number from 0 to 1,000,000, not “1,000”', changed({ points: '1,000' })],
    ['points must be a whole number from 0 to 1,000,000, not “a "lot"”', changed({ points: 'a "lot"' })],
    [
      'skills[0].level must be a whole number from -999 to 999, not “2.5”',
      changed({ skills: [{ name: 'Swim', level: 2.5 }] }),
    ],
    ['attributes.luck must be a whole number from -999 to 999, not “high”', changed({ attributes: { luck: 'high' } })],
    ['Luck is −1, and no score in this game goes below 0', changed({ attributes: { luck: -1 } })],
    ['“dexterty” is not an attribute of this game', changed({ attributes: { dexterty: 4 } })],
    ['attributes.__proto__ is a reserved word', changed({ attributes: { ['__proto__']: 4 } })],
    ['points must be a whole number from 0 to 1,000,000, not null', changed({ points: null })],
    ['attributes.luck must be a whole number from -999 to 999, not null', changed({ attributes: { luck: null } })],
    ['portraitBase64 must be a picture in base64', changed({ portraitBase64: 'wren.png' })],
    ['not UTF-8 or UTF-16 text: line 2', Buffer.from('{\n"name": "\xc2\xee\xeb\xff"}', 'latin1')],
    ['not UTF-8 or UTF-16 text: line 1', Buffer.from('{"name": "Zoë"}', 'latin1')],
    // Each skill is faulty too, and so is the key given twice: neither is reached.
    [
      'skills is over the limit of 300',
      Buffer.from(`{"format":"plotpoint-character","name":"","name":"","skills":[${Array(300_000).fill('{}')}]}`),
    ],
    ['name is missing', changed({ name: undefined })],
  ])('is refused: %s', (cause, bytes) => {
    expect(read(bytes).refusal.message).toContain(cause);
  });

  test('is refused wherever it is cut short', () => {
    const whole = saved(file);
    for (let length = 0; length < whole.length; length += 37) {
      expect(read(whole.subarray(0, length)).refusal.code).toBe('invalid');
    }
  });
});

describe('a ruleset file', () => {
  const house = houseRules(diceless, (rules) => {
    rules.name = 'Zoë’s rules';
    rules.readyMade = [];
    rules.peoples.push({ id: 'elf', name: 'Elf', bases: { dexterity: 5 } });
  });

  test.each(presets)('gives back $name', (ruleset) => {
    expect(readRulesetFile(saved(rulesetFile(ruleset)))).toEqual(ruleset);
  });

  test.each(asPeopleSave)('is the same with %s', (_, save) => {
    expect(readRulesetFile(save(rulesetFile(house)))).toEqual(house);
  });

  test('needs no envelope when a program sends it', () => {
    expect(accepted(rulesetFrom(house))).toEqual(house);
  });

  test.each([
    ['attributes[1].name repeats the name “STRENGTH”', ({ attributes }) => (attributes[1].name = 'STRENGTH')],
    ['attributes[1].id repeats the id “strength”', ({ attributes }) => (attributes[1].id = 'strength')],
    ['attributes[0].id is a reserved word', ({ attributes }) => (attributes[0].id = 'constructor')],
    ['attributes[0].minimum is above a base', ({ attributes }) => (attributes[0].minimum = 4)],
    ['categories[0].modifiedBy names “grace”', ({ categories }) => (categories[0].modifiedBy = 'grace')],
    ['peoples[1].bases names “grace”', ({ peoples }) => (peoples[1].bases.grace = 1)],
    ['prices.attributeChart must be total or step, not “sum”', ({ prices }) => (prices.attributeChart = 'sum')],
    ['prices.skillSteps ends below the base of a skill', ({ prices }) => (prices.skillSteps = [1])],
    ['peoples[1].bases.constitution is below the minimum', ({ peoples }) => (peoples[1].bases.constitution = 0)],
    ['spendingCap must be a whole number from 0 to 999, not null', (rules) => (rules.spendingCap = null)],
    ['untrainedFails must be true or false, not null', (rules) => (rules.untrainedFails = null)],
    ['modifier must be an object, not null', (rules) => (rules.modifier = null)],
    ['words.referee must be text, not null', ({ words }) => (words.referee = null)],
    ['dice.sides must be a whole number from 2 to 100', (rules) => (rules.dice = { count: 2, sides: 1 })],
  ])('is refused: %s', (cause, edit) => {
    const broken = structuredClone(rulesetFile(house));
    edit(broken);
    expect(readRulesetFile(saved(broken)).refusal.message).toContain(cause);
  });

  test('has a JSON Schema that names every field', () => {
    const { properties, required } = rulesetJsonSchema();
    expect(Object.keys(properties)).toEqual(expect.arrayContaining(Object.keys(rulesetFile(diceless))));
    expect(required).toEqual(['format', 'version', 'id', 'name', 'attributes', 'categories']);
    expect(properties.peoples.items.properties.bases.additionalProperties).toMatchObject({ type: 'integer' });
  });
});

test('a character keeps its negative scores and its tracks in a file, however they are typed', () => {
  const game = presetById('three-outcomes');
  const tracked = { sheet: sheetOf(game, { attributes: { wits: -2 } }), tracks: { harm: 2 }, trackSizes: { harm: 8 } };
  const exported = characterFile(game, { ...wren, ...tracked });
  const typed = { ...exported, attributes: { Wits: '−2' }, tracks: { Harm: '2' } };
  for (const json of [exported, typed]) expect(readCharacterFile(game, saved(json))).toMatchObject(tracked);
});
