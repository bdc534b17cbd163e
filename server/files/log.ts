import { isDeepStrictEqual } from 'node:util';
import { sentenceOf, type Id, type Line, type Seat } from '@plotpoint/protocol';
import { listed } from '@plotpoint/rules';
import { linesFor, type Entry, type Table } from '@plotpoint/table';

/** A line as an export tells it. */
export interface LogLine {
  line: Line;
  sentence: string;
  /** Who it was for, unless everyone was told all of it. */
  audience?: string;
}

/** A seat that the table does not have is told what everyone is. */
const ANYONE = '';

/** The whole history, as a seat may now see it. */
export async function* logFor(table: Table, reader: Seat, entries: AsyncIterable<Entry>): AsyncGenerator<LogLine> {
  const { referee } = table.ruleset.words;
  // A player is not told who else was sent a line.
  const knowable = reader.role === 'gm' ? Object.values(table.seats).filter(({ role }) => role !== 'gm') : [reader];

  for await (const entry of entries) {
    const told = new Map<Id, Map<Id, Line>>();
    const asToldTo = (seat: Id, { id }: Line) => {
      if (!told.has(seat)) told.set(seat, new Map(linesFor(table, seat, entry).map((line) => [line.id, line])));
      return told.get(seat)?.get(id);
    };
    const audienceOf = (line: Line) => {
      const inPublic = asToldTo(ANYONE, line);
      if (inPublic) return isSameNews(line, inPublic) ? undefined : `${referee} in full, everyone in part`;
      const named = 'to' in line && line.to?.length ? line.to : undefined;
      const isRoller = (seat: Seat) => 'seat' in line && line.seat === seat.id;
      const hearers = () =>
        knowable.filter((seat) => !isRoller(seat) && asToldTo(seat.id, line)).map(({ name }) => name);
      return `${listed(named ?? hearers()) || referee} only`;
    };
    for (const line of linesFor(table, reader.id, entry)) {
      yield { line, sentence: sentenceOf(table.ruleset, line), audience: audienceOf(line) };
    }
  }
}

/** A field that is undefined says no more than one that is absent. */
const isSameNews = (a: Line, b: Line) =>
  a === b || isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));

/** The parts of a time in ISO 8601, as a clock in some zone showed it. */
interface LocalTime {
  day: string;
  /** To the millisecond. */
  time: string;
  /** `Z`, or such as `+13:00`. */
  offset: string;
}

export interface Zone {
  name: string;
  timeOf: (at: number) => LocalTime;
}

/** Throws a `RangeError` for a name that is not in the IANA database. */
export function zoneNamed(name: string): Zone {
  const format = new Intl.DateTimeFormat('en', { timeZone: name, timeZoneName: 'longOffset' });
  return {
    name,
    timeOf(at) {
      const [offset = 'Z', sign = '+', hours = 0, minutes = 0] = /([+-])(\d\d):(\d\d)/.exec(format.format(at)) ?? [];
      const ahead = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
      const [day = '', time = ''] = new Date(at + ahead).toISOString().split(/[TZ]/);
      return { day, time, offset: ahead === 0 ? 'Z' : offset };
    },
  };
}

/** What every format is written from. */
export interface Log {
  table: Table;
  zone: Zone;
  lines: AsyncIterable<LogLine>;
}

/** Each line is as a view's feed has it, with its sentence and its audience added. */
export async function* jsonLogOf({ table, lines }: Log) {
  yield `{"format":"plotpoint-log","version":1,"table":${JSON.stringify(table.name)},"lines":[`;
  let separator = '\n';
  for await (const { line, sentence, audience } of lines) {
    yield separator + JSON.stringify({ ...line, sentence, audience });
    separator = ',\n';
  }
  yield '\n]}\n';
}

/** Someone's text, so that Markdown shows it as it was typed and makes no link, picture or element of it. */
const inert = (text: string) =>
  text
    .replace(/[\\`*_[\]<>&|~#$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/\r\n?|\n/g, '\\\n  ')
    .replace(/(?<=\n[ \t]*)[-+=:]|(?<=\n[ \t]*\d+)[.)]/g, '\\$&');

export async function* markdownOf({ table, zone, lines }: Log) {
  yield `# ${inert(table.name)}\n\nTimes are in ${inert(zone.name)}.\n`;
  let today = '';
  for await (const { line, sentence, audience } of lines) {
    const { day, time } = zone.timeOf(line.at);
    if (day !== today) yield `\n## ${day}\n\n`;
    today = day;
    const mark = audience === undefined ? '' : `(for ${inert(audience)}) `;
    const text = inert(sentence.trimEnd());
    yield `- ${time.slice(0, 5)} ${mark}${line.struck ? `~~${text}~~ (undone)` : text}\n`;
  }
}
