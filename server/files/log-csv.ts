import { becauseWords, tagName, type Line, type Vocabulary } from '@plotpoint/protocol';
import { listed, rollVerdict } from '@plotpoint/rules';
import { stringify } from 'csv-stringify/sync';
import type { Log } from './log';

const columns = [
  'time',
  'kind',
  'by',
  'who',
  'why',
  'stat',
  'score',
  'modifier',
  'bonus',
  'difficulty',
  'dice',
  'spent',
  'awarded',
  'total',
  'outcome',
  'tags',
  'undone',
  'text',
  'audience',
] as const;

/** Only a game that has grades or moves gets these, so that the others' files keep their shape. */
const gradedColumns = [...columns, 'grade', 'move'] as const;

type Row = Partial<Record<(typeof gradedColumns)[number], string | number>>;

function cellsOf(vocabulary: Vocabulary, line: Line): Row {
  const tags = 'tags' in line ? line.tags?.map((id) => tagName(vocabulary, id)).join(' ') : undefined;
  switch (line.kind) {
    case 'call':
      return {
        who: listed(line.names),
        why: line.reason,
        stat: line.label,
        difficulty: line.difficulty,
        move: line.move,
      };
    case 'result': {
      const { name, reason, terms, difficulty, dice, spent, total, status, because } = line;
      const { label: stat, score, modifier, bonus } = terms ?? {};
      const outcome = because ? `${status}: ${becauseWords[because]}` : status;
      return {
        who: name,
        why: reason,
        stat,
        score,
        modifier,
        bonus,
        difficulty,
        dice: dice?.join(' '),
        spent,
        total,
        outcome,
        tags,
        grade: line.gradeName,
        move: line.move,
      };
    }
    case 'award':
      return { who: listed(line.names), why: line.reason, awarded: line.points };
    case 'request':
    case 'advance':
      return {
        who: line.name,
        why: line.reason,
        stat: line.label,
        score: line.level,
        spent: line.kind === 'advance' ? line.price : undefined,
      };
    case 'edit':
      return { who: line.name, why: line.reason };
    case 'roll': {
      const { as, by, label, formula, target, atMost, groups, total } = line;
      const dice = groups.flatMap(({ faces }) => faces.map(({ value }) => value)).join(' ');
      const outcome = rollVerdict(line, total);
      return {
        who: as ?? by,
        why: label,
        stat: atMost === undefined ? formula : `${formula}<=${atMost}`,
        difficulty: target ?? atMost,
        dice,
        total,
        outcome,
        tags,
      };
    }
    case 'say':
      return { who: line.as ?? line.by, text: line.emote ? `/me ${line.text}` : line.text };
    default:
      return {};
  }
}

/** A spreadsheet runs text that starts like a sum, also after spaces or in full-width signs. An apostrophe stops it. */
const inert = (text: string) => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text);

// Every text is quoted, since where the separator is a semicolon one would otherwise start a new cell.
const rowText = (cells: unknown[]) =>
  stringify([cells], { quoted_string: true, record_delimiter: 'windows', cast: { string: inert } });

export async function* csvOf({ table, zone, lines }: Log) {
  const { grades, moves } = table.ruleset;
  const listedColumns = grades.length + moves.length > 0 ? gradedColumns : columns;
  // Without the byte order mark, Excel reads UTF-8 as the local code page.
  yield `\uFEFF${listedColumns.join(',')}\r\n`;
  for await (const { line, sentence, audience } of lines) {
    const { day, time, offset } = zone.timeOf(line.at);
    const row: Row = {
      time: `${day}T${time}${offset}`,
      kind: line.kind,
      by: line.by,
      undone: line.struck && 'undone',
      text: sentence,
      audience,
      ...cellsOf(table.ruleset, line),
    };
    yield rowText(listedColumns.map((column) => row[column]));
  }
}
