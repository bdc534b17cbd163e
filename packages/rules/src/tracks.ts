import { byIdOrName } from './ids';
import { limits } from './limits';
import type { Track } from './schemas/play';
import type { Ruleset } from './schemas/ruleset';

/** As much of a character as its tracks need. A track that it has no entry for is unmarked, and of the rules' size. */
export interface Tracked {
  wounds: number;
  tracks?: Record<string, number>;
  trackSizes?: Record<string, number>;
}

export const sizeOfTrack = ({ trackSizes }: Tracked, { id, max }: Track) => trackSizes?.[id] ?? max;

export const marksOn = (character: Tracked, track: Track) =>
  Math.min(character.tracks?.[track.id] ?? 0, sizeOfTrack(character, track));

/** The number that the sheet shows: the marks, or what is left of a track that counts down. */
export const readingOf = (track: Track, marks: number, size = track.max) =>
  track.countsDown ? Math.max(0, size - marks) : marks;

export const trackReading = (character: Tracked, track: Track) =>
  readingOf(track, marksOn(character, track), sizeOfTrack(character, track));

/** The tracks with marks added to one, or taken off it, as far as it goes. */
export function withMarks(character: Tracked, track: Track, by: number) {
  const marks = Math.max(0, Math.min(sizeOfTrack(character, track), marksOn(character, track) + by));
  return { ...character.tracks, [track.id]: marks };
}

export const trackNamed = ({ tracks }: Ruleset, name: string) => byIdOrName(tracks, name);

export const woundsTrackOf = ({ tracks, woundsTrack }: Ruleset) => tracks.find(({ id }) => id === woundsTrack);

/** Blows fill the track that takes them before they are wounds, and healing goes back the same way. */
export function afterBlows(ruleset: Ruleset, character: Tracked, blows: number): Pick<Tracked, 'wounds' | 'tracks'> {
  const track = woundsTrackOf(ruleset);
  const room = track ? sizeOfTrack(character, track) - marksOn(character, track) : 0;
  const marked = blows > 0 ? Math.min(blows, room) : Math.min(0, blows + character.wounds);
  const wounds = Math.min(limits.score, character.wounds + blows - marked);
  return track && marked !== 0 ? { wounds, tracks: withMarks(character, track, marked) } : { wounds };
}

/** What the start of an evening adds to a purse. */
export const topUpFor = ({ topUp }: Ruleset, points: number) => Math.max(0, topUp - points);
