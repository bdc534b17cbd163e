import { pairsOf, type Link } from './link';

/** A Redis that starts with "appendonly yes" and has no such file yet ignores its dump, and later overwrites it. */
const TURN_ON_AOF =
  'Run "CONFIG SET appendonly yes" on the running Redis first, wait until "INFO persistence" shows ' +
  '"aof_rewrite_in_progress:0" and "aof_rewrite_scheduled:0", and only then run "CONFIG REWRITE" or change its file. ' +
  'If you change the file first and restart, Redis starts empty.';

const setting = (name: string, value: string) => `Run "CONFIG SET ${name} ${value}", and then "CONFIG REWRITE".`;

const RISKS: { name: string; isSafe: (value: string) => boolean; advice: string }[] = [
  {
    name: 'appendonly',
    isSafe: (value) => value === 'yes',
    advice: `a restart of Redis loses recent play. ${TURN_ON_AOF}`,
  },
  {
    name: 'appendfsync',
    isSafe: (value) => value === 'always',
    advice: `a power cut can lose acknowledged commands. ${setting('appendfsync', 'always')}`,
  },
  {
    name: 'no-appendfsync-on-rewrite',
    isSafe: (value) => value === 'no',
    advice: `a power cut during a rewrite can lose acknowledged commands. ${setting('no-appendfsync-on-rewrite', 'no')}`,
  },
  {
    name: 'maxmemory-policy',
    // No key of ours expires, so the volatile policies never take one.
    isSafe: (value) => !value.startsWith('allkeys'),
    advice: `Redis deletes tables when its memory is full. ${setting('maxmemory-policy', 'noeviction')}`,
  },
];

/** The settings, on any node, that could lose tables. */
export async function durabilityWarnings(link: Link): Promise<string[]> {
  const warnings = new Set<string>();
  try {
    for (const { name, isSafe, advice } of RISKS) {
      const replies = (await link.sendToAll(['CONFIG', 'GET', name])) as string[][];
      for (const [, value] of replies.flatMap(pairsOf)) {
        if (!isSafe(value)) warnings.add(`Redis has "${name} ${value}", so ${advice}`);
      }
    }
  } catch {
    warnings.add(
      'Redis does not show its settings. Make sure of "appendonly yes", "appendfsync always" and ' +
        `"maxmemory-policy noeviction". Where the first is missing: ${TURN_ON_AOF}`,
    );
  }
  return [...warnings];
}
