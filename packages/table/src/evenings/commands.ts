import { fact } from '@plotpoint/protocol';
import { isRefused, refuse } from '@plotpoint/rules';
import { awardParty } from '../characters/commands';
import { withdrawingAll } from '../checks/close';
import { forTheGm, happens, notice, together, type Decider } from '../kernel/act';
import { isEveningOn } from './events';

const endEvening: Decider<'endEvening'> = (act, { award }) => {
  if (!isEveningOn(act.table)) return refuse('conflict', 'No evening is under way.', 'no-evening');
  const awarded = award && awardParty(act, award);
  if (isRefused(awarded)) return awarded;
  return together(withdrawingAll(act), awarded, happens({ type: 'eveningEnded' }), notice(act, fact('eveningEnded')));
};

export const eveningCommands = {
  endEvening: forTheGm(endEvening),
};
