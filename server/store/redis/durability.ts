import { pairsOf, type Link } from './link';

const RISKS: { setting: string; safe: (value: string) => boolean; advice: string }[] = [
  {
    setting: 'appendonly',
    safe: (value) => value === 'yes',
    advice: 'a restart of Redis loses recent play. Set "appendonly yes".',
  },
  {
    setting: 'appendfsync',
    safe: (value) => value === 'always',
    advice: 'a power cut can lose acknowledged commands. Set "appendfsync always".',
  },
  {
    setting: 'no-appendfsync-on-rewrite',
    safe: (value) => value === 'no',
    advice: 'a power cut during a rewrite can lose acknowledged commands. Set it to "no".',
  },
  {
    setting: 'maxmemory-policy',
    // No key of ours expires, so the volatile policies never take one.
    safe: (value) => !value.startsWith('allkeys'),
    advice: 'Redis deletes tables when its memory is full. Set "maxmemory-policy noeviction".',
  },
];

/** The settings, on any node, that could lose tables. */
export async function durabilityWarnings(link: Link): Promise<string[]> {
  const warnings = new Set<string>();
  try {
    for (const { setting, safe, advice } of RISKS) {
      const replies = (await link.sendToAll(['CONFIG', 'GET', setting])) as string[][];
      for (const [, value] of replies.flatMap(pairsOf)) {
        if (!safe(value)) warnings.add(`Redis has "${setting} ${value}", so ${advice}`);
      }
    }
  } catch {
    warnings.add(
      'Redis does not show its settings. Make sure of "appendonly yes", "appendfsync always" and "maxmemory-policy noeviction".',
    );
  }
  return [...warnings];
}
