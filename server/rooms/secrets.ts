import { createHash, createHmac, randomInt, timingSafeEqual } from 'node:crypto';
import type { Id } from '@plotpoint/protocol';
import type { Context } from '@plotpoint/table';

// Letters and digits alone survive a chat app's link detection, a double click and a spreadsheet.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const ID_LENGTH = 12;
const TOKEN_LENGTH = 32;
const INVITE_SECRET_LENGTH = 20;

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

/** The secrets that one request may hand out. */
export interface Intention {
  /** Names the request in the store, where its sender gave it a key. */
  receipt?: string;
  /** It goes to its owner, and only `hash` is kept. */
  token: string;
  hash: string;
  invite: string;
}

/** What one request may hand out at a table. */
export type IntentionAt = (table: Id, ...scope: string[]) => Intention;

/**
 * Everything is derived from the sender's key, so a repeat is given the same token though none is stored. Under
 * another `route`, table or `scope`, the same key is another intention. Without a key, all is random.
 */
export function intentionsOf(key?: string, route = ''): IntentionAt {
  let seed = key;
  return (table, ...scope) => {
    const derived = (purpose: string, length: number) => {
      seed ??= randomText(TOKEN_LENGTH);
      const bytes = createHmac('sha512', seed)
        .update(JSON.stringify([purpose, route, table, ...scope]))
        .digest();
      return Array.from({ length }, (_, index) => ALPHABET[bytes.readUInt16BE(2 * index) % ALPHABET.length]).join('');
    };
    const token = derived('token', TOKEN_LENGTH);
    // A command's receipt has a colon, so the two kinds never meet.
    const receipt = key === undefined ? undefined : derived('receipt', TOKEN_LENGTH);
    return { receipt, token, hash: hashOf(token), invite: table + derived('invite', INVITE_SECRET_LENGTH) };
  };
}

export const isSameSecret = (given: string, kept: string) =>
  timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(kept)));

export const tableOfInvite = (invite: string): Id => invite.slice(0, ID_LENGTH);

/** The time, ids and dice for one decision at this table. */
export const contextFor = (table: Id, recalled?: Context['recalled']): Context => ({
  recalled,
  now: Date.now(),
  newId,
  newInvite: () => table + randomText(INVITE_SECRET_LENGTH),
  rollDie: (sides) => randomInt(sides) + 1,
});
