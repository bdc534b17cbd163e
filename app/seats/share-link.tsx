import { Button } from '@/ui/button';
import { Toggle } from '@/ui/fields';
import { Warning } from '@/ui/messages';
import type { Sharing } from '@plotpoint/protocol';
import { Check, Copy } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { encode } from 'uqr';
import { originFor, reachOf, useServerInfo } from './reach';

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

export function tunnelTrouble({ status, cause = '' }: Sharing) {
  if (status === 'missing') return `Friends far away cannot join: ${cause}`;
  if (status === 'failed') return `Friends far away cannot join just now. The server keeps trying. ${cause}`;
  return status === 'reconnecting' ? 'Friends far away are cut off while the tunnel reconnects.' : undefined;
}

/** Says from where a link works, and for how long. */
function Reach({ origin, sharing, isInvite }: { origin: string; sharing?: Sharing; isInvite?: boolean }) {
  const reach = reachOf(origin);
  const trouble = sharing && tunnelTrouble(sharing);
  return (
    <div role="status" className="stack w-full gap-2 empty:hidden">
      {reach === 'computer' && (
        <Warning>This link works only on this computer, since the server is not on a network.</Warning>
      )}
      {reach === 'network' && <p className="hint font-semibold">This link works only on this Wi-Fi or network.</p>}
      {reach !== 'anywhere' && !sharing && isInvite && (
        <p className="hint">
          For friends far away, stop the server with Ctrl-C, and start it with{' '}
          <code className="whitespace-nowrap">npm start -- --share</code>.
        </p>
      )}
      {sharing?.status === 'starting' && <p className="hint">A link for friends far away is on its way…</p>}
      {sharing?.status === 'open' && reach === 'anywhere' && (
        <p className="hint">
          This link works from anywhere, until the server stops.{' '}
          {isInvite ? 'Send a new one each evening.' : 'After that, paste it on the front page at the new address.'}
        </p>
      )}
      {trouble && <Warning>{trouble}</Warning>}
    </div>
  );
}

export function ShareLink({ path, label, isInvite }: { path: string; label: string; isInvite?: boolean }) {
  const server = useServerInfo();
  const [isNear, setNear] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  if (server === undefined) return <div className="h-44" />;
  const origin = (isNear ? server?.networkAddress : undefined) ?? originFor(server);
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
        {server?.networkAddress && (
          <Toggle
            label="For someone in the room"
            hint="They keep their seat from week to week."
            value={isNear}
            onChange={setNear}
          />
        )}
      </div>
      <Reach origin={origin} sharing={server?.sharing} isInvite={isInvite} />
    </div>
  );
}
