import { isRefused, limits, listed, quoted, refuse } from '@plotpoint/rules';
import { presetById, presets } from '@plotpoint/rules/presets';
import {
  characterFile,
  readCharacterFile,
  readRulesetFile,
  rulesetFile,
  rulesetJsonSchema,
} from '@plotpoint/rules/schemas';
import { exportCharacter, importCharacter, importRuleset } from '@plotpoint/table';
import { jsonDownload } from '../../files/download';
import { bytesOf } from '../body';
import { TABLE, type Route } from '../route';

export function presetNamed(id: string) {
  const known = listed(presets.map((preset) => preset.id));
  return (
    presetById(id) ??
    refuse('invalid', `There is no preset called ${quoted(id)}. There are ${known}.`, 'no-such-preset')
  );
}

export const fileRoutes: Route[] = [
  {
    method: 'GET',
    path: `${TABLE}/characters/:character`,
    permission: 'seat',
    answer({ table, seat, param }) {
      const character = exportCharacter(table, seat.id, param('character'));
      if (isRefused(character)) return character;
      return jsonDownload(character.name, 'character', characterFile(table.ruleset, character));
    },
  },
  {
    method: 'POST',
    path: `${TABLE}/characters`,
    permission: 'player',
    async answer({ request, act, seat }) {
      const bytes = await bytesOf(request, limits.fileBytes, 'character file');
      if (isRefused(bytes)) return bytes;
      const done = await act((table, context) => {
        const character = readCharacterFile(table.ruleset, bytes);
        return isRefused(character) ? character : importCharacter(table, seat.id, character, context);
      });
      return isRefused(done) ? done : { status: 201, body: done };
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/ruleset`,
    permission: 'seat',
    answer: ({ table: { ruleset } }) => jsonDownload(ruleset.name, 'ruleset', rulesetFile(ruleset)),
  },
  {
    method: 'POST',
    path: `${TABLE}/ruleset`,
    permission: 'gm',
    async answer({ request, act, seat }) {
      const bytes = await bytesOf(request, limits.fileBytes, 'ruleset file');
      const ruleset = isRefused(bytes) ? bytes : readRulesetFile(bytes);
      if (isRefused(ruleset)) return ruleset;
      const done = await act((table, context) => importRuleset(table, seat.id, ruleset, context));
      return isRefused(done) ? done : { body: {} };
    },
  },
  {
    method: 'GET',
    path: '/api/presets/:preset',
    permission: 'anyone',
    answer({ param }) {
      const preset = presetNamed(param('preset'));
      return isRefused(preset)
        ? refuse('not-found', preset.refusal.message, 'no-such-preset')
        : jsonDownload(preset.name, 'ruleset', rulesetFile(preset));
    },
  },
  {
    method: 'GET',
    path: '/api/ruleset.schema.json',
    permission: 'anyone',
    answer: () => ({ body: rulesetJsonSchema() }),
  },
];
