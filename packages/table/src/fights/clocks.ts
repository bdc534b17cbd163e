import { fact } from '@plotpoint/protocol';
import { limits, listed, refuse } from '@plotpoint/rules';
import { changedMeanwhile, happens, noRoomFor, notice, together, type Decider } from '../kernel/act';
import { markingUsed } from '../scenes/events';

const noClock = () => refuse('not-found', 'This table has no such clock.', 'no-such-clock');

const clockFields = ['name', 'size', 'filled', 'secret'] as const;

/** What is left out stays as it is. */
export const saveClock: Decider<'saveClock'> = (act, { clock: id, was, prepared, ...given }) => {
  const { clocks } = act.table;
  const old = clocks.find((clock) => clock.id === id);
  if (id !== undefined && !old) return noClock();
  if (!old && clocks.length >= limits.clocks) return noRoomFor('clocks', limits.clocks);
  const clash =
    old && clockFields.find((key) => was?.[key] !== undefined && ![was[key], given[key]].includes(old[key]));
  if (clash) return changedMeanwhile(`the clock “${old.name}”`, clash);
  const { name = old?.name, size = old?.size, secret = old?.secret } = given;
  const filled = given.filled ?? (old && Math.min(old.filled, size ?? old.size));
  if (name === undefined || size === undefined || filled === undefined || secret === undefined) {
    const missing = clockFields.filter((key) => given[key] === undefined);
    return refuse('invalid', `A new clock needs ${listed(missing)}.`, 'missing', missing.slice(0, 1));
  }
  if (filled > size) {
    return refuse('invalid', `A clock of ${size} segments cannot have ${filled} filled.`, 'too-big', ['filled']);
  }
  const clock = { id: id ?? act.newId(), name, size, filled, secret };
  const hasFilled = old !== undefined && old.filled < old.size && filled === size;
  return together(
    { events: [{ type: 'clockSet', clock }], created: clock.id },
    markingUsed(prepared),
    hasFilled && notice(act, fact('clockFilled', { name }), secret ? [] : undefined),
  );
};

export const deleteClock: Decider<'deleteClock'> = ({ table }, { clock }) =>
  table.clocks.some(({ id }) => id === clock) ? happens({ type: 'clockDeleted', clock }) : noClock();
