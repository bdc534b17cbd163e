import type { Id, Role } from '@plotpoint/protocol';
import { readStored, useStored, writeStored } from './storage';

/** All that it takes to sit at a table. */
export interface Pass {
  table: Id;
  token: string;
}

/** A seat of this browser's, and what it last knew of it. */
export interface KeptSeat extends Pass {
  about?: { tableName: string; game: string; name: string; role: Role; at: number };
}

const keptSeats = () => (readStored('localStorage', 'seats') ?? []) as KeptSeat[];
const without = ({ token }: Pass) => keptSeats().filter((seat) => seat.token !== token);

/** The most recent first. */
export const useKeptSeats = () => useStored<KeptSeat[]>('localStorage', 'seats')[0] ?? [];

/** Keeps a seat beside the browser's others, and makes it this tab's. */
export function keepSeat({ table, token, about }: KeptSeat) {
  const known = keptSeats().find((seat) => seat.token === token);
  writeStored('localStorage', 'seats', [{ table, token, about: about ?? known?.about }, ...without({ table, token })]);
  writeStored('sessionStorage', `seat.${table}`, token);
}

export const forgetSeat = (pass: Pass) => writeStored('localStorage', 'seats', without(pass));

/** This tab's seat at a table, or else the browser's latest, a person's before a shared screen's. */
export function seatAt(table: Id): Pass | undefined {
  const seats = keptSeats().filter((seat) => seat.table === table);
  const chosen = readStored('sessionStorage', `seat.${table}`);
  return (
    seats.find(({ token }) => token === chosen) ?? seats.find(({ about }) => about?.role !== 'watcher') ?? seats[0]
  );
}

export const seatPath = ({ table, token }: Pass) => `/t/${table}#seat=${token}`;

/** The token travels in the link, so this works even where the browser stores nothing. */
export const goToSeat = (pass: Pass) => location.assign(seatPath(pass));
