import type { Pass } from '@/browser/seats';
import { readStored, useStored, writeStored } from '@/browser/storage';
import type { Command } from '@plotpoint/protocol';
import type { OutboxStorage } from '@plotpoint/protocol/client';

/** After this long the table has moved on, so a command is offered to its person and not just sent. */
const FRESH_MS = 30 * 60 * 1000;

export interface KeptCommand {
  command: Command;
  at: number;
}

const keyOf = ({ token }: Pass) => `unsent.${token}`;

export const isStale = ({ at }: KeptCommand, now: number) => now - at > FRESH_MS;

/** What this browser has not got an answer to at this seat, from all its tabs, open or closed. */
export const useKeptCommands = (pass: Pass) => useStored<KeptCommand[]>('localStorage', keyOf(pass));

/** Outlives its tab. Each tab changes only the commands that it holds, and two that hold the same one send one id. */
export function keptOutbox(pass: Pass): OutboxStorage {
  const read = () => (readStored('localStorage', keyOf(pass)) ?? []) as KeptCommand[];
  let held: Command[] = [];
  const isAmong = (commands: Command[], { id }: Command) => commands.some((other) => other.id === id);

  function save(commands: Command[]) {
    const staying = read().filter(({ command }) => isAmong(commands, command) || !isAmong(held, command));
    const known = staying.map(({ command }) => command);
    const added = commands.filter((command) => !isAmong(held, command) && !isAmong(known, command));
    const all = [...staying, ...added.map((command) => ({ command, at: Date.now() }))];
    held = commands;
    writeStored('localStorage', keyOf(pass), all.length > 0 ? all : undefined);
  }

  function load() {
    // Version 1 of the pages kept the outbox in the tab.
    const tabKey = `outbox.${pass.token}`;
    save((readStored('sessionStorage', tabKey) ?? []) as Command[]);
    writeStored('sessionStorage', tabKey, undefined);
    held = read().flatMap((kept) => (isStale(kept, Date.now()) ? [] : kept.command));
    return held;
  }
  return { load, save };
}
