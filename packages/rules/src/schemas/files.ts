import { z } from 'zod';
import { limits } from '../limits';
import type { Look } from '../look';
import { isRefused, refuse, type Refused } from '../refusal';
import { buildOf, sheetFrom } from '../sheet';
import { attributeNamed } from '../stats';
import { figure, nameKey, quoted } from '../text';
import { trackNamed } from '../tracks';
import { asTyped, isObject, Overlong, type IsAttribute } from './as-typed';
import {
  filledText,
  keyedBy,
  nameSchema,
  purseSchema,
  scoreSchema,
  signedSchema,
  slugSchema,
  text,
  whole,
} from './fields';
import { readJsonFile } from './json-file';
import { parse, placeOf } from './parse';
import { marksSchema } from './play';
import { MOST_ATTRIBUTES, rulesetSchema, type Ruleset } from './ruleset';
import { buildSchema, conditionsSchema, lookSchema, type Sheet } from './sheet';

const versions = { character: 2, ruleset: 2, adventure: 1 };
type Kind = keyof typeof versions;

const envelopeSchema = z.object({ format: z.string().optional(), version: whole(1, 1_000_000).optional() });
export const envelope = (kind: Kind) => ({ format: `plotpoint-${kind}`, version: versions[kind] });

export function open<Schema extends z.ZodType>(
  kind: Kind,
  schema: Schema,
  json: unknown,
  attributesOf: (json: unknown) => IsAttribute,
) {
  const header = parse(envelopeSchema, asTyped(envelopeSchema, json), `${kind} file`);
  if (isRefused(header)) return header;
  const { format, version } = envelope(kind);
  if (header.format?.trim().toLowerCase() !== format) {
    const found = header.format === undefined ? 'it has no format' : `its format is ${quoted(header.format)}`;
    return refuse(
      'invalid',
      `This is not a Plotpoint ${kind} file: ${found}, where “${format}” should be.`,
      'wrong-format',
    );
  }
  if ((header.version ?? version) > version) {
    const both = `version ${header.version ?? version}, and this Plotpoint reads up to version ${version}`;
    return refuse('invalid', `This ${kind} file has ${both}. Upgrade Plotpoint to open it.`, 'newer-version');
  }
  try {
    return parse(schema, asTyped(schema, json, attributesOf(json)), `${kind} file`);
  } catch (error) {
    if (!(error instanceof Overlong)) throw error;
    const { path, limit } = error;
    const message = `In the ${kind} file, ${placeOf(path)} is over the limit of ${figure(limit)}.`;
    return refuse('invalid', message, 'too-big', path);
  }
}

const attributeIdsSchema = z.object({ attributes: z.array(z.object({ id: z.string() })).max(MOST_ATTRIBUTES) });

function attributesIn(json: unknown): IsAttribute {
  const { data } = attributeIdsSchema.safeParse(asTyped(attributeIdsSchema, json));
  const ids = new Set(data?.attributes.map(({ id }) => nameKey(id)));
  return (key) => ids.has(nameKey(key));
}

const openRuleset = (json: unknown) => open('ruleset', rulesetSchema, json, attributesIn);

export const rulesetFile = (ruleset: Ruleset) => ({ ...envelope('ruleset'), ...ruleset });

/** A whole ruleset from a program, with or without the envelope of a file. */
export const rulesetFrom = (json: unknown): Ruleset | Refused =>
  openRuleset(isObject(json) ? { ...envelope('ruleset'), ...json } : json);

export const readRulesetFile = (bytes: Uint8Array): Ruleset | Refused => readJsonFile(bytes, openRuleset);

export function rulesetJsonSchema(): object {
  const { format, version } = envelope('ruleset');
  const file = z.object({ format: z.literal(format), version: whole(1, version), ...rulesetSchema.shape });
  return z.toJSONSchema(file.meta({ title: 'Plotpoint ruleset' }), { io: 'input' });
}

const characterFileSchema = z.object({
  game: nameSchema.optional(),
  name: nameSchema,
  points: purseSchema.default(0),
  ...buildSchema.shape,
  /** Scores in attributes that a change of rules took off the sheet. */
  formerAttributes: keyedBy(slugSchema, signedSchema).optional(),
  wounds: scoreSchema.default(0),
  /** The marks on each track, and the size of any that is not the rules' own. */
  tracks: marksSchema.optional(),
  trackSizes: marksSchema.optional(),
  conditions: conditionsSchema.default([]),
  items: z
    .array(
      z.object({
        name: nameSchema,
        quantity: whole(1, limits.quantity).default(1),
        note: text(limits.reasonLength).optional(),
      }),
    )
    .max(limits.items)
    .optional(),
  formulas: z.array(filledText(limits.formulaLength)).max(limits.savedFormulas).optional(),
  gear: text(limits.noteLength).default(''),
  description: text(limits.noteLength).default(''),
  notes: text(limits.noteLength).optional(),
  look: lookSchema.optional(),
  portraitBase64: z.base64({ error: 'must be a picture in base64' }).optional(),
});

/** What travels with a character from one table to another. */
export interface PortableCharacter {
  name: string;
  points: number;
  sheet: Sheet;
  wounds: number;
  tracks?: Record<string, number>;
  trackSizes?: Record<string, number>;
  conditions: string[];
  items?: { name: string; quantity: number; note?: string }[];
  formulas?: string[];
  gear: string;
  description: string;
  notes?: string;
  look?: Look;
  portraitBase64?: string;
}

const savedBytes = (file: object) => new TextEncoder().encode(`${JSON.stringify(file, null, 2)}\n`).length;

/** A portrait that would take the file past the limit is left out, so that every file can be imported again. */
export function characterFile(ruleset: Ruleset, character: PortableCharacter) {
  const { name, points, sheet, wounds, conditions, items = [], gear, description, notes, portraitBase64 } = character;
  const former = Object.entries(sheet.attributes).filter(([id]) => !ruleset.attributes.some((kept) => kept.id === id));
  const file = {
    ...envelope('character'),
    game: ruleset.name,
    name,
    points,
    ...buildOf(ruleset, sheet),
    ...(former.length > 0 && { formerAttributes: Object.fromEntries(former) }),
    wounds,
    ...(character.tracks && { tracks: character.tracks }),
    ...(character.trackSizes && { trackSizes: character.trackSizes }),
    conditions,
    ...(items.length > 0 && { items }),
    ...(character.formulas?.length && { formulas: character.formulas }),
    gear,
    description,
    ...(notes && { notes }),
    ...(character.look && { look: character.look }),
  };
  if (portraitBase64 === undefined) return file;
  const whole = { ...file, portraitBase64 };
  return savedBytes(whole) <= limits.fileBytes ? whole : { ...file, portraitLeftOut: true };
}

export function readCharacterFile(ruleset: Ruleset, bytes: Uint8Array): PortableCharacter | Refused {
  const isAttribute = (key: string) => Boolean(attributeNamed(ruleset, key) ?? trackNamed(ruleset, key));
  const file = readJsonFile(bytes, (json) => open('character', characterFileSchema, json, () => isAttribute));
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
