import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import { encodingOf } from '@plotpoint/rules/schemas';

/** Room for the largest entry: the end of an evening with every check open on every character, in the longest words. */
const LONGEST_LINE_MB = 256;
/** Enough to tell the encoding by. */
const FIRST_BYTES = 4;

/** The lines of a text file as it arrives, in UTF-8 or UTF-16. If something is wrong, the last item is a refusal. */
export async function* linesOf(chunks: AsyncIterable<Buffer | Refused>): AsyncGenerator<string | Refused> {
  let decoder: TextDecoder | undefined;
  let held = Buffer.alloc(0);
  let line = '';
  for await (const chunk of chunks) {
    if (isRefused(chunk)) {
      yield chunk;
      return;
    }
    held = Buffer.concat([held, chunk]);
    if (!decoder && held.length < FIRST_BYTES) continue;
    decoder ??= new TextDecoder(encodingOf(held), { fatal: true });
    let pieces: string[];
    try {
      pieces = decoder.decode(held, { stream: true }).split(/\r\n?|\n/);
    } catch {
      yield refuse(
        'invalid',
        'This is not a Plotpoint backup, or it is damaged: it is not text in UTF-8.',
        'bad-backup',
      );
      return;
    }
    held = Buffer.alloc(0);
    line += pieces.shift() ?? '';
    for (const piece of pieces) {
      yield line;
      line = piece;
    }
    if (line.length > LONGEST_LINE_MB * 2 ** 20) {
      yield refuse('too-large', `A line of the backup is over the limit of ${LONGEST_LINE_MB} MB.`, 'backup-too-large');
      return;
    }
  }
  yield line + held.toString();
}
