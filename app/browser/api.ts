import { PASSPHRASE_HEADER } from '@plotpoint/protocol';
import { isRefused, refuse, type Refused } from '@plotpoint/rules';
import { useEffect, useState } from 'react';
import type { Pass } from './seats';

export interface Asking {
  method?: 'POST' | 'DELETE';
  /** A file goes as it is, and anything else as JSON. */
  body?: object;
  /** With a pass, the path is under that table's. */
  pass?: Pass;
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

const headersOf = ({ pass, passphrase }: Asking): Record<string, string> => ({
  ...(pass && { authorization: `Bearer ${pass.token}` }),
  ...(passphrase && { [PASSPHRASE_HEADER]: encodeURIComponent(passphrase) }),
});

async function exchange<T>(path: string, asking: Asking, read: (response: Response) => Promise<T>) {
  const { body, pass, method = body ? 'POST' : 'GET' } = asking;
  try {
    const response = await fetch(pass ? `/api/tables/${pass.table}${path}` : path, {
      method,
      headers: headersOf(asking),
      body: body instanceof Blob ? body : body && new Blob([JSON.stringify(body)], { type: 'application/json' }),
    });
    return response.ok ? await read(response) : refusalIn(await response.json().catch(String), response.status);
  } catch {
    return unreachable;
  }
}

export const ask = <T>(path: string, asking: Asking = {}): Promise<T | Refused> =>
  exchange(path, asking, async (response) => JSON.parse((await response.text()) || '{}') as T);

export const askForFile = (path: string, asking: Asking = {}): Promise<File | Refused> =>
  exchange(path, asking, async (response) => {
    const disposition = response.headers.get('content-disposition') ?? '';
    const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
    const name = encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/i.exec(disposition)?.[1];
    const blob = await response.blob();
    return new File([blob], name ?? 'plotpoint', { type: blob.type });
  });

/** Only XMLHttpRequest tells how far an upload has come. */
export function upload<T>(path: string, file: Blob, asking: Asking, onProgress: (share: number) => void) {
  return new Promise<T | Refused>((resolve) => {
    const request = new XMLHttpRequest();
    request.open('POST', path);
    request.responseType = 'json';
    for (const [name, value] of Object.entries(headersOf(asking))) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onerror = () => resolve(unreachable);
    request.onload = () =>
      resolve(request.status < 300 ? (request.response as T) : refusalIn(request.response, request.status));
    request.send(file);
  });
}

/** Undefined until the first answer. It asks again whenever `version` changes, and keeps the last answer meanwhile. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller names what its route answers
export function useAnswer<T>(path: string, pass?: Pass, version?: unknown) {
  const [last, setLast] = useState<{ path: string; answer: T | Refused }>();
  useEffect(() => {
    let isWanted = true;
    void ask<T>(path, { pass }).then((answer) => {
      if (isWanted) setLast({ path, answer });
    });
    return () => {
      isWanted = false;
    };
  }, [path, pass, version]);
  return last?.path === path ? last.answer : undefined;
}
