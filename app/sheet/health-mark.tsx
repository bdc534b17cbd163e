import type { Character } from '@plotpoint/protocol';
import {
  blowsOf,
  isDown,
  sizeOfTrack,
  trackReading,
  woundsTrackOf,
  type Track,
  type Health,
  type Mortal,
  type Ruleset,
} from '@plotpoint/rules';
import { Heart, HeartCrack, HeartOff } from 'lucide-react';

const woundsText = (wounds: number) => `${wounds} ${wounds === 1 ? 'wound' : 'wounds'}`;

export const trackText = (mortal: Mortal, track: Track) =>
  `${track.name} ${trackReading(mortal, track)} of ${sizeOfTrack(mortal, track)}`;

/** What its blows have come to: `Stress 3 of 3`, `1 wound`. Those that a track has taken are not wounds. */
export function hurtsOf(ruleset: Ruleset, mortal: Mortal) {
  const track = woundsTrackOf(ruleset);
  return [
    ...(track && blowsOf(ruleset, mortal).taken > mortal.wounds ? [trackText(mortal, track)] : []),
    ...(mortal.wounds > 0 ? [woundsText(mortal.wounds)] : []),
  ];
}

/** `down`, `2 wounds`, `Dazed` */
export const ailmentsOf = (ruleset: Ruleset, character: Character) => [
  ...(isDown(ruleset, character) ? ['down'] : hurtsOf(ruleset, character)),
  ...character.conditions,
];

/** How many more wounds it can take, as in `2/3`, or how many it has where there is no limit. */
export function gaugeOf(ruleset: Ruleset, mortal: Mortal) {
  const { taken: wounds, most } = blowsOf(ruleset, mortal);
  if (isDown(ruleset, mortal)) return { short: 'Down', long: 'down' };
  if (most !== undefined) return { short: `${most - wounds}/${most}`, long: `${most - wounds} of ${most} left` };
  return wounds > 0
    ? { short: `−${wounds}`, long: hurtsOf(ruleset, mortal).join(', ') }
    : { short: '', long: 'unhurt' };
}

/** Steps between no limit and those above the wounds taken, so that nobody goes down on the way to another number. */
export function steppedLimit(limit: number, wounds: number, by: 1 | -1) {
  if (by > 0) return Math.max(limit, wounds) + 1;
  return limit - 1 > wounds ? limit - 1 : null;
}

export const healthIcons = { unhurt: Heart, hurt: HeartCrack, down: HeartOff };

/** How someone looks, in a word. Whoever is unhurt has no mark. */
export function HealthMark({ health }: { health: Health | undefined }) {
  if (health === undefined || health === 'unhurt') return null;
  const Icon = healthIcons[health];
  return (
    <span
      className={`inline-flex shrink-0 items-center gap-1 rounded-full font-sans text-xs font-semibold ${health === 'down' ? 'bg-ink px-2 py-0.5 text-paper' : 'text-bad'}`}
    >
      <Icon /> {health}
    </span>
  );
}
