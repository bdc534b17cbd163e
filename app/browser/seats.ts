import type { Id, RecoveredSeat } from '@plotpoint/protocol';
import { dropSeatCookie, seatsInCookies, setSeatCookie } from './seat-cookies';
import { readStored, storedKeys, useStored, writeStored } from './storage';

/** All that it takes to sit at a table. */
export interface Pass {
  table: Id;
  token: string;
}

/** A seat of this browser's, and what it last knew of it. Only its person makes the browser forget it. */
export interface KeptSeat extends Pass {
  about?: RecoveredSeat['about'];
  /** It did not open when it was last tried. The server may only have been on the wrong store. */
  isShut?: boolean;
}

export const keptSeats = () => (readStored('localStorage', 'seats') ?? []) as KeptSeat[];
const without = ({ token }: Pass) => keptSeats().filter((seat) => seat.token !== token);

/** The most recent first. */
export const useKeptSeats = () => useStored<KeptSeat[]>('localStorage', 'seats')[0] ?? [];

export const keptAs = ({ token }: Pass) => keptSeats().find((seat) => seat.token === token);

export const isScreen = (seat: KeptSeat | undefined) => seat?.about?.role === 'watcher';

/** Keeps a seat beside the browser's others, and makes it this tab's. */
export function keepSeat(seat: KeptSeat) {
  const kept = { ...keptAs(seat), ...seat };
  // A link that was issued anew takes the place of the seat's dead one.
  const isReplaced = ({ table, about, isShut }: KeptSeat) =>
    isShut && !kept.isShut && table === kept.table && about?.seat !== undefined && about.seat === kept.about?.seat;
  for (const { token } of without(seat).filter(isReplaced)) void dropSeatCookie(token);
  if (seat.about) void setSeatCookie(seat);
  writeStored('localStorage', 'seats', [kept, ...without(seat).filter((other) => !isReplaced(other))]);
  writeStored('sessionStorage', `seat.${seat.table}`, seat.token);
}

/** Takes back the seats that this browser's cookies have and its storage has lost. */
export async function recoverSeats() {
  const recovered = await seatsInCookies();
  const lost = recovered.filter((seat) => !keptAs(seat));
  if (lost.length > 0) writeStored('localStorage', 'seats', [...keptSeats(), ...lost]);
}

export const markShut = ({ token }: Pass) =>
  writeStored(
    'localStorage',
    'seats',
    keptSeats().map((seat) => (seat.token === token ? { ...seat, isShut: true } : seat)),
  );

export function forgetSeat(pass: Pass) {
  const seat = keptAs(pass)?.about?.seat;
  writeStored('localStorage', 'seats', without(pass));
  void dropSeatCookie(pass.token);
  const isLast = !keptSeats().some(({ table, about }) => table === pass.table && about?.seat === seat);
  for (const key of storedKeys('localStorage')) {
    const isDraft = isLast && seat !== undefined && key.endsWith(`.${pass.table}.${seat}`);
    if (isDraft || key.endsWith(`.${pass.token}`)) writeStored('localStorage', key, undefined);
  }
  if (readStored('sessionStorage', `seat.${pass.table}`) === pass.token) {
    writeStored('sessionStorage', `seat.${pass.table}`, undefined);
  }
}

/**
 * The seat that an address means. A shared screen's address names it, and never opens another. Otherwise it is this
 * tab's seat, or else the browser's latest: one that opens before one that does not, and a person's before a screen's.
 */
export function seatAt(table: Id, screen?: Id | null): Pass | undefined {
  const seats = keptSeats().filter((seat) => seat.table === table);
  const chosen = readStored('sessionStorage', `seat.${table}`);
  const rank = (seat: KeptSeat) => (seat.isShut ? 2 : 0) + (isScreen(seat) || !seat.about ? 1 : 0);
  const best = seats.toSorted((a, b) => rank(a) - rank(b));
  if (screen) return best.find((seat) => isScreen(seat) && seat.about?.seat === screen);
  return typeof chosen === 'string' ? { table, token: chosen } : best[0];
}

/** The seat that was opened last, and a person's before a screen's. */
export function latestSeat() {
  const open = keptSeats().filter(({ isShut }) => !isShut);
  return open.find((seat) => !isScreen(seat)) ?? open[0];
}

export const seatPath = ({ table, token }: Pass) => `/t/${table}#seat=${token}`;

/** A shared screen's link that opens it over a stream's picture. */
export const overlayPath = (pass: Pass) => seatPath(pass).replace('#', '?overlay#');
export const isOverlayAddress = () => new URLSearchParams(location.search).has('overlay');

/**
 * Takes a seat's token out of the address, where it would be shared or bookmarked by accident. It stays until the
 * browser knows whose it is, since the bare address would open the GM's seat on what may be a television.
 */
export function showAddressOf(pass: Pass) {
  const kept = keptAs(pass);
  if (!kept?.about || (isScreen(kept) && kept.about.seat === undefined)) return;
  history.replaceState(
    history.state,
    '',
    `/t/${pass.table}${isScreen(kept) ? `?screen=${kept.about.seat ?? ''}${isOverlayAddress() ? '&overlay' : ''}` : ''}`,
  );
}

/** Stays pending, and so keeps a form busy, until the page has moved on. Going back may bring the page to life again. */
export function leaveFor(path: string, how: 'assign' | 'replace' = 'assign') {
  location[how](path);
  return new Promise<void>((resolve) => addEventListener('pageshow', () => resolve(), { once: true }));
}

/** The token travels in the link, so this works even where the browser stores nothing. */
export function goToSeat({ table, token }: Pass, how?: 'replace') {
  keepSeat({ table, token });
  return leaveFor(seatPath({ table, token }), how);
}
