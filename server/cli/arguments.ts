import { parseArgs } from 'node:util';
import { quoted } from '@plotpoint/rules';
import { flags, type Flag, type FlagName } from './flags';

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

export function readArguments(args: string[], env: NodeJS.ProcessEnv): Arguments {
  const { tokens, positionals } = parseArgs({
    args,
    options: {
      ...Object.fromEntries(Object.keys(flags).map((name) => [name, { type: 'string' } as const])),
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
