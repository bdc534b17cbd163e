import type { Audience, Clock, Handout, Id, Item } from '@plotpoint/protocol';
import { picturesIn } from '@plotpoint/protocol/notes';
import { isRefused, limits, refuse, refusedAt, sameName } from '@plotpoint/rules';
import { changedMeanwhile, forTheGm, happens, noRoomFor, stamp, together, type Act, type Decider } from '../kernel/act';
import { findPerson, isIn } from '../kernel/audience';
import { countOf, lookUp, putting } from '../kernel/by-id';
import { releasing } from '../pictures/events';
import { findPicture, picturesOf } from '../pictures/state';
import { looseningCalls, preparing } from './events';
import { findHandout, findScene, isHandedTo } from './state';

/** A field that is left out stays, and a null takes it away. A name means the chapter that has it in any letter case. */
function chapterAfter({ table }: Act, old: Handout | undefined, given: string | null | undefined) {
  if (typeof given !== 'string') return given === null ? undefined : old?.chapter;
  const names = Object.values(table.handouts).flatMap(({ chapter }) => chapter ?? []);
  return names.includes(given) ? given : (names.find((name) => sameName(name, given)) ?? given);
}

/** The list with some ids added at its end and some taken out. */
const revisedIds = (ids: Id[] = [], add: Id[] = [], remove: Id[] = []) =>
  [...new Set([...ids, ...add])].filter((id) => !remove.includes(id));

const saveHandout: Decider<'saveHandout'> = (act, fields) => {
  const { handout: id, revision, kind, title, text, picture, within } = fields;
  const { table } = act;
  const old = id === undefined ? undefined : findHandout(act, id);
  if (isRefused(old)) return old;
  if (!old && countOf(table.handouts) >= limits.handouts) return noRoomFor('scenes and handouts', limits.handouts);
  if (old && revision !== old.revision)
    return refuse('conflict', `Someone else has changed “${old.title}” in the meantime.`, 'changed-meanwhile');
  const found = picture && findPicture(act, picture.id);
  if (isRefused(found)) return refusedAt(found, 'picture');
  const scene = within === undefined || within === id ? undefined : findScene(act, within);
  if (isRefused(scene)) return refusedAt(scene, 'within');

  const gmText = fields.gmText ?? old?.gmText;
  const embedded = revisedIds(picturesIn(text), picturesIn(gmText ?? '')).filter((each) =>
    lookUp(table.pictures, each),
  );
  const handout = {
    ...{ audience: [], ...old, id: id ?? act.newId(), kind, title, text, picture, gmText },
    pictures: embedded.length > 0 ? embedded : undefined,
    chapter: chapterAfter(act, old ?? scene, fields.chapter),
    revision: (old?.revision ?? 0) + 1,
  };
  return together(
    { events: [{ type: 'handoutSaved', handout }], created: handout.id },
    scene && preparing(scene, { handouts: revisedIds(scene.handouts, [handout.id]) }),
    old?.kind === 'scene' && kind !== 'scene' && looseningCalls(table, old.id),
    old && releasing(table, ...revisedIds(picturesOf(old), [], picturesOf(handout))),
  );
};

const arrangeHandout: Decider<'arrangeHandout'> = (act, { handout: id, before, chapter, putAway }) => {
  const handout = findHandout(act, id);
  if (isRefused(handout)) return handout;
  const next = typeof before === 'string' ? findHandout(act, before) : undefined;
  if (isRefused(next)) return refusedAt(next, 'before');
  return together(
    preparing(handout, {
      chapter: chapterAfter(act, handout, chapter),
      putAway: (putAway ?? handout.putAway) ? true : undefined,
    }),
    before !== undefined && before !== id && happens({ type: 'handoutMoved', handout: id, before: next?.id }),
  );
};

/** Under the name of another chapter, it joins that one. */
const renameChapter: Decider<'renameChapter'> = ({ table }, { chapter, name }) => {
  const filed = Object.values(table.handouts).filter((handout) => handout.chapter === chapter);
  if (filed.length === 0) return refuse('not-found', 'This table has no such chapter.', 'no-such-chapter', ['chapter']);
  return together(...filed.map((handout) => preparing(handout, { chapter: name })));
};

/** Adds and removes, and never sets a whole list, so that two GMs do not collide. */
const prepareScene: Decider<'prepareScene'> = (
  act,
  { scene: id, cast, handouts, items = [], clocks = [], remove = [] },
) => {
  const scene = findScene(act, id);
  if (isRefused(scene)) return refusedAt(scene, 'scene');
  if (cast?.some((character) => !act.table.characters[character])) {
    return refuse('not-found', 'This table has no such character.', 'no-such-character', ['cast']);
  }
  const missing = handouts?.map((handout) => findHandout(act, handout)).find(isRefused);
  if (missing) return refusedAt(missing, 'handouts');
  /** One with the id of another takes its place. If that has been removed meanwhile, it is a new one. */
  function revised<Thing>(old: (Thing & { id: Id; used?: true })[] = [], given: (Thing & { id?: Id })[]) {
    const staying = old.filter(({ id }) => !remove.includes(id));
    return given.reduce((things, thing) => {
      const replaced = staying.find(({ id }) => id === thing.id);
      return putting(things, { ...thing, id: replaced?.id ?? act.newId(), used: replaced?.used });
    }, staying);
  }
  const preparation = {
    cast: revisedIds(scene.cast, cast, remove),
    handouts: revisedIds(scene.handouts, handouts, [...remove, id]),
    items: revised<Omit<Item, 'id'>>(
      scene.items,
      items.map((item) => ({ ...item, quantity: item.quantity ?? 1 })),
    ),
    clocks: revised<Omit<Clock, 'id' | 'filled'>>(scene.clocks, clocks),
  };
  const full = (['items', 'clocks'] as const).find((list) => preparation[list].length > limits[list]);
  if (full) return refuse('too-large', `A scene has room for ${limits[full]} ${full}.`, 'scene-full', [full]);
  return preparing(scene, preparation);
};

/** `now` with the step from `was` to `to` made on it, unless that would take back what someone else did since. */
function mergedAudience(was: Audience, to: Audience, now: Audience): Audience | undefined {
  if (to === 'all') return was === 'all' ? now : was.every((seat) => isIn(now, seat)) ? to : undefined;
  if (was === 'all') return to.filter((seat) => isIn(now, seat));
  const dropped = was.filter((seat) => !to.includes(seat));
  if (now === 'all') return dropped.length === 0 && to.length > 0 ? now : undefined;
  const added = to.filter((seat) => !was.includes(seat) && !now.includes(seat));
  return [...now.filter((seat) => !dropped.includes(seat)), ...added];
}

/** Sets who has it; an empty list takes it back. Those who had it already are not told that others got it. */
const showHandout: Decider<'showHandout'> = (act, { handout: id, to, was }) => {
  const handout = findHandout(act, id);
  if (isRefused(handout)) return handout;
  const named = to === 'all' ? [] : to.filter((seat) => !(was && isIn(was, seat)));
  const stranger = named.map((seat) => findPerson(act.table, seat)).find(isRefused);
  if (stranger) return refusedAt(stranger, 'to');
  const merged = was ? mergedAudience(was, to, handout.audience) : to;
  if (!merged) return changedMeanwhile(`who has “${handout.title}”`, 'to');
  const audience = merged === 'all' ? merged : merged.filter((seat) => act.table.seats[seat]);
  const shown = happens({ type: 'handoutShown', handout: id, audience });
  const scene = handout.kind === 'scene' || undefined;
  const set = scene && audience.length > 0 && happens({ type: 'sceneSet', handout: id });
  const forAll = to === 'all' ? undefined : [];
  const newcomers = audience === 'all' ? forAll : audience.filter((seat) => !isHandedTo(handout, seat));
  if (newcomers?.length === 0) return together(shown, set);

  const names = newcomers?.map((seat) => act.table.seats[seat]?.name ?? '');
  const line = { ...stamp(act), kind: 'handout' as const, handout: id, title: handout.title, scene, to: names };
  return together(shown, set, { lines: [{ line, for: newcomers }], created: line.id });
};

const deleteHandout: Decider<'deleteHandout'> = (act, { handout: id }) => {
  const handout = findHandout(act, id);
  if (isRefused(handout)) return handout;
  return together(happens({ type: 'handoutDeleted', handout: id }), releasing(act.table, ...picturesOf(handout)));
};

/** Without a `handout`, everyone's scene ends. Whoever was in a scene of their own is back in the one before it. */
const endScene: Decider<'endScene'> = ({ table }, { handout }) =>
  table.scenes.some((id) => id === (handout ?? id))
    ? happens({ type: 'sceneEnded', handout })
    : refuse('conflict', handout === undefined ? 'No scene is set.' : 'That scene is over already.', 'no-scene');

export const sceneCommands = {
  saveHandout: forTheGm(saveHandout),
  arrangeHandout: forTheGm(arrangeHandout),
  renameChapter: forTheGm(renameChapter),
  prepareScene: forTheGm(prepareScene),
  showHandout: forTheGm(showHandout),
  deleteHandout: forTheGm(deleteHandout),
  endScene: forTheGm(endScene),
};
