import type { CheckView, Id, LineOf, Result, View } from '@plotpoint/protocol';

export interface Finished {
  key: string;
  check: CheckView;
  character: Id;
}

/** What must be read, and so is never pushed out: a clue, or word that a sealed bid was cut. */
export type Message = LineOf<'clue' | 'notice'>;

function isWorthTelling({ summary }: CheckView, { status, because, carried }: Result) {
  if (status === 'withdrawn') return because === 'not-needed';
  return status !== 'pending' && (!carried || summary?.met !== undefined);
}

/** A success that took no roll and no points, brings no move's text, and is no part of a contest or of a group's verdict. */
export function isFreePass({ check, character }: Finished) {
  const { status, dice, spent, says } = check.results[character] ?? {};
  return status === 'success' && !dice && !spent && !says && !check.contest && check.summary?.met === undefined;
}

/** How this seat's characters have fared, oldest first. A result is news again when it changes, or its group is judged. */
export function resultsOf({ you, characters, checks }: Pick<View, 'you' | 'characters' | 'checks'>): Finished[] {
  return Object.values(checks)
    .toSorted((a, b) => a.at - b.at)
    .flatMap((check) =>
      Object.entries(check.results)
        .filter(([id, result]) => characters[id]?.seat === you.seat && isWorthTelling(check, result))
        .map(([character, { status }]) => ({
          key: `${check.id} ${character} ${status}${check.summary?.met === undefined ? '' : ' judged'}`,
          check,
          character,
        })),
    );
}

/** The messages in the feed, after those `unread` that have since left it. */
export function messagesOf({ checks, feed }: Pick<View, 'checks' | 'feed'>, unread: Message[]): Message[] {
  const recent = feed.flatMap((line) =>
    line.kind === 'clue' || (line.kind === 'notice' && checks[line.about ?? '']?.contest) ? [line] : [],
  );
  const older = unread.filter(({ id }) => !recent.some((line) => line.id === id));
  const all = [...older, ...recent].filter(({ struck }) => !struck);
  // A clue that is shared is no news to one who has won it.
  const won = new Set(all.flatMap((line) => (line.kind === 'clue' && line.shares === undefined ? line.text : [])));
  return all.filter((line) => !(line.kind === 'clue' && line.shares !== undefined && won.has(line.text)));
}
