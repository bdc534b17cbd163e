import { z } from 'zod';
import { limits } from '../limits';
import { isRefused, refuse, type Refused } from '../refusal';
import { buildOf, sheetFrom } from '../sheet';
import { attributeNamed } from '../stats';
import { nameKey, quoted } from '../text';
import { asTyped, isObject, type IsAttribute } from './as-typed';
import { keyedBy, nameSchema, purseSchema, scoreSchema, slugSchema, text, whole } from './fields';
import { readJsonFile } from './json-file';
import { parse } from './parse';
import { rulesetSchema, type Ruleset } from './ruleset';
import { buildSchema, conditionsSchema, type Sheet } from './sheet';

const VERSION = 1;

const envelopeSchema = z.object({ format: z.string().optional(), version: whole(1, 1_000_000).optional() });
const envelope = (kind: string) => ({ format: `plotpoint-${kind}`, version: VERSION });

function open<Schema extends z.ZodType>(
  kind: 'character' | 'ruleset',
  schema: Schema,
  json: unknown,
  isAttribute: IsAttribute,
) {
  const header = parse(envelopeSchema, asTyped(envelopeSchema, json), `${kind} file`);
  if (isRefused(header)) return header;
  const { format } = envelope(kind);
  if (header.format?.trim().toLowerCase() !== format) {
    const found = header.format === undefined ? 'it has no format' : `its format is ${quoted(header.format)}`;
    return refuse(
      'invalid',
      `This is not a Plotpoint ${kind} file: ${found}, where “${format}” should be.`,
      'wrong-format',
    );
  }
  if ((header.version ?? VERSION) > VERSION) {
    const versions = `version ${header.version ?? VERSION}, and this Plotpoint reads up to version ${VERSION}`;
    return refuse('invalid', `This ${kind} file has ${versions}. Upgrade Plotpoint to open it.`, 'newer-version');
  }
  return parse(schema, asTyped(schema, json, isAttribute), `${kind} file`);
}

const attributeIdsSchema = z.object({ attributes: z.array(z.object({ id: z.string() })) });

function openRuleset(json: unknown) {
  const { data } = attributeIdsSchema.safeParse(asTyped(attributeIdsSchema, json));
  const ids = new Set(data?.attributes.map(({ id }) => nameKey(id)));
  return open('ruleset', rulesetSchema, json, (key) => ids.has(nameKey(key)));
}

export const rulesetFile = (ruleset: Ruleset) => ({ ...envelope('ruleset'), ...ruleset });

/** A whole ruleset from a program, with or without the envelope of a file. */
export const rulesetFrom = (json: unknown): Ruleset | Refused =>
  openRuleset(isObject(json) ? { ...envelope('ruleset'), ...json } : json);

export function readRulesetFile(bytes: Uint8Array): Ruleset | Refused {
  const file = readJsonFile(bytes);
  return isRefused(file) ? file : openRuleset(file.json);
}

export function rulesetJsonSchema(): object {
  const { format, version } = envelope('ruleset');
  const file = z.object({ format: z.literal(format), version: z.literal(version), ...rulesetSchema.shape });
  return z.toJSONSchema(file.meta({ title: 'Plotpoint ruleset' }), { io: 'input' });
}

const characterFileSchema = z.object({
  game: nameSchema.optional(),
  name: nameSchema,
  points: purseSchema.default(0),
  ...buildSchema.shape,
  /** Scores in attributes that a change of rules took off the sheet. */
  formerAttributes: keyedBy(slugSchema, scoreSchema).optional(),
  wounds: scoreSchema.default(0),
  conditions: conditionsSchema.default([]),
  gear: text(limits.noteLength).default(''),
  description: text(limits.noteLength).default(''),
  notes: text(limits.noteLength).optional(),
});

/** What travels with a character from one table to another. */
export interface PortableCharacter {
  name: string;
  points: number;
  sheet: Sheet;
  wounds: number;
  conditions: string[];
  gear: string;
  description: string;
  notes?: string;
}

export function characterFile(ruleset: Ruleset, character: PortableCharacter) {
  const { name, points, sheet, wounds, conditions, gear, description, notes } = character;
  const former = Object.entries(sheet.attributes).filter(([id]) => !ruleset.attributes.some((kept) => kept.id === id));
  return {
    ...envelope('character'),
    game: ruleset.name,
    name,
    points,
    ...buildOf(ruleset, sheet),
    ...(former.length > 0 && { formerAttributes: Object.fromEntries(former) }),
    wounds,
    conditions,
    gear,
    description,
    ...(notes && { notes }),
  };
}

export function readCharacterFile(ruleset: Ruleset, bytes: Uint8Array): PortableCharacter | Refused {
  const read = readJsonFile(bytes);
  if (isRefused(read)) return read;
  const file = open('character', characterFileSchema, read.json, (key) => Boolean(attributeNamed(ruleset, key)));
  if (isRefused(file)) return file;

  const { game, people, attributes, skills, formerAttributes, ...rest } = file;
  const sheet = sheetFrom(ruleset, { people, attributes, skills }, 'keep');
  if (isRefused(sheet)) {
    const foreign = game !== undefined && game !== ruleset.name;
    const games = foreign ? `This sheet is for another game, ${game}, and the table plays ${ruleset.name}. ` : '';
    return refuse(sheet.refusal.code, games + sheet.refusal.message, sheet.refusal.reason);
  }
  // A former score counts again where this table has the attribute, unless the file gives a current one.
  const given = new Set(Object.keys(attributes ?? {}).map((name) => attributeNamed(ruleset, name)?.id));
  const former = Object.entries(formerAttributes ?? {}).filter(([id]) => !given.has(id));
  return { ...rest, sheet: { ...sheet, attributes: { ...sheet.attributes, ...Object.fromEntries(former) } } };
}
