import { Readable } from 'node:stream';

const LONGEST_STEM = 80;

/** Headers that save a body under someone's text as its name. What a file system or a header would misread is left out. */
export function downloadHeaders(name: string, ending: string, type: string) {
  const cleaned = name.replace(/[\p{C}\s/\\:*?"<>|%;]+/gu, ' ').replace(/^[\s.=+@-]+/, '');
  const file = `${Array.from(cleaned).slice(0, LONGEST_STEM).join('').trim() || 'plotpoint'}.${ending}`;
  const encoded = encodeURIComponent(file).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return {
    'content-type': type,
    'content-disposition': `attachment; filename="${file.replace(/[^ -~]/gu, '_')}"; filename*=UTF-8''${encoded}`,
  };
}

export const JSON_TYPE = 'application/json; charset=utf-8';

export const jsonDownload = (name: string, kind: string, file: object) => ({
  headers: downloadHeaders(name, `${kind}.json`, JSON_TYPE),
  body: `${JSON.stringify(file, null, 2)}\n`,
});

const CHUNK_LENGTH = 64 * 1024;

/** Gathers small pieces of text, since a write to the network for each costs more than making it. */
async function* inChunks(pieces: AsyncIterable<string>) {
  let chunk = '';
  for await (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk !== '') yield chunk;
}

/** If the pieces throw, the response is broken off before its last chunk, which every HTTP client takes as a failure. */
export const streamOf = (pieces: AsyncIterable<string>) => Readable.from(inChunks(pieces), { objectMode: false });
