import { rulesetSchema, type Ruleset } from '../schemas/ruleset';
import twoDiceWithPoints from './2d6-points.json';
import twoDiceTen from './2d6-ten.json';
import twoDice from './2d6.json';
import diceless from './diceless.json';
import fudge from './fudge.json';
import pool from './pool.json';
import rollUnder from './roll-under.json';
import threeOutcomes from './three-outcomes.json';

/** The games that ship. They are data, and pass the same parser as anyone's house rules. */
export const presets: readonly Ruleset[] = [
  diceless,
  twoDice,
  twoDiceTen,
  twoDiceWithPoints,
  threeOutcomes,
  fudge,
  pool,
  rollUnder,
].map((source) => rulesetSchema.parse(source));

export const presetById = (id: string) => presets.find((preset) => preset.id === id);
