import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import type { Id, Seated } from '@plotpoint/protocol';
import type { Context } from '@plotpoint/table';

// Letters and digits alone survive a chat app's link detection, a double click and a spreadsheet.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const ID_LENGTH = 12;

function randomText(length: number) {
  const codes: number[] = [];
  while (codes.length < length) codes.push(ALPHABET.charCodeAt(randomInt(ALPHABET.length)));
  return String.fromCharCode(...codes);
}

export const newId = (): Id => randomText(ID_LENGTH);

/** A table's id becomes part of keys in the store, so nothing else may pass for one. */
export const isTableId = (text: string) => text.length === ID_LENGTH && /^[A-Za-z0-9]+$/.test(text);

/** A token has 190 random bits, so it needs neither salt nor a slow hash. */
export const hashOf = (token: string) => createHash('sha256').update(token).digest('base64url');

/** The token goes to its owner, once. Only the hash is kept. */
export function newPass() {
  const token = randomText(32);
  return { token, hash: hashOf(token) };
}

export function seated(table: Id, seat: Id | undefined, token: string): Seated {
  if (seat === undefined) throw new Error('An action that makes a seat did not name it.');
  return { table, seat, token };
}

export const isSameSecret = (given: string, kept: string) =>
  timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(kept)));

export const tableOfInvite = (invite: string): Id => invite.slice(0, ID_LENGTH);

/** The time, ids and dice for one decision at this table. */
export const contextFor = (table: Id): Context => ({
  now: Date.now(),
  newId,
  newInvite: () => table + randomText(20),
  rollDie: (sides) => randomInt(sides) + 1,
});
