import { isRefused, refuse } from '@plotpoint/rules';
import { happens, notice, together, type Decider } from '../act';
import { awardParty } from '../characters/purse';
import { withdrawingAll } from '../checks/close';
import { isEveningOn } from './events';

export const endEvening: Decider<'endEvening'> = (act, { award }) => {
  if (!isEveningOn(act.table)) return refuse('conflict', 'No evening is under way.', 'no-evening');
  const awarded = award && awardParty(act, award);
  if (isRefused(awarded)) return awarded;
  return together(withdrawingAll(act), awarded, happens({ type: 'eveningEnded' }), notice(act, 'The evening ends.'));
};
