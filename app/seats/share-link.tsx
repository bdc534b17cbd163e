import { useAnswer } from '@/browser/api';
import { Button } from '@/ui/button';
import { Warning } from '@/ui/messages';
import type { ServerInfo } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { Check, Copy } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { encode } from 'uqr';

const isLocal = (origin: string) => /^(?:(?:.+\.)?localhost|127\.[\d.]+|\[::1\])$/.test(new URL(origin).hostname);

/** Where another device reaches this server. `localhost` means something else on a phone. */
export function useSharedOrigin() {
  const server = useAnswer<ServerInfo>('/api/server');
  if (!server) return undefined;
  if (isRefused(server) || !(server.isPublic || isLocal(location.origin))) return location.origin;
  return server.address ?? location.origin;
}

export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-44 shrink-0 rounded-lg border bg-[#fff]"
    >
      <path d={squares.join('')} fill="#1a1410" />
    </svg>
  );
}

export function ShareLink({ path, label }: { path: string; label: string }) {
  const origin = useSharedOrigin();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  if (origin === undefined) return <div className="h-44" />;
  const link = origin + path;

  function copy() {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard is missing over plain HTTP
    if (document.execCommand('copy')) setCopied(link);
  }
  return (
    <div className="wrap justify-center gap-3">
      <QrCode text={link} label={`QR code: ${label}`} />
      <div className="stack grow basis-48 gap-2">
        <input
          ref={field}
          readOnly
          aria-label={label}
          className="input truncate"
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button icon={copied === link ? Check : Copy} onClick={copy}>
          {copied === link ? 'Copied' : 'Copy the link'}
        </Button>
        {isLocal(origin) && (
          <Warning>This link works only on this computer, since the server is not on a network.</Warning>
        )}
      </div>
    </div>
  );
}
