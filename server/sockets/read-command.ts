import type { Command } from '@plotpoint/protocol';
import { parseCommand } from '@plotpoint/protocol/schemas';
import { limits, refuse, type Refused } from '@plotpoint/rules';

const TOO_LARGE = refuse(
  'too-large',
  `That is over the limit of ${limits.commandBytes / 1024} kB for one command.`,
  'command-too-large',
);
const TOO_DEEP = refuse('invalid', 'The command is nested too deeply.', 'too-deep');

export function readCommand(payload: unknown): Command | Refused {
  try {
    if (Buffer.byteLength(JSON.stringify(payload ?? null)) > limits.commandBytes) return TOO_LARGE;
  } catch {
    return TOO_DEEP;
  }
  return parseCommand(payload);
}
