import { useSeatStored } from '@/table/seat-storage';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { useOverlays } from '@/ui/overlays';
import { playersOf } from '@plotpoint/protocol';
import { TriangleAlert, UserPlus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { DiscordDialog, troubleWords } from './discord';
import { InviteDialog } from './invite';
import { useServerInfo } from './reach';
import { tunnelTrouble } from './share-link';

const Notice = ({ text, children }: { text: string; children?: ReactNode }) => (
  <div className="row gap-1 rounded-xl bg-glow py-1 pr-1 pl-3 text-sm">
    <p role="status" className="grow py-1">
      {text}
    </p>
    {children}
  </div>
);

/** What has gone wrong between this table and the world outside, which the GM would otherwise hear of from a friend. */
export function HostNotices() {
  const { open } = useOverlays();
  const trouble = useView((view) => view.discord?.trouble);
  return (
    <>
      <TunnelNotice />
      {trouble && (
        <Notice text={troubleWords[trouble]}>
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
  if (trouble) return <Notice text={trouble} />;
  if (sharing.status !== 'open' || address === sent || address === location.origin) return null;
  return (
    <Notice text="The table has a new address. Friends far away need the new link.">
      <Button
        icon={UserPlus}
        onClick={() => {
          setSent(address);
          open(<InviteDialog />);
        }}
      >
        New link
      </Button>
      <Button look="quiet" icon={X} label="They have the link" onClick={() => setSent(address)} />
    </Notice>
  );
}
