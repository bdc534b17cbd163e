import { quoted, refuse } from '@plotpoint/rules';
import { adventureSchema } from '@plotpoint/table';
import { lowWaterBell } from './low-water-bell';
import { oneMinuteToNoon } from './one-minute-to-noon';

/** The adventures that ship pass the same parser as anyone's file. */
const shipped = [lowWaterBell, oneMinuteToNoon].map(({ contents, ...offer }) => ({
  offer,
  adventure: adventureSchema.parse(contents),
}));

export const adventureOffers = shipped.map(({ offer }) => offer);

export const shippedAdventure = (id: string) =>
  shipped.find(({ offer }) => offer.id === id) ??
  refuse('not-found', `There is no adventure called ${quoted(id)}.`, 'no-such-adventure');

export const adventureFor = (preset: string) => shipped.find(({ offer }) => offer.preset === preset);
