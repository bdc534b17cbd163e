import { refuse } from '@plotpoint/rules';

/** The same for a wrong token and a table that is not there, so that an id alone tells nothing. */
export const NO_SEAT = refuse(
  'unauthorized',
  'This link does not open a seat. The GM may have issued a new link, removed the seat or deleted the table.',
  'no-seat',
);

export const STORE_DOWN = refuse(
  'unavailable',
  'The server cannot use its storage just now. Try again in a moment.',
  'store-down',
);

export const STOPPING = refuse('unavailable', 'The server is stopping. Try again in a moment.', 'stopping');

/** Not `unavailable`, which clients resend until it passes: a bug would then hold up all that they send after it. */
export const FAULT = refuse(
  'invalid',
  'The server met a fault of its own and could not do that. Its log has the cause.',
  'server-fault',
);

export const STORAGE_FULL = refuse(
  'too-large',
  'This server has reached its limit for pictures and restored tables.',
  'server-full',
);
