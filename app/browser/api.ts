import { IDEMPOTENCY_HEADER, isPassing, PASSPHRASE_HEADER, type Started } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import { useEffect, useState } from 'react';
import type { Pass } from './seats';
import { readStored, writeStored } from './storage';

export interface Asking {
  method?: 'POST' | 'DELETE';
  /** A file goes as it is, and anything else as JSON. */
  body?: object;
  /** With a pass, the path is under that table's. */
  pass?: Pass;
  /** One that has no table yet. */
  token?: string;
  passphrase?: string;
}

const unreachable = refuse(
  'unavailable',
  'The server cannot be reached. Check your connection and try again.',
  'unreachable',
);

/** A proxy in front of the server answers in its own words. */
const refusalIn = (answer: unknown, status: number) =>
  isRefused(answer)
    ? answer
    : refuse('unavailable', `The server answered with error ${status}. Try again shortly.`, 'bad-gateway');

const headersOf = ({ pass, token = pass?.token, passphrase }: Asking): Record<string, string> => ({
  ...(token && { authorization: `Bearer ${token}` }),
  ...(passphrase && { [PASSPHRASE_HEADER]: encodeURIComponent(passphrase) }),
});

/** `crypto.randomUUID` is missing over plain HTTP. */
const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, '0')).join('');

const addressOf = (path: string, { pass }: Asking) => (pass ? `/api/tables/${pass.table}${path}` : path);

/** A post keeps its key until the server has answered it, so trying it again, even after a reload, makes nothing twice. */
async function once<T>(path: string, asking: Asking, post: (headers: Record<string, string>) => Promise<T | Refused>) {
  const { body } = asking;
  const about = body instanceof Blob ? [body.size, body instanceof File && body.name] : body;
  const intention = `posting.${JSON.stringify([addressOf(path, asking), about])}`;
  const key = (readStored('sessionStorage', intention) as string | undefined) ?? newKey();
  writeStored('sessionStorage', intention, key);
  const answer = await post({ ...headersOf(asking), [IDEMPOTENCY_HEADER]: key });
  if (!isRefused(answer) || answer.refusal.code !== 'unavailable') writeStored('sessionStorage', intention, undefined);
  return answer;
}

function exchange<T>(path: string, asking: Asking, read: (response: Response) => Promise<T>) {
  const { body, method = body ? 'POST' : 'GET' } = asking;
  async function request(headers: Record<string, string>) {
    try {
      const response = await fetch(addressOf(path, asking), {
        method,
        headers,
        body: body instanceof Blob ? body : body && new Blob([JSON.stringify(body)], { type: 'application/json' }),
      });
      return response.ok ? await read(response) : refusalIn(await response.json().catch(String), response.status);
    } catch {
      return unreachable;
    }
  }
  return method === 'POST' ? once(path, asking, request) : request(headersOf(asking));
}

export const ask = <T>(path: string, asking: Asking = {}): Promise<T | Refused> =>
  exchange(path, asking, async (response) => JSON.parse((await response.text()) || '{}') as T);

export const askForFile = (
  path: string,
  asking: Asking = {},
  onProgress?: (bytes: number) => void,
): Promise<File | Refused> =>
  exchange(path, asking, async (response) => {
    const disposition = response.headers.get('content-disposition') ?? '';
    const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
    const name = encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/i.exec(disposition)?.[1];
    let bytes = 0;
    const counting = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, onward) {
        bytes += chunk.length;
        onProgress?.(bytes);
        onward.enqueue(chunk);
      },
    });
    const blob = await new Response(response.body?.pipeThrough(counting)).blob();
    return new File([blob], name ?? 'plotpoint', { type: response.headers.get('content-type') ?? '' });
  });

/** Only XMLHttpRequest tells how far an upload has come. */
export function upload<T>(path: string, file: Blob, asking: Asking, onProgress: (share: number) => void) {
  return once(
    path,
    { ...asking, body: file },
    (headers) =>
      new Promise<T | Refused>((resolve) => {
        const request = new XMLHttpRequest();
        request.open('POST', addressOf(path, asking));
        request.responseType = 'json';
        for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
        request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
        request.onerror = () => resolve(unreachable);
        request.onload = () =>
          resolve(request.status < 300 ? (request.response as T) : refusalIn(request.response, request.status));
        request.send(file);
      }),
  );
}

/** A proxy cuts off the refusal of an upload that is still on its way, so the passphrase is tried first. */
export async function restoreBackup(file: Blob, passphrase: string, onProgress: (share: number) => void) {
  onProgress(0);
  const allowed = await ask('/api/passphrase', { passphrase });
  return isRefused(allowed) ? allowed : upload<Started>('/api/restore', file, { passphrase }, onProgress);
}

const RETRY_MS = 3000;

/** Undefined until the first answer. It asks again after a passing fault or when `version` changes, and keeps the last answer meanwhile. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller names what its route answers
export function useAnswer<T>(path: string, pass?: Pass, version?: unknown) {
  const [last, setLast] = useState<{ path: string; answer: T | Refused }>();
  useEffect(() => {
    let isWanted = true;
    async function keepAsking() {
      const answer = await ask<T>(path, { pass });
      if (isWanted) setLast({ path, answer });
      if (isRefused(answer) && isPassing(answer.refusal)) setTimeout(() => isWanted && void keepAsking(), RETRY_MS);
    }
    void keepAsking();
    return () => {
      isWanted = false;
    };
  }, [path, pass, version]);
  return last?.path === path ? last.answer : undefined;
}
