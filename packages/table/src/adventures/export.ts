import type { Character, Handout, Id, Item, SavedCall, SavedContest } from '@plotpoint/protocol';
import { gmReading } from '@plotpoint/protocol/notes';
import { buildOf, nameKey, quoted, refuse, slotOf, type Refused, type Ruleset, type Skill } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { lookUp } from '../kernel/by-id';
import { pictureId, withPictureIds, type Adventure } from './file';

/** Its ids are counted from 1, so a file says nothing of its table, and the same preparation gives the same file. */
export interface Exported {
  adventure: Adventure;
  /** The id in the file, by the id at the table. */
  pictures: Map<Id, string>;
}

interface Selection {
  handouts: Handout[];
  characters: Character[];
  calls: SavedCall[];
  contests: SavedContest[];
}

const isGmsOwn = ({ seat, formerPlayer }: Character) => seat === undefined && !formerPlayer;

/** A chapter takes along what its scenes list, and the characters that their calls name and their texts link to. */
function selectionOf(table: Table, chapter: string | undefined): Selection {
  const all = table.handoutOrder.flatMap((id) => table.handouts[id] ?? []);
  const filed = all.filter((handout) => chapter === undefined || handout.chapter === chapter);
  const wanted = new Set(filed.flatMap(({ id, handouts = [] }) => [id, ...handouts]));
  const handouts = all.filter(({ id }) => wanted.has(id));
  const isWanted = ({ scene }: { scene?: Id }) => chapter === undefined || wanted.has(scene ?? '');
  const [calls, contests] = [table.savedCalls.filter(isWanted), table.savedContests.filter(isWanted)];

  const needed = new Set([
    ...handouts.flatMap(({ cast = [] }) => cast),
    ...calls.flatMap(({ characters = [] }) => characters),
    ...contests.flatMap(({ sides }) => sides.map(({ character }) => character)),
  ]);
  const links = (chapter === undefined ? [] : handouts).flatMap(({ text, gmText = '' }) =>
    [text, gmText].flatMap((each) => gmReading(each).links),
  );
  const linked = new Set(links.map(({ path }) => nameKey(path.at(-1) ?? '')));
  const isTaken = ({ id, name, status }: Character) =>
    needed.has(id) || linked.has(nameKey(name)) || (chapter === undefined && status === 'ready');
  return { handouts, calls, contests, characters: Object.values(table.characters).filter(isGmsOwn).filter(isTaken) };
}

/** What every sheet of this game has would be clutter on a sheet of another. */
function isOwnSkill(ruleset: Ruleset, skill: Skill) {
  const slot = slotOf(ruleset, skill);
  return slot?.name !== skill.name || slot.base !== skill.level;
}

const unlessEmpty = <Thing>(things: Thing[] = []) => (things.length > 0 ? things : undefined);

const itemsOf = (items: Item[] = []) =>
  unlessEmpty(items.map(({ name, quantity, note }) => ({ name, quantity, note })));

const numbering = (kind: string, things: { id: Id }[]) =>
  new Map<Id | undefined, string>(things.map(({ id }, index) => [id, `${kind}-${index + 1}`]));

/** It lists what goes out, so that nothing of play does: no player's character, audience, wound or mark of use. */
export function exportAdventure(table: Table, chapter?: string): Exported | Refused {
  const { ruleset } = table;
  const { handouts, characters, calls, contests } = selectionOf(table, chapter);
  if (chapter !== undefined && handouts.length === 0) {
    return refuse('not-found', `This table has no chapter ${quoted(chapter)}.`, 'no-such-chapter');
  }

  const [sceneIds, characterIds] = [numbering('scene', handouts), numbering('character', characters)];
  const among = (names: typeof sceneIds, ids?: Id[]) => unlessEmpty(ids?.flatMap((id) => names.get(id) ?? []));
  const pictures: Exported['pictures'] = new Map();
  function taking(id: Id | undefined) {
    if (id === undefined || !lookUp(table.pictures, id)) return undefined;
    if (!pictures.has(id)) pictures.set(id, pictureId(pictures.size + 1));
    return pictures.get(id);
  }

  const scenes = handouts.map((handout) => {
    const { id, kind, title, text, gmText, picture } = handout;
    const taken = taking(picture?.id);
    return {
      id: sceneIds.get(id),
      kind,
      title,
      chapter: handout.chapter,
      text: withPictureIds(text, taking),
      gmText: gmText ? withPictureIds(gmText, taking) : undefined,
      picture: picture && taken !== undefined ? { id: taken, alt: picture.alt } : undefined,
      cast: among(characterIds, handout.cast),
      handouts: among(sceneIds, handout.handouts),
      items: itemsOf(handout.items),
      clocks: unlessEmpty(handout.clocks?.map(({ name, size, secret }) => ({ name, size, secret }))),
    };
  });

  const adventure: Adventure = {
    game: ruleset.name,
    scenes,
    characters: characters.map(
      ({ id, name, alias, description, gear, portrait, look, points, sheet, items, ...more }) => ({
        ...{ id: characterIds.get(id), name, alias, description, gear },
        notes: table.records.notes[id]?.text,
        portrait: taking(portrait),
        look,
        points,
        ...buildOf(ruleset, { ...sheet, skills: sheet.skills.filter((skill) => isOwnSkill(ruleset, skill)) }),
        woundLimit: more.woundLimit,
        trackSizes: more.trackSizes,
        attacksWith: more.attacksWith,
        defendsWith: more.defendsWith,
        formulas: unlessEmpty(more.formulas),
        items: itemsOf(items),
      }),
    ),
    calls: calls.map(
      ({ scene, characters, stat, move, difficulty, wordForEach, secrecy, reason, bonus, goal, clue, instead }) => ({
        scene: sceneIds.get(scene),
        characters: among(characterIds, characters),
        ...{ stat, move, difficulty, wordForEach, secrecy, reason, bonus, goal, clue },
        instead: unlessEmpty(
          instead?.flatMap((own) => {
            const character = characterIds.get(own.character);
            return character === undefined ? [] : { character, stat: own.stat };
          }),
        ),
      }),
    ),
    contests: contests.map(({ scene, sides, reason }) => ({
      scene: sceneIds.get(scene),
      sides: sides.map(({ character, stat, bonus }) => ({ character: characterIds.get(character), stat, bonus })),
      reason,
    })),
  };
  return { adventure, pictures };
}
