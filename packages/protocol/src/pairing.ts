import type { Id } from './schemas/fields';

/** Consonants alone spell no word, and none of them is taken for a digit from across a room. */
export const PAIRING_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const PAIRING_LENGTH = 6;
export const PAIRING_MINUTES = 10;

/** `POST /api/pairings`. The screen shows `code` and keeps `token`, which opens nothing until a GM enters the code. */
export interface Pairing {
  code: string;
  token: string;
}

/** `GET /api/pairing`, with that token. */
export type PairingStatus = { status: 'waiting' | 'expired' } | { status: 'paired'; table: Id };

/** A code as a person typed it, without their spaces and dashes. */
export const pairingCodeOf = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/[\s\p{P}]/gu, '')
    .toUpperCase();
