import { sentenceOf, type Line, type Vocabulary } from '@plotpoint/protocol';

/** Each line is as a view's feed has it, with its sentence added. */
export async function* jsonLogOf(vocabulary: Vocabulary, lines: AsyncIterable<Line>, title: string) {
  yield `{"format":"plotpoint-log","version":1,"table":${JSON.stringify(title)},"lines":[`;
  let separator = '\n';
  for await (const line of lines) {
    yield separator + JSON.stringify({ ...line, sentence: sentenceOf(vocabulary, line) });
    separator = ',\n';
  }
  yield '\n]}\n';
}
