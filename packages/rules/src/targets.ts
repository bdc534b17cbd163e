/** What the total of a free roll is held against. It has one of these at most. */
export interface Target {
  /** The total to reach or beat. */
  target?: number;
  /** The total to stay at or under. */
  atMost?: number;
}

/** Undefined where there is no target. */
export function rollVerdict({ target, atMost }: Target, total: number) {
  if (target === undefined && atMost === undefined) return undefined;
  return total >= (target ?? total) && total <= (atMost ?? total) ? 'success' : 'failure';
}

export const targetText = ({ target, atMost }: Target) =>
  atMost === undefined ? target?.toString() : `${atMost} or less`;
