// Everything that needs zod is here, apart from the package's main entry, so that a player's first page does without it.
export * from './fields';
export {
  characterFile,
  envelope as envelopeOf,
  open as openFile,
  readCharacterFile,
  readRulesetFile,
  rulesetFile,
  rulesetFrom,
  rulesetJsonSchema,
  type PortableCharacter,
} from './files';
export { encodingOf, readJsonFile, textOfFile } from './json-file';
export { parse } from './parse';
export { buyableSchema, diceSchema, marksSchema, moveSchema, procedureSchema } from './play';
export { rulesetSchema } from './ruleset';
export { buildSchema, conditionsSchema, lookSchema, sheetChangeSchema, sheetSchema, statSchema } from './sheet';
export { becauseSchema, termsSchema } from './terms';
