import { printParseErrorCode, visit } from 'jsonc-parser';
import { limits } from '../limits';
import { isRefused, refuse, type Refused } from '../refusal';
import { quoted } from '../text';

/** JSON starts with an ASCII character, so a zero in the first two bytes tells UTF-16 even without a BOM. */
export function encodingOf([first, second]: Uint8Array) {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

const faults: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'a name in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after the end',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'a closing quote is missing',
};

const DEEPEST = 20;

class Fault extends Error {
  constructor(cause: string, line: number, column: number) {
    super(`The file is not valid JSON: at line ${line + 1}, column ${column + 1}, ${cause}.`);
  }
}

/** `JSON.parse` does not always say where it stopped, and lets the last of two equal keys win. */
function firstFault(source: string) {
  const open: Set<string>[] = [];
  const enter = (_offset: number, _length: number, line: number, column: number) => {
    if (open.push(new Set()) > DEEPEST) throw new Fault('it is nested too deeply', line, column);
  };
  const leave = () => void open.pop();
  try {
    visit(
      source,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty(key, _offset, _length, line, column) {
          if (open.at(-1)?.has(key)) throw new Fault(`${quoted(key)} is given twice`, line, column);
          open.at(-1)?.add(key);
        },
        onError(code, offset, length, line, column) {
          if (/^[\]}]/.test(source.slice(offset)) && source.slice(0, offset).trimEnd().endsWith(',')) {
            throw new Fault('the last item has a comma after it', line, column);
          }
          const strange = `${quoted(source.slice(offset, offset + length))} cannot be read`;
          throw new Fault(faults[printParseErrorCode(code)] ?? strange, line, column);
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof Fault) return error.message;
    throw error;
  }
  return undefined;
}

/** A code page cannot be told from its bytes, and a guess would garble names without a word. */
export function textOfFile(bytes: Uint8Array): string | Refused {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [readable = ''] = new TextDecoder(encoding).decode(bytes).split('\uFFFD', 1);
    const cause = `line ${readable.split('\n').length} has a character in another encoding, or is cut short`;
    return refuse('invalid', `The file is not UTF-8 or UTF-16 text: ${cause}. Save it as UTF-8.`, 'not-unicode');
  }
}

function jsonIn(source: string) {
  try {
    return { json: JSON.parse(source) as unknown };
  } catch {
    return undefined;
  }
}

/** Hands a file's JSON to `read`. The slow search for a fault in the text is spared where `read` finds it too big. */
export function readJsonFile<Read>(
  bytes: Uint8Array,
  read: (json: unknown) => Read | Refused,
  limit: number = limits.fileBytes,
): Read | Refused {
  if (bytes.length > limit) {
    return refuse('too-large', `The file is over the limit of ${limit / 2 ** 20} MB.`, 'file-too-large');
  }
  const decoded = textOfFile(bytes);
  if (isRefused(decoded)) return decoded;
  const source = decoded.replace(/^\uFEFF+/, '');
  if (source.trim() === '') return refuse('invalid', 'The file is empty.', 'file-empty');
  const file = jsonIn(source);
  const result = file
    ? read(file.json)
    : refuse('invalid', 'The file is not valid JSON: it has a character that JSON does not allow.', 'not-json');
  if (isRefused(result) && result.refusal.reason === 'too-big') return result;
  const fault = firstFault(source);
  return fault ? refuse('invalid', fault, 'not-json') : result;
}
