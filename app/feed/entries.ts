import type { Id, Line, LineOf } from '@plotpoint/protocol';

/** All the lines of one check, from its call to its outcome. */
export interface ToldCheck {
  kind: 'check';
  /** The check, or the last of its changed calls. */
  id: Id;
  /** Its latest line. The check stands where that line does, so that an outcome is never scrolled out of sight. */
  last: Line;
  /** Missing if it was made before the lines in hand begin. */
  call?: LineOf<'call'>;
  /** Each character's latest, so what is revealed takes the place of what was secret. */
  results: LineOf<'result'>[];
  /** Clues, and a group's verdict. */
  asides: Line[];
}

export type Entry = Line | ToldCheck;

export const lastLineOf = (entry: Entry) => (entry.kind === 'check' ? entry.last : entry);

/** A clue that several have found is told once, under all their names. */
export function withCluesJoined(lines: Line[]) {
  const joined = new Map<string, Line>();
  for (const line of lines) {
    const isFound = line.kind === 'clue' && line.shares === undefined;
    const key = isFound ? `${line.about ?? ''} ${line.text}` : line.id;
    const first = joined.get(key);
    joined.set(key, isFound && first?.kind === 'clue' ? { ...first, names: [...first.names, ...line.names] } : line);
  }
  return [...joined.values()];
}

function withLine(check: ToldCheck, line: Line): ToldCheck {
  const { results, asides } = check;
  if (line.kind === 'result') {
    return { ...check, last: line, results: [...results.filter((old) => old.character !== line.character), line] };
  }
  if (line.kind !== 'call') return { ...check, last: line, asides: [...asides, line] };
  // Whoever a changed call spares or asks again has no outcome under the old one.
  const standing = results.filter(({ status }) => status !== 'withdrawn');
  return { ...check, last: line, call: line, results: standing };
}

/** The lines as a reader wants them, with those of each check gathered into one entry. */
export function entriesOf(lines: Line[]): Entry[] {
  const entries = new Map<Id, Entry>();
  for (const line of lines) {
    const { kind, about } = line;
    const key = (kind === 'call' ? line.replaces : undefined) ?? about;
    const earlier = key === undefined ? undefined : entries.get(`check ${key}`);
    const check = earlier?.kind === 'check' ? earlier : undefined;
    const isAside = check && (kind === 'notice' || (kind === 'clue' && line.shares === undefined));
    if (about !== undefined && (kind === 'call' || kind === 'result' || isAside)) {
      const told = withLine(check ?? { kind: 'check', id: about, last: line, results: [], asides: [] }, line);
      entries.delete(`check ${key ?? ''}`);
      entries.set(`check ${about}`, { ...told, id: about });
    } else entries.set(line.id, line);
  }
  return [...entries.values()];
}

/** How far someone has read. The time finds the place if that line is no longer in hand. */
export type Bookmark = Pick<Line, 'id' | 'at'>;

/** The lines after a bookmark, from the first that the reader did not write. */
export function unreadIn(lines: Line[], read: Bookmark, reader: string | undefined) {
  const place = lines.findIndex(({ id }) => id === read.id);
  const later = place === -1 ? lines.filter(({ at }) => at > read.at) : lines.slice(place + 1);
  const first = later.findIndex(({ by }) => by !== reader);
  return first === -1 ? [] : later.slice(first);
}
