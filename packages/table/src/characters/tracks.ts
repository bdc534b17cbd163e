import { isRefused, listed, quoted, refuse, trackNamed, withMarks } from '@plotpoint/rules';
import { onlyTheGm, type Decider } from '../kernel/act';
import { isGm } from '../kernel/audience';
import { editing } from './edit';
import { findOwn } from './state';

/** Marks come as a difference, as wounds do. Only the GM gives a character's track a size of its own. */
export const markTrack: Decider<'markTrack'> = (act, { character: id, track: name, by = 0, size }) => {
  const { ruleset } = act.table;
  const character = findOwn(act, id);
  if (isRefused(character)) return character;
  if (size !== undefined && !isGm(act.seat)) return onlyTheGm(act.table, 'change the size of a track');
  const track = trackNamed(ruleset, name);
  if (!track) {
    const known = listed(ruleset.tracks.map((each) => each.id)) || 'none';
    return refuse('invalid', `${quoted(name)} is not a track of this game, which has ${known}.`, 'no-such-track', [
      'track',
    ]);
  }
  const trackSizes = size === undefined ? character.trackSizes : { ...character.trackSizes, [track.id]: size };
  return editing(act, character, { trackSizes, tracks: withMarks({ ...character, trackSizes }, track, by) });
};
