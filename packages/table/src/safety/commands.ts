import { fact } from '@plotpoint/protocol';
import { limits, refuse } from '@plotpoint/rules';
import { forPlayers, forTheGm, happens, noRoomFor, notice, together, type Decider } from '../kernel/act';

const pause: Decider<'pause'> = (act) =>
  act.table.paused
    ? refuse('conflict', 'The game is paused already.', 'no-change')
    : together(happens({ type: 'paused' }), notice(act, fact('paused')));

const resume: Decider<'resume'> = (act) =>
  act.table.paused
    ? together(happens({ type: 'resumed' }), notice(act, fact('resumed')))
    : refuse('conflict', 'The game is not paused.', 'no-change');

const addBoundary: Decider<'addBoundary'> = (act, { kind, text }) => {
  const { table, newId } = act;
  if (table.boundaries.length >= limits.boundaries) return noRoomFor('lines and veils', limits.boundaries);
  const boundary = { id: newId(), kind, text };
  return together(
    { events: [{ type: 'boundaryAdded', boundary }], created: boundary.id },
    notice(act, fact(`${kind}Added`, { text }), []),
  );
};

const removeBoundary: Decider<'removeBoundary'> = ({ table }, { boundary }) =>
  table.boundaries.some(({ id }) => id === boundary)
    ? happens({ type: 'boundaryRemoved', boundary })
    : refuse('not-found', 'This table has no such line or veil.', 'no-such-boundary');

export const safetyCommands = {
  pause: forPlayers(pause),
  resume: forTheGm(resume),
  addBoundary: forPlayers(addBoundary),
  removeBoundary: forTheGm(removeBoundary),
};
