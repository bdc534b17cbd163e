import type { Character, Handout, Id, ImportReport } from '@plotpoint/protocol';
import { picturesIn } from '@plotpoint/protocol/notes';
import { figure, isRefused, lengthOf, limits, quoted, refuse, type Refused } from '@plotpoint/rules';
import type { Event } from '../assembly/entry';
import { arriving, newCharacter, stacked } from '../characters/create';
import { happens, together, type Act, type Effects } from '../kernel/act';
import { countOf } from '../kernel/by-id';
import { noteRecord } from '../kernel/records';
import { addingPictures } from '../pictures/commands';
import type { Upload } from '../pictures/state';
import { savedCallCommands } from '../saved-calls/commands';
import { statFrom, withPictureIds, type Adventure } from './file';
import { fittedSheet, fittedTerms, fittedTrackSizes, isForAnotherGame, statFitter, type Tell } from './fitting';

/** By the ids that the adventure knows them by. `id` is what their bytes are stored under. */
export type ArrivingPictures = ReadonlyMap<string, Upload & { id: Id }>;

export type Remarks = Pick<ImportReport, 'leftOut' | 'changed' | 'misfits'>;

export const noRemarks = (): Remarks => ({ leftOut: [], changed: [], misfits: [] });

/** An import under way. */
interface Import {
  act: Act;
  pictures: ArrivingPictures;
  remarks: Remarks;
  /** The table's id for an id of the file. */
  idOf: (list: 'scenes' | 'characters', id: string) => Id;
}

const misfitOf =
  ({ remarks }: Import, name: string): Tell =>
  (why) =>
    remarks.misfits.push({ name, why });

const idsOf = ({ idOf }: Import, list: 'scenes' | 'characters', ids: string[] = []) =>
  ids.length > 0 ? [...new Set(ids)].map((id) => idOf(list, id)) : undefined;

const optionalId = ({ idOf }: Import, list: 'scenes' | 'characters', id: string | undefined) =>
  id === undefined ? undefined : idOf(list, id);

function pictureOf({ pictures, remarks }: Import, owner: string, id: string | undefined) {
  const picture = id === undefined ? undefined : pictures.get(id);
  if (id !== undefined && !picture) {
    remarks.leftOut.push({ name: `A picture of ${quoted(owner)}`, why: 'The file does not hold it.' });
  }
  return picture?.id;
}

function characterFrom(job: Import, given: Adventure['characters'][number]): Character | Refused {
  const { act } = job;
  const { name, alias, description, gear, look, points, woundLimit, formulas, items = [] } = given;
  const sheet = fittedSheet(act.table.ruleset, given, misfitOf(job, name));
  if (isRefused(sheet)) return { refusal: { ...sheet.refusal, message: `${name}: ${sheet.refusal.message}` } };
  return newCharacter(act, {
    ...{ name, alias, description, gear, look, points, sheet, woundLimit, formulas },
    id: optionalId(job, 'characters', given.id) ?? act.newId(),
    trackSizes: fittedTrackSizes(act.table.ruleset, given.trackSizes, misfitOf(job, name)),
    // A fighter passes over a stat that the game lacks, so these need no fitting.
    attacksWith: given.attacksWith && statFrom(given.attacksWith),
    defendsWith: given.defendsWith && statFrom(given.defendsWith),
    items: stacked(items),
    portrait: pictureOf(job, name, given.portrait),
  });
}

function handoutFrom(job: Import, given: Adventure['scenes'][number]): Handout | Refused {
  const { newId } = job.act;
  const { kind, title, chapter, picture } = given;
  const embeds = new Set([given.text, given.gmText ?? ''].flatMap(picturesIn));
  const pictures = [...embeds].flatMap((id) => pictureOf(job, title, id) ?? []);
  const rewritten = (text: string) => withPictureIds(text, (id) => job.pictures.get(id)?.id);
  const [text, gmText] = [rewritten(given.text), given.gmText && rewritten(given.gmText)];
  if (Math.max(lengthOf(text), lengthOf(gmText ?? '')) > limits.noteLength) {
    const limit = `the limit of ${figure(limits.noteLength)} characters`;
    return refuse(
      'too-large',
      `With the ids of its pictures, a text of ${quoted(title)} is over ${limit}.`,
      'too-long',
    );
  }
  const shown = pictureOf(job, title, picture?.id);
  const others = given.handouts?.filter((id) => id !== given.id);
  return {
    ...{ id: optionalId(job, 'scenes', given.id) ?? newId(), kind, title, text, gmText, chapter },
    picture: picture && shown !== undefined ? { id: shown, alt: picture.alt } : undefined,
    pictures: pictures.length > 0 ? pictures : undefined,
    cast: idsOf(job, 'characters', given.cast),
    handouts: idsOf(job, 'scenes', others),
    items: given.items?.map((item) => ({ id: newId(), ...item })),
    clocks: given.clocks?.map((clock) => ({ id: newId(), ...clock })),
    audience: [],
    revision: 1,
  };
}

/** Each goes through the command that a GM would save it with. One that the game refuses is left out. */
function savingCalls(job: Import, act: Act, adventure: Adventure): Effects {
  const fit = statFitter(act.table, adventure);
  function saving(name: string, save: (fitted: typeof statFrom, tell: Tell) => Effects | Refused) {
    const causes = new Set<string>();
    const tell: Tell = (why) => causes.add(why);
    const saved = save((stat) => fit(statFrom(stat), tell), tell);
    for (const why of isRefused(saved) ? [`It was left out. ${saved.refusal.message}`] : causes)
      misfitOf(job, name)(why);
    return isRefused(saved) ? undefined : saved;
  }
  const nameOf = (kind: string, reason: string | undefined, index: number) =>
    reason ? `The ${kind} ${quoted(reason)}` : `The ${kind} at place ${index + 1}`;

  const calls = adventure.calls.map((call, index) =>
    saving(nameOf('call', call.reason, index), (fitted, tell) =>
      savedCallCommands.saveCall.decide(act, {
        ...call,
        ...fittedTerms(act.table.ruleset, call, tell),
        scene: optionalId(job, 'scenes', call.scene),
        characters: idsOf(job, 'characters', call.characters),
        stat: call.stat && fitted(call.stat),
        instead: call.instead?.map((own) => ({
          character: job.idOf('characters', own.character),
          stat: fitted(own.stat),
        })),
      }),
    ),
  );
  const contests = adventure.contests.map(({ scene, sides, reason }, index) =>
    saving(nameOf('contest', reason, index), (fitted) => {
      const [one = {}, other = {}] = sides.map(({ character, stat, bonus }) => ({
        character: optionalId(job, 'characters', character),
        stat: stat && fitted(stat),
        bonus,
      }));
      const fields = { scene: optionalId(job, 'scenes', scene), reason };
      return savedCallCommands.saveContest.decide(act, { ...fields, sides: [one, other] });
    }),
  );
  return together(...calls, ...contests);
}

function lackOfRoom({ table }: Act, { scenes, characters, calls, contests }: Adventure) {
  const lists = [
    ['scenes and handouts', scenes.length, countOf(table.handouts), limits.handouts],
    ['characters', characters.length, countOf(table.characters), limits.characters],
    ['saved calls', calls.length, table.savedCalls.length, limits.savedCalls],
    ['saved contests', contests.length, table.savedContests.length, limits.savedCalls],
  ] as const;
  const full = lists.find(([, coming, there, limit]) => coming + there > limit);
  if (!full) return undefined;
  const [things, coming, there, limit] = full;
  const message = `A table has room for ${limit} ${things}. This one has ${there}, and the file brings ${coming}.`;
  return refuse('too-large', message, 'table-full');
}

function allOf<Thing extends object>(results: (Thing | Refused)[]): Thing[] | Refused {
  return results.find(isRefused) ?? results.flatMap((result) => (isRefused(result) ? [] : result));
}

const withAll = <Thing extends { id: Id }>(kept: Record<Id, Thing>, added: Thing[]) => ({
  ...kept,
  ...Object.fromEntries(added.map((thing) => [thing.id, thing])),
});

/** Adds it all, for the GM's eyes alone, or nothing. It adds to `remarks` what it could not take as it was. */
export function addingAdventure(
  act: Act,
  adventure: Adventure,
  pictures: ArrivingPictures = new Map(),
  remarks = noRemarks(),
): Effects | Refused {
  const { table } = act;
  const full = lackOfRoom(act, adventure);
  if (full) return full;
  const stored = pictures.size > 0 ? addingPictures(act, [...pictures.values()]) : undefined;
  if (isRefused(stored)) return stored;

  const ids = { scenes: new Map<string, Id>(), characters: new Map<string, Id>() };
  const idOf: Import['idOf'] = (list, id) => {
    const own = ids[list].get(id) ?? act.newId();
    ids[list].set(id, own);
    return own;
  };
  const job = { act, pictures, remarks, idOf };
  if (isForAnotherGame(table.ruleset, adventure) && adventure.characters.length + adventure.calls.length > 0) {
    const games = `It was prepared for ${adventure.game ?? ''}, and this table plays ${table.ruleset.name}.`;
    misfitOf(job, 'The adventure')(`${games} Scores and difficulties came as they were, so check them.`);
  }
  const handouts = allOf(adventure.scenes.map((scene) => handoutFrom(job, scene)));
  if (isRefused(handouts)) return handouts;
  const characters = allOf(adventure.characters.map((character) => characterFrom(job, character)));
  if (isRefused(characters)) return characters;

  const arrivals = characters.map((character, index) => {
    const text = adventure.characters[index]?.notes;
    return { ...arriving(act, character), records: text ? noteRecord(character.id, { text, revision: 1 }) : undefined };
  });
  const filled = {
    ...table,
    handouts: withAll(table.handouts, handouts),
    characters: withAll(table.characters, characters),
  };
  const effects = together(
    stored,
    ...arrivals,
    ...handouts.map((handout) => happens({ type: 'handoutSaved', handout })),
    savingCalls(job, { ...act, table: filled }, adventure),
  );
  if (effects.events.length > 0) return { ...effects, created: handouts[0]?.id };
  const [misfit] = remarks.misfits.slice(-1);
  const message = misfit
    ? `Nothing fits this table. ${misfit.name}: ${misfit.why}`
    : 'The adventure has nothing in it.';
  return refuse('invalid', message, 'nothing-to-import');
}

/** What was made is counted from the events, so a report cannot claim more than was stored. */
export function reportOf(events: Event[], remarks: Remarks): ImportReport {
  const count = (...types: Event['type'][]) => events.filter(({ type }) => types.includes(type)).length;
  const handouts = events.flatMap((event) => (event.type === 'handoutSaved' ? event.handout : []));
  const scenes = handouts.filter(({ kind }) => kind === 'scene').length;
  return {
    created: handouts[0]?.id,
    made: {
      scenes,
      handouts: handouts.length - scenes,
      characters: count('characterCreated'),
      calls: count('callSaved', 'contestSaved'),
      pictures: count('pictureAdded'),
    },
    chapters: [...new Set(handouts.flatMap(({ chapter }) => chapter ?? []))],
    ...remarks,
  };
}
