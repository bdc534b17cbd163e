export type RefusalCode =
  | 'invalid'
  | 'unauthorized'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'too-large'
  | 'against-rules'
  | 'rate-limited'
  | 'unavailable';

export interface Refusal {
  code: RefusalCode;
  /** A sentence for a person. */
  message: string;
}

/** What a function returns in place of its result when it says no. An exception is a bug or an outage. */
export interface Refused {
  refusal: Refusal;
}

export const refuse = (code: RefusalCode, message: string): Refused => ({ refusal: { code, message } });

export const isRefused = (result: unknown): result is Refused =>
  typeof result === 'object' && result !== null && 'refusal' in result;
