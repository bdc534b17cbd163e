import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ratesOf, type Rate } from './rates';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

const passing = (rate: Rate, key: string, tries: number) =>
  Array.from({ length: tries }, () => rate.take(key)).filter((refused) => !refused).length;

test('a seat has a burst of 100, then 20 a second, and never saves up more than the burst', () => {
  const { commands } = ratesOf(true);
  expect(passing(commands, 'ann', 150)).toBe(100);
  expect(passing(commands, 'bob', 150)).toBe(100);
  vi.advanceTimersByTime(1000);
  expect(passing(commands, 'ann', 150)).toBe(20);
  vi.advanceTimersByTime(3_600_000);
  expect(passing(commands, 'ann', 150)).toBe(100);
});

test('an address has 60 tables an hour and 60 wrong guesses a minute', () => {
  const { tables, guesses } = ratesOf(true);
  expect([passing(tables, 'home', 99), passing(guesses, 'home', 99)]).toEqual([60, 60]);
  vi.advanceTimersByTime(60_000);
  tables.take('someone else, who sweeps');
  expect([passing(tables, 'home', 99), passing(guesses, 'home', 99)]).toEqual([1, 60]);
});

test('rates that are off refuse nothing', () => {
  expect(new Set(Object.values(ratesOf(false)).map((rate) => passing(rate, 'ann', 1000)))).toEqual(new Set([1000]));
});
