import type { Id } from '@plotpoint/protocol';
import { stored } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import type { AddressedLine } from '../feed/lines';
import { withEachFeed, withItem, type Feeds } from '../feed/state';
import { event } from '../kernel/log';

export const journalEvents = {
  clueShared: event({ clue: stored.id }, ({ clues }, { clue }) => ({
    clues: withEachFeed(clues, (ids) => ids.filter((id) => id !== clue)),
  })),
};

export const withClues = (clues: Feeds<Id>, lines: AddressedLine[]) =>
  lines.reduce(
    (all, { line, for: only }) => (line.kind === 'clue' && only ? withItem(all, limits.clues, only, line.id) : all),
    clues,
  );
