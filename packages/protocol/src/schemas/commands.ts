import { isRefused, limits, quoted, refuse, type Refused } from '@plotpoint/rules';
import {
  buyableSchema,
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
const savedSide = side.partial();
const savedContest = z.object({
  sides: z.tuple([savedSide, savedSide], { error: 'must be a list of two sides' }),
  reason: reasonSchema.optional(),
});
const quantity = whole(1, limits.quantity).optional();
/** The saved call or contest, or the scene's item or clock, that this uses. */
const prepared = id.optional();
/** Without it, a saved call or contest that is marked as used is refused. */
const again = z.boolean().optional();
/** Left out, it stays, and a null takes it away. */
const [scene, chapter] = [id.nullable().optional(), name.nullable().optional()];
/** The GM's own characters answer by themselves wherever they have no choice. */
const automatic = z.boolean().optional();
const { move } = callSchema.shape;
/** Without `buy`, points go to a bonus if the game sells one. */
const purchase = { points: purseSchema.optional(), buy: buyableSchema.optional() };
const round = whole(1, Number.MAX_SAFE_INTEGER);
const hearers = ids(1, limits.seats).optional();
const posted = z.boolean().optional();
const discordId = z
  .string()
  .trim()
  .regex(/^\d{17,20}$/, { error: 'must be the 17 to 20 digits that “Copy User ID” gives, not a name' });
const nothing: z.ZodType<object> = z.object({});

/** The fields of every command, by its `type`. docs/api.md is checked against this. */
export const commandSchemas = {
  // Seats
  renameSeat: z.object({ seat: id, name }),
  setRole: z.object({ seat: id, role: z.enum(['gm', 'player']), endLinks: z.boolean().optional() }),
  removeSeat: z.object({ seat: id, endLinks: z.boolean().optional() }),
  replaceInvite: nothing,
  changeSettings: z.object({ name: name.optional(), ...settingsSchema.partial().shape }),
  answerRequest: z.object({ request: id, accept: z.boolean() }),
  withdrawRequest: z.object({ request: id }),
  letBackIn: z.object({ requests: ids(1, limits.seats), endOthers: z.boolean().optional() }),

  // Discord
  setWebhook: z.object({ url: z.string().trim().pipe(filledText(limits.reasonLength)).nullable() }),
  choosePosts: z.object({ calls: posted, results: posted, scenes: posted, turns: posted, recap: posted }),
  testWebhook: nothing,
  setDiscordId: z.object({ discordId: discordId.nullable() }),

  ...characterCommandSchemas,

  // Checks
  callCheck: z.object({
    characters: ids(1, limits.characters),
    ...callSchema.shape,
    replaces: id.optional(),
    proposal: id.optional(),
    automatic,
    prepared,
    again,
  }),
  callContest: z.object({
    sides: z.tuple([side, side], { error: 'must be a list of two sides' }),
    reason: reasonSchema.optional(),
    prepared,
    again,
    automatic,
  }),
  answerCheck: z.object({
    check: id,
    character: id,
    action: z.enum(['roll', 'spend', 'decline']),
    ...purchase,
    faces: facesSchema.optional(),
    /** What had been spent when the offer was seen. If someone has bought a reroll since, nothing is bought. */
    was: z.object({ spent: scoreSchema }).optional(),
  }),
  withdrawCheck: z.object({ check: id }),
  revealCheck: z.object({ check: id }),
  proposeCheck: z.object({ character: id, stat, move, reason: reasonSchema.optional() }),
  tryCheck: z.object({ character: id, stat: stat.optional(), move, reason: reasonSchema.optional(), ...purchase }),
  saveCall: z.object({ ...savedCall.shape, call: id.optional(), was: savedCall.optional(), scene }),
  saveContest: z.object({ ...savedContest.shape, call: id.optional(), was: savedContest.optional(), scene }),
  deleteCall: z.object({ call: id }),
  undo: z.object({ target: id }),

  // Items and clues
  giveItem: z.object({ to: id, name, quantity, from: id.optional(), note: reasonSchema.optional(), prepared }),
  changeItem: z.object({
    holder: id,
    item: id,
    name: name.optional(),
    note: reasonSchema.optional(),
    by: whole(-limits.quantity, limits.quantity).optional(),
    was: z.object({ name, note: reasonSchema }).partial().optional(),
  }),
  shareClue: z.object({ clue: id }),

  // Talk
  say: z.object({ text: filledText(limits.chatLength), to: hearers, as: id.optional() }),
  roll: z.object({ formula: z.string(), secret: z.boolean().optional(), as: id.optional(), to: hearers }),
  saveFormula: z.object({ character: id, formula: filledText(limits.formulaLength), remove: z.boolean().optional() }),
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
    gmText: note.optional(),
    chapter,
    /** The scene that it is to belong to. */
    within: id.optional(),
  }),
  arrangeHandout: z.object({ handout: id, before: id.nullable().optional(), chapter, putAway: z.boolean().optional() }),
  renameChapter: z.object({ chapter: name, name }),
  prepareScene: z.object({
    scene: id,
    cast: ids(0, limits.characters).optional(),
    handouts: ids(0, limits.handouts).optional(),
    items: z
      .array(z.object({ id: id.optional(), name, quantity, note: reasonSchema.optional() }))
      .max(limits.items)
      .optional(),
    clocks: z
      .array(z.object({ id: id.optional(), name, size: whole(2, 24), secret: z.boolean() }))
      .max(limits.clocks)
      .optional(),
    remove: ids(0, limits.handouts).optional(),
  }),
  showHandout: z.object({ handout: id, to: audienceSchema, was: audienceSchema.optional() }),
  deleteHandout: z.object({ handout: id }),
  endScene: z.object({ handout: id.optional() }),
  setTurnOrder: z.object({
    characters: ids(1, limits.characters),
    was: ids(0, limits.characters).optional(),
    groups: z.array(ids(1, limits.characters)).max(limits.characters).optional(),
    initiative: z.object({ stat: stat.optional(), roll: z.boolean().optional() }).optional(),
  }),
  attack: z.object({
    character: id,
    target: id,
    stat: stat.optional(),
    against: stat.optional(),
    bonus: bonusSchema.optional(),
    /** The turn that it was meant for, and the attacker's last attack on that turn, if any. */
    was: z.object({ round, turn: id, check: id.optional() }).optional(),
  }),
  declareAttack: z.object({ character: id, target: id.nullable(), stat: stat.optional() }),
  woundLosers: z.object({ checks: ids(1, limits.characters), wounds: whole(1, limits.score).optional() }),
  passTurn: z.object({ from: id, round: round.optional(), back: z.boolean().optional() }),
  endFight: nothing,
  saveClock: z.object({ clock: id.optional(), ...clock.shape, was: clock.optional(), prepared }),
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
