import type { Character } from '@plotpoint/protocol';
import { blowsOf, isDown, type Health, type Mortal, type Ruleset } from '@plotpoint/rules';
import { Heart, HeartCrack, HeartOff } from 'lucide-react';

const woundsText = (wounds: number) => `${wounds} ${wounds === 1 ? 'wound' : 'wounds'}`;

/** `down`, `2 wounds`, `Dazed` */
export function ailmentsOf(ruleset: Ruleset, character: Character) {
  const { taken } = blowsOf(ruleset, character);
  if (isDown(ruleset, character)) return ['down', ...character.conditions];
  return taken > 0 ? [woundsText(taken), ...character.conditions] : character.conditions;
}

/** How many more wounds it can take, as in `2/3`, or how many it has where there is no limit. */
export function gaugeOf(ruleset: Ruleset, mortal: Mortal) {
  const { taken: wounds, most } = blowsOf(ruleset, mortal);
  if (isDown(ruleset, mortal)) return { short: 'Down', long: 'down' };
  if (most !== undefined) return { short: `${most - wounds}/${most}`, long: `${most - wounds} of ${most} left` };
  return wounds > 0 ? { short: `−${wounds}`, long: woundsText(wounds) } : { short: '', long: 'unhurt' };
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
