import { limits, refuse, type Refused } from '@plotpoint/rules';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

const PAIRINGS_PER_MINUTE = 20;

/** A token bucket for each key. It is synchronous, so that checking a rate never reorders a seat's commands. */
export class Rate {
  /** When each bucket will be full again. A full one is not kept. */
  readonly #fullAt = new Map<string, number>();
  #sweptAt = 0;

  constructor(
    private readonly burst: number,
    private readonly refillMs: number,
    private readonly refused: Refused,
  ) {}

  /** Refuses if the key has nothing left. */
  check(key: string): Refused | undefined {
    const owed = ((this.#fullAt.get(key) ?? 0) - performance.now()) / this.refillMs;
    return owed > this.burst - 1 ? this.refused : undefined;
  }

  /** A negative count gives back. */
  charge(key: string, count = 1) {
    const now = performance.now();
    this.#fullAt.set(key, Math.max(now, this.#fullAt.get(key) ?? 0) + count * this.refillMs);
    if (now - this.#sweptAt < MINUTE) return;
    this.#sweptAt = now;
    for (const [other, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(other);
  }

  take(key: string): Refused | undefined {
    const refused = this.check(key);
    if (!refused) this.charge(key);
    return refused;
  }
}

export type Rates = ReturnType<typeof ratesOf>;

export function ratesOf(areOn: boolean) {
  const { commandBurst, commandsPerSecond, readBurst, readsPerSecond, tablesPerHour, failedJoinsPerMinute } = limits;
  const rate = (burst: number, refillMs: number, message: string) =>
    new Rate(areOn ? burst : Infinity, refillMs, refuse('rate-limited', message, 'too-fast'));
  return {
    /** By table and seat. */
    commands: rate(
      commandBurst,
      SECOND / commandsPerSecond,
      `A seat may send ${commandsPerSecond} commands a second, in bursts of up to ${commandBurst}. Wait a moment.`,
    ),
    /** By table and seat: whatever may read a whole history. */
    reads: rate(
      readBurst,
      SECOND / readsPerSecond,
      `A seat may ask for ${readsPerSecond} searches, ledgers or exports a second, in bursts of up to ${readBurst}. Wait a moment.`,
    ),
    /** By address. */
    tables: rate(
      tablesPerHour,
      HOUR / tablesPerHour,
      `One address may start ${tablesPerHour} tables an hour. Try again later.`,
    ),
    /** By address: the codes that televisions show. */
    pairings: rate(
      PAIRINGS_PER_MINUTE,
      MINUTE / PAIRINGS_PER_MINUTE,
      `One address may ask for ${PAIRINGS_PER_MINUTE} pairing codes a minute. Wait a moment.`,
    ),
    /** By address: wrong join links, passphrases and pairing codes. */
    guesses: rate(
      failedJoinsPerMinute,
      MINUTE / failedJoinsPerMinute,
      `One address may try ${failedJoinsPerMinute} wrong links, codes or passphrases a minute. Wait a minute.`,
    ),
  };
}
