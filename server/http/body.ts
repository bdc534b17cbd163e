import type { IncomingMessage } from 'node:http';
import { figure, isRefused, limits, refuse, type Refused } from '@plotpoint/rules';
import { parse } from '@plotpoint/rules/schemas';
import type { z } from 'zod';

/**
 * A body as it arrives. Where it is over the limit or is cut off, the last item is a refusal. `subject` is what it
 * is, such as "picture".
 */
export async function* chunksOf(
  request: IncomingMessage,
  limit: number,
  subject: string,
): AsyncGenerator<Buffer | Refused> {
  const tooLarge = refuse(
    'too-large',
    `The ${subject} is over the limit of ${figure(limit / 2 ** 20)} MB.`,
    'body-too-large',
  );
  if (Number(request.headers['content-length']) > limit) {
    yield tooLarge;
    return;
  }
  let size = 0;
  try {
    // Destroying the request would take the connection with it, and the refusal could not be sent.
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      yield size > limit ? tooLarge : chunk;
      if (size > limit) return;
    }
  } catch {
    yield refuse('invalid', `The ${subject} was cut off on its way.`, 'cut-off');
  }
}

export async function bytesOf(request: IncomingMessage, limit: number, subject: string): Promise<Buffer | Refused> {
  const chunks: Buffer[] = [];
  for await (const chunk of chunksOf(request, limit, subject)) {
    if (isRefused(chunk)) return chunk;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function jsonOf<Schema extends z.ZodType>(
  request: IncomingMessage,
  schema: Schema,
): Promise<z.output<Schema> | Refused> {
  const bytes = await bytesOf(request, limits.fileBytes, 'request');
  if (isRefused(bytes)) return bytes;
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return refuse('invalid', 'The body of the request must be JSON, in UTF-8.', 'not-json');
  }
  return parse(schema, json, 'request');
}
