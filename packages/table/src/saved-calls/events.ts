import { savedCallSchema, savedContestSchema, stored } from '@plotpoint/protocol/schemas';
import { dropping, putting } from '../kernel/by-id';
import { event } from '../kernel/log';

export const savedCallEvents = {
  callSaved: event({ call: savedCallSchema }, ({ savedCalls }, { call }) => ({
    savedCalls: putting(savedCalls, call),
  })),

  contestSaved: event({ contest: savedContestSchema }, ({ savedContests }, { contest }) => ({
    savedContests: putting(savedContests, contest),
  })),

  callDeleted: event({ call: stored.id }, ({ savedCalls, savedContests }, { call }) => ({
    savedCalls: dropping(savedCalls, call),
    savedContests: dropping(savedContests, call),
  })),
};
