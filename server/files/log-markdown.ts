import type { Log } from './log';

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
