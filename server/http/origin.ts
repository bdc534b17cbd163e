import type { IncomingHttpHeaders } from 'node:http';

/**
 * Whether a request comes from one of our own pages, or from no page at all. Browsers always name the origin of a
 * WebSocket or of a request from another site; bots name none.
 */
export function isOwnOrigin({ origin, host }: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  if (origin === undefined || origin === publicUrl) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}
