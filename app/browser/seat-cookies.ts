import type { RecoveredSeat, RecoveredSeats } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { ask } from './api';
import type { Pass } from './seats';
import { readStored, writeStored } from './storage';

// Safari wipes a page's storage, and a home-screen app starts with none. Cookies that the server sets outlast both.

const PATH = '/api/kept-seats';

/** The tokens of seats that were forgotten, until the server has removed their cookies. */
const forgotten = () => (readStored('localStorage', 'forgotten') ?? []) as string[];

function markForgotten(token: string, isForgotten: boolean) {
  const tokens = [...forgotten().filter((other) => other !== token), ...(isForgotten ? [token] : [])];
  writeStored('localStorage', 'forgotten', tokens.length > 0 ? tokens : undefined);
}

/** It goes on when the page is left. */
const hasSent = (request: RequestInit) =>
  fetch(PATH, { ...request, keepalive: true }).then(
    ({ ok }) => ok,
    () => false,
  );

const set = new Set<string>();

/** Once for each visit, which starts the cookie's life again. */
export async function setSeatCookie({ table, token }: Pass) {
  if (set.has(token)) return;
  set.add(token);
  markForgotten(token, false);
  if (!(await hasSent({ method: 'POST', body: JSON.stringify({ table, token }) }))) set.delete(token);
}

export async function dropSeatCookie(token: string) {
  set.delete(token);
  markForgotten(token, true);
  if (await hasSent({ method: 'DELETE', headers: { authorization: `Bearer ${token}` } })) markForgotten(token, false);
}

export async function seatsInCookies(): Promise<RecoveredSeat[]> {
  const unwanted = forgotten();
  for (const token of unwanted) void dropSeatCookie(token);
  const answer = await ask<RecoveredSeats>(PATH);
  return isRefused(answer) ? [] : answer.seats.filter(({ token }) => !unwanted.includes(token));
}
