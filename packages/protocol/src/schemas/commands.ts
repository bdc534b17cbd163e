import { isRefused, limits, quoted, refuse, type Refused } from '@plotpoint/rules';
import {
  filledText,
  nameSchema as name,
  parse,
  purseSchema,
  scoreSchema,
  statSchema as stat,
  text,
  whole,
} from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { awardSchema as award, characterCommandSchemas } from './character-commands';
import {
  audienceSchema,
  bonusSchema,
  callSchema,
  facesSchema,
  idSchema as id,
  ids,
  pictureUseSchema,
  reasonSchema,
  settingsSchema,
} from './fields';

const reason = filledText(limits.reasonLength);
const note = text(limits.noteLength);
const side = z.object({ character: id, stat: stat.optional(), bonus: bonusSchema.optional() });
const savedCall = z.object({ characters: ids(1, limits.characters).optional(), ...callSchema.shape });
const clock = z.object({ name, size: whole(2, 24), filled: scoreSchema, secret: z.boolean() }).partial();
const hearers = ids(1, limits.seats).optional();
const nothing: z.ZodType<object> = z.object({});

/** The fields of every command, by its `type`. docs/api.md is checked against this. */
export const commandSchemas = {
  // Seats
  renameSeat: z.object({ seat: id, name }),
  setRole: z.object({ seat: id, role: z.enum(['gm', 'player']) }),
  removeSeat: z.object({ seat: id }),
  replaceInvite: nothing,
  changeSettings: z.object({ name: name.optional(), ...settingsSchema.partial().shape }),
  answerRequest: z.object({ request: id, accept: z.boolean() }),
  withdrawRequest: z.object({ request: id }),

  ...characterCommandSchemas,

  // Checks
  callCheck: z.object({
    characters: ids(1, limits.characters),
    ...callSchema.shape,
    replaces: id.optional(),
    proposal: id.optional(),
  }),
  callContest: z.object({
    sides: z.tuple([side, side], { error: 'must be a list of two sides' }),
    reason: reasonSchema.optional(),
  }),
  answerCheck: z.object({
    check: id,
    character: id,
    action: z.enum(['roll', 'spend', 'decline']),
    points: purseSchema.optional(),
    faces: facesSchema.optional(),
  }),
  withdrawCheck: z.object({ check: id }),
  revealCheck: z.object({ check: id }),
  proposeCheck: z.object({ character: id, stat, reason: reasonSchema.optional() }),
  tryCheck: z.object({ character: id, stat, reason: reasonSchema.optional() }),
  saveCall: z.object({ ...savedCall.shape, call: id.optional(), was: savedCall.optional() }),
  deleteCall: z.object({ call: id }),
  undo: z.object({ target: id }),

  // Talk
  say: z.object({ text: filledText(limits.chatLength), to: hearers, as: id.optional() }),
  roll: z.object({ formula: z.string(), secret: z.boolean().optional(), as: id.optional(), to: hearers }),
  removeLine: z.object({ line: id }),
  saveNote: z.object({ note: id, text: note, revision: whole(0, Number.MAX_SAFE_INTEGER) }),

  // Scenes and fights
  saveHandout: z.object({
    handout: id.optional(),
    revision: whole(0, Number.MAX_SAFE_INTEGER).optional(),
    kind: z.enum(['scene', 'handout']),
    title: name,
    text: note,
    picture: pictureUseSchema.optional(),
  }),
  showHandout: z.object({ handout: id, to: audienceSchema, was: audienceSchema.optional() }),
  deleteHandout: z.object({ handout: id }),
  endScene: z.object({ handout: id.optional() }),
  setTurnOrder: z.object({ characters: ids(1, limits.characters), was: ids(0, limits.characters).optional() }),
  passTurn: z.object({ from: id, back: z.boolean().optional() }),
  endFight: nothing,
  saveClock: z.object({ clock: id.optional(), ...clock.shape, was: clock.optional() }),
  deleteClock: z.object({ clock: id }),

  // Safety and the record
  pause: nothing,
  resume: nothing,
  addBoundary: z.object({ kind: z.enum(['line', 'veil']), text: reason }),
  removeBoundary: z.object({ boundary: id }),
  endEvening: z.object({ award: award.optional() }),
};

export type CommandType = keyof typeof commandSchemas;
export type Fields<Type extends CommandType> = z.output<(typeof commandSchemas)[Type]>;

/** A command before the client gives it an id. */
export type Order = { [Type in CommandType]: { type: Type } & Fields<Type> }[CommandType];
export type Command = Order & { id: string };

const idError = 'must be a random string of 8 to 64 characters';
const envelopeSchema = z.object({
  id: z.string({ error: idError }).min(8, { error: idError }).max(64, { error: idError }),
  type: z.string(),
});

const isCommandType = (type: string): type is CommandType => Object.hasOwn(commandSchemas, type);

export function parseCommand(input: unknown): Command | Refused {
  const envelope = parse(envelopeSchema, input, 'command');
  if (isRefused(envelope)) return envelope;
  if (!isCommandType(envelope.type))
    return refuse('invalid', `There is no command called ${quoted(envelope.type)}.`, 'no-such-command');
  const fields = parse(commandSchemas[envelope.type], input, `${envelope.type} command`);
  // The fields came from this type's own schema, which the compiler cannot follow through the look-up.
  return isRefused(fields) ? fields : (Object.assign(fields, envelope) as Command);
}
