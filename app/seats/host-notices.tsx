import { useSeatStored } from '@/table/seat-storage';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { useOverlays } from '@/ui/overlays';
import { playersOf } from '@plotpoint/protocol';
import { TriangleAlert, UserPlus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DiscordDialog, troubleWords } from './discord';
import { InviteDialog } from './invite';
import { useServerInfo } from './reach';
import { tunnelTrouble } from './share-link';

interface NoticeProps {
  text: string;
  /** By default it stays away until the trouble has passed and come again, or the page is opened anew. */
  onDismiss?: () => void;
  children?: ReactNode;
}

function Notice({ text, onDismiss, children }: NoticeProps) {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <div className="row gap-1 rounded-xl bg-glow py-1 pr-1 pl-3 text-sm">
      <p role="status" className="min-w-0 grow py-1 wrap-anywhere">
        {text}
      </p>
      {children}
      <Button look="quiet" icon={X} label="Hide this notice" onClick={onDismiss ?? (() => setDismissed(true))} />
    </div>
  );
}

/** What has gone wrong between this table and the world outside, which the GM would otherwise hear of from a friend. */
export function HostNotices() {
  const { open } = useOverlays();
  const trouble = useView((view) => view.discord?.trouble);
  return (
    <>
      <TunnelNotice />
      {trouble && (
        <Notice key={trouble} text={troubleWords[trouble]}>
          <Button icon={TriangleAlert} onClick={() => open(<DiscordDialog />)}>
            Discord
          </Button>
        </Notice>
      )}
    </>
  );
}

function TunnelNotice() {
  const { open } = useOverlays();
  const server = useServerInfo();
  // Until someone has joined, the join link is on the screen and says all this itself.
  const hasPlayers = useView((view) => playersOf(view.seats).length > 0);
  const [sent, setSent] = useSeatStored<string>('localStorage', 'sent-address');
  if (!server?.sharing || !hasPlayers) return null;
  const { sharing, address } = server;
  const trouble = tunnelTrouble(sharing);
  if (trouble) return <Notice key={sharing.status} text={trouble} />;
  if (sharing.status !== 'open' || address === sent || address === location.origin) return null;
  return (
    <Notice text="The table has a new address. Friends far away need the new link." onDismiss={() => setSent(address)}>
      <Button
        icon={UserPlus}
        onClick={() => {
          setSent(address);
          open(<InviteDialog />);
        }}
      >
        New link
      </Button>
    </Notice>
  );
}
