import type { Handout, Id } from '@plotpoint/protocol';
import { isRefused, limits, refuse, type Refused } from '@plotpoint/rules';
import { happens, noRoomFor, stamp, together, type Act, type Decider } from '../act';
import { countOf } from '../by-id';
import { findPerson } from '../seats/passes';
import { findPicture, releasing } from './pictures';
import { isHandedTo } from './view';

const findHandout = ({ table }: Act, id: Id): Handout | Refused =>
  table.handouts[id] ?? refuse('not-found', 'This table has no such scene or handout.', 'no-such-handout');

export const saveHandout: Decider<'saveHandout'> = (act, { handout: id, revision, kind, title, text, picture }) => {
  const old = id === undefined ? undefined : findHandout(act, id);
  if (isRefused(old)) return old;
  if (!old && countOf(act.table.handouts) >= limits.handouts) return noRoomFor('scenes and handouts', limits.handouts);
  if (old && revision !== old.revision)
    return refuse('conflict', `Someone else has changed “${old.title}” in the meantime.`, 'changed-meanwhile');
  const found = picture && findPicture(act, picture.id);
  if (isRefused(found)) return found;
  const handout = {
    ...{ id: id ?? act.newId(), kind, title, text, picture },
    audience: old?.audience ?? [],
    revision: (old?.revision ?? 0) + 1,
  };
  return together(
    { events: [{ type: 'handoutSaved', handout }], created: handout.id },
    old?.picture?.id !== picture?.id && releasing(act.table, old?.picture?.id),
  );
};

/** Sets who has it; an empty list takes it back. Those who had it already are not told that others got it. */
export const showHandout: Decider<'showHandout'> = (act, { handout: id, to }) => {
  const handout = findHandout(act, id);
  if (isRefused(handout)) return handout;
  const stranger = to === 'all' ? undefined : to.map((seat) => findPerson(act.table, seat)).find(isRefused);
  if (stranger) return stranger;
  const shown = happens({ type: 'handoutShown', handout: id, audience: to });
  const scene = handout.kind === 'scene' || undefined;
  const newcomers = to === 'all' ? undefined : to.filter((seat) => !isHandedTo(handout, seat));
  const set = scene && to.length > 0 && happens({ type: 'sceneSet', handout: id });
  if (newcomers?.length === 0) return together(shown, set);

  const names = newcomers?.map((seat) => act.table.seats[seat]?.name ?? '');
  const line = { ...stamp(act), kind: 'handout' as const, handout: id, title: handout.title, scene, to: names };
  return together(shown, set, { lines: [{ line, for: newcomers }], created: line.id });
};

export const deleteHandout: Decider<'deleteHandout'> = (act, { handout: id }) => {
  const handout = findHandout(act, id);
  if (isRefused(handout)) return handout;
  return together(happens({ type: 'handoutDeleted', handout: id }), releasing(act.table, handout.picture?.id));
};

export const endScene: Decider<'endScene'> = ({ table }) =>
  table.scenes.length > 0 ? happens({ type: 'sceneEnded' }) : refuse('conflict', 'No scene is set.', 'no-scene');
