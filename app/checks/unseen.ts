import type { CheckView, Id, LineOf, View } from '@plotpoint/protocol';

export type News = { key: string } & ({ check: CheckView; character: Id } | { clue: LineOf<'clue'> });

/** How this seat's characters have fared, and their clues, oldest first. A result is news again when it changes. */
export function newsOf({
  you,
  characters,
  checks,
  feed,
}: Pick<View, 'you' | 'characters' | 'checks' | 'feed'>): News[] {
  const results = Object.values(checks).flatMap((check) =>
    Object.entries(check.results)
      .filter(([id, { status }]) => characters[id]?.seat === you.seat && status !== 'pending')
      .filter(([, { status, because }]) => status !== 'withdrawn' || because !== undefined)
      .map(([character, { status }]) => ({
        key: `${check.id} ${character} ${status}`,
        at: check.at,
        check,
        character,
      })),
  );
  const clues = feed.flatMap((line) =>
    line.kind === 'clue' && !line.struck ? [{ key: line.id, at: line.at, clue: line }] : [],
  );
  return [...results, ...clues].sort((a, b) => a.at - b.at);
}
