import { sentenceOf, type Line, type Vocabulary } from '@plotpoint/protocol';

/** Someone's text, so that Markdown shows it as it was typed and makes no link, picture or element of it. */
const inert = (text: string) =>
  text
    .replace(/[\\`*_[\]<>&|~#$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/\r\n?|\n/g, '\\\n  ')
    .replace(/(?<=\n[ \t]*)[-+=:]|(?<=\n[ \t]*\d+)[.)]/g, '\\$&');

export async function* markdownOf(vocabulary: Vocabulary, lines: AsyncIterable<Line>, title: string) {
  yield `# ${inert(title)}\n\nTimes are in UTC.\n`;
  let today = '';
  for await (const line of lines) {
    const [day = '', time = ''] = new Date(line.at).toISOString().split('T');
    if (day !== today) yield `\n## ${day}\n\n`;
    today = day;
    const sentence = inert(sentenceOf(vocabulary, line).trimEnd());
    yield `- ${time.slice(0, 5)} ${line.struck ? `~~${sentence}~~ (undone)` : sentence}\n`;
  }
}
