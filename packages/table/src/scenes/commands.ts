import type { Audience, Handout, Id } from '@plotpoint/protocol';
import { isRefused, limits, refuse, refusedAt, type Refused } from '@plotpoint/rules';
import { changedMeanwhile, forTheGm, happens, noRoomFor, stamp, together, type Act, type Decider } from '../kernel/act';
import { findPerson, isIn } from '../kernel/audience';
import { countOf } from '../kernel/by-id';
import { releasing } from '../pictures/events';
import { findPicture } from '../pictures/state';
import { isHandedTo } from './view';

const findHandout = ({ table }: Act, id: Id): Handout | Refused =>
  table.handouts[id] ?? refuse('not-found', 'This table has no such scene or handout.', 'no-such-handout');

const saveHandout: Decider<'saveHandout'> = (act, { handout: id, revision, kind, title, text, picture }) => {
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
  return together(happens({ type: 'handoutDeleted', handout: id }), releasing(act.table, handout.picture?.id));
};

/** Without a `handout`, everyone's scene ends. Whoever was in a scene of their own is back in the one before it. */
const endScene: Decider<'endScene'> = ({ table }, { handout }) =>
  table.scenes.some((id) => id === (handout ?? id))
    ? happens({ type: 'sceneEnded', handout })
    : refuse('conflict', handout === undefined ? 'No scene is set.' : 'That scene is over already.', 'no-scene');

export const sceneCommands = {
  saveHandout: forTheGm(saveHandout),
  showHandout: forTheGm(showHandout),
  deleteHandout: forTheGm(deleteHandout),
  endScene: forTheGm(endScene),
};
