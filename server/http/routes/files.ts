import { isRefused, limits, listed, quoted, refuse } from '@plotpoint/rules';
import { presetById, presets } from '@plotpoint/rules/presets';
import {
  characterFile,
  readCharacterFile,
  readRulesetFile,
  rulesetFile,
  rulesetJsonSchema,
} from '@plotpoint/rules/schemas';
import { addPicture, exportCharacter, importCharacter, importRuleset, pictureFor } from '@plotpoint/table';
import { jsonDownload } from '../../files/download';
import { wholePictureType } from '../../files/pictures';
import { bytesOf } from '../body';
import { CACHED_FOR_GOOD, TABLE, type Route } from '../route';

const BAD_PORTRAIT = 'The portrait in the character file is not a whole PNG, JPEG, WebP or GIF picture.';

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
    async answer({ store, tableId, table, seat, param }) {
      const character = exportCharacter(table, seat.id, param('character'));
      if (isRefused(character)) return character;
      const portrait = table.characters[param('character')]?.portrait;
      const bytes = portrait === undefined ? undefined : await store.picture(tableId, portrait);
      const file = characterFile(table.ruleset, { ...character, portraitBase64: bytes?.toString('base64') });
      return jsonDownload(character.name, 'character', file);
    },
  },
  {
    method: 'POST',
    path: `${TABLE}/characters`,
    permission: 'player',
    async answer({ request, act, table, seat }) {
      const bytes = await bytesOf(request, limits.fileBytes, 'character file');
      if (isRefused(bytes)) return bytes;
      const read = readCharacterFile(table.ruleset, bytes);
      if (isRefused(read)) return read;
      const portrait = read.portraitBase64 ? Buffer.from(read.portraitBase64, 'base64') : undefined;
      const type = portrait && wholePictureType(portrait);
      if (isRefused(type)) return refuse('invalid', BAD_PORTRAIT, type.refusal.reason, ['portraitBase64']);
      const picture = portrait && type && { type, bytes: portrait.length };

      const done = await act((current, context) => {
        const character = current.ruleset === table.ruleset ? read : readCharacterFile(current.ruleset, bytes);
        return isRefused(character) ? character : importCharacter(current, seat.id, { ...character, picture }, context);
      }, portrait);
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
  {
    method: 'POST',
    path: `${TABLE}/pictures`,
    permission: 'player',
    async answer({ request, act, seat }) {
      const bytes = await bytesOf(request, limits.pictureBytes, 'picture');
      if (isRefused(bytes)) return bytes;
      const type = wholePictureType(bytes);
      if (isRefused(type)) return type;
      const done = await act(
        (table, context) => addPicture(table, seat.id, { type, bytes: bytes.length }, context),
        bytes,
      );
      return isRefused(done) ? done : { status: 201, body: done };
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/pictures/:picture`,
    permission: 'seat',
    async answer({ store, tableId, table, seat, param }) {
      const picture = pictureFor(table, seat.id, param('picture'));
      if (isRefused(picture)) return picture;
      const body = await store.picture(tableId, param('picture'));
      if (!body) return refuse('not-found', 'That picture has been deleted.', 'no-such-picture');
      return { headers: { 'content-type': picture.type, ...CACHED_FOR_GOOD }, body };
    },
  },
];
