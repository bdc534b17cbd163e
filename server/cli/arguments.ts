interface Flag {
  /** What stands for its value in the help. */
  value: string;
  /** It is on when it is given without a value. */
  isSwitch?: true;
  variable?: string;
  help: string;
}

export const flags = {
  port: { value: 'NUMBER', variable: 'PORT', help: 'The port to listen on (3000); 0 picks a free one' },
  share: {
    value: 'on|off',
    isSwitch: true,
    variable: 'PLOTPOINT_SHARE',
    help: 'Give friends anywhere a link, through a cloudflared quick tunnel',
  },
  host: { value: 'ADDRESS', variable: 'PLOTPOINT_HOST', help: 'The address to listen on (every interface)' },
  data: { value: 'FOLDER', variable: 'PLOTPOINT_DATA', help: "The embedded store's folder (your data directory)" },
  redis: { value: 'URL', variable: 'REDIS_URL', help: 'Keep tables in this Redis or Redis Cluster instead' },
  'redis-ca': { value: 'FILE', variable: 'PLOTPOINT_REDIS_CA', help: 'The certificate authority of a rediss: URL' },
  'public-url': { value: 'URL', variable: 'PLOTPOINT_PUBLIC_URL', help: 'The address that players use, for links' },
  'trust-proxy': {
    value: 'LIST',
    variable: 'PLOTPOINT_TRUST_PROXY',
    help: 'Addresses or ranges of proxies whose X-Forwarded-For counts',
  },
  passphrase: { value: 'TEXT', variable: 'PLOTPOINT_PASSPHRASE', help: 'Ask for this to start or restore a table' },
  'webhook-origins': {
    value: 'LIST',
    variable: 'PLOTPOINT_WEBHOOK_ORIGINS',
    help: "The origins that a table may post to (Discord's), or none",
  },
  'storage-mb': {
    value: 'NUMBER',
    variable: 'PLOTPOINT_STORAGE_MB',
    help: 'The most for all pictures and restores together (2048)',
  },
  'rate-limits': { value: 'on|off', variable: 'PLOTPOINT_RATE_LIMITS', help: 'Off lifts every rate, for benchmarks' },
  'metrics-port': {
    value: 'NUMBER',
    variable: 'PLOTPOINT_METRICS_PORT',
    help: 'Serve Prometheus metrics on this port',
  },
  'metrics-host': { value: 'ADDRESS', variable: 'PLOTPOINT_METRICS_HOST', help: 'The address for metrics (127.0.0.1)' },
  'log-level': { value: 'LEVEL', variable: 'PLOTPOINT_LOG_LEVEL', help: 'info (the default), warn, error or silent' },
  'to-data': { value: 'FOLDER', help: 'For copy: the embedded store to copy to' },
  'to-redis': { value: 'URL', help: 'For copy: the Redis to copy to' },
} satisfies Record<string, Flag>;

type FlagName = keyof typeof flags;

const flagLines = Object.entries<Flag>(flags).flatMap(([name, { value, isSwitch, variable, help }]) => [
  `  ${`--${name} ${isSwitch ? '' : value}`.padEnd(24)}${help}`,
  ...(variable ? [`${' '.repeat(26)}or set ${variable}${isSwitch ? '=on' : ''}`] : []),
]);

export const HELP = `Plotpoint, a real-time web table for role-playing games

Usage:
  plotpoint [flags]                 Run the server
  plotpoint tables [flags]          List the tables
  plotpoint gm-link TABLE [flags]   Issue a new link to a table's GM seat, and end the old ones
  plotpoint copy [flags]            Copy every table to another store, with its links intact

With the embedded store, stop the server before using tables, gm-link or copy.

Flags:
${flagLines.join('\n')}
  --help                  Show this
  --version               Show the version`;

import { parseArgs } from 'node:util';
import { quoted } from '@plotpoint/rules';

/** A value, and the flag or variable that gave it. */
export interface Given {
  text: string;
  source: string;
}

export interface Arguments {
  words: string[];
  wants?: 'help' | 'version';
  /** A flag wins over its variable, and an empty variable counts as unset. */
  given: (name: FlagName) => Given | undefined;
}

const isFlag = (name: string): name is FlagName => Object.hasOwn(flags, name);

const standsAlone = (flag: Flag) => flag.isSwitch === true;

export function readArguments(args: string[], env: NodeJS.ProcessEnv): Arguments {
  const { tokens, positionals } = parseArgs({
    args,
    options: {
      ...Object.fromEntries(
        Object.entries(flags).map(([name, flag]) => [
          name,
          { type: standsAlone(flag) ? 'boolean' : 'string' } as const,
        ]),
      ),
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
    // Node's own complaints run to several lines.
    strict: false,
    tokens: true,
  });

  const values = new Map<FlagName, string>();
  let wants: Arguments['wants'];
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (name === 'help' || name === 'version') wants ??= name;
    else if (!isFlag(name)) throw new Error(`There is no flag ${quoted(rawName)}. See plotpoint --help.`);
    else if (standsAlone(flags[name])) values.set(name, value ?? 'on');
    else if (value && (inlineValue || !value.startsWith('--'))) values.set(name, value);
    else throw new Error(`${rawName} needs a value: ${rawName} ${flags[name].value}.`);
  }

  return {
    words: positionals,
    wants,
    given(name) {
      const text = values.get(name);
      if (text !== undefined) return { text, source: `--${name}` };
      const { variable }: Flag = flags[name];
      const set = variable && env[variable];
      return set ? { text: set, source: variable } : undefined;
    },
  };
}
