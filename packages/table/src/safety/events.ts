import { boundarySchema, stored } from '@plotpoint/protocol/schemas';
import { dropping, putting } from '../kernel/by-id';
import { bareEvent, event } from '../kernel/log';

/** None of these has a place for who did it. */
export const safetyEvents = {
  paused: bareEvent(() => ({ paused: true })),

  resumed: bareEvent(() => ({ paused: false })),

  boundaryAdded: event({ boundary: boundarySchema }, ({ boundaries }, { boundary }) => ({
    boundaries: putting(boundaries, boundary),
  })),

  boundaryRemoved: event({ boundary: stored.id }, ({ boundaries }, { boundary }) => ({
    boundaries: dropping(boundaries, boundary),
  })),
};
