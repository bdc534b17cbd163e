import { savedCallSchema, stored } from '@plotpoint/protocol/schemas';
import { dropping, putting } from '../kernel/by-id';
import { event } from '../kernel/log';

export const savedCallEvents = {
  callSaved: event({ call: savedCallSchema }, ({ savedCalls }, { call }) => ({
    savedCalls: putting(savedCalls, call),
  })),

  callDeleted: event({ call: stored.id }, ({ savedCalls }, { call }) => ({ savedCalls: dropping(savedCalls, call) })),
};
