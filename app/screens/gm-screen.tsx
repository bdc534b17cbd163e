import { later } from '@/browser/later';
import { useMedia } from '@/browser/media';
import { Composer } from '@/calling/composer';
import { RecentChecks } from '@/calling/recent-checks';
import { Requests } from '@/calling/requests';
import { SavedCalls } from '@/calling/saved-calls';
import { ChatBox } from '@/chat/chat-box';
import { Feed } from '@/feed/feed';
import { LatestLine } from '@/feed/latest-line';
import { Stash } from '@/items/items';
import { Roster } from '@/party/roster';
import { Library } from '@/preparing/library';
import { ScenePanel } from '@/preparing/scene-panel';
import { LastEvening, useOfferedRecap } from '@/record/last-evening';
import { HostNotices } from '@/seats/host-notices';
import { FirstSteps, InviteDialog } from '@/seats/invite';
import { Returning } from '@/seats/returning';
import { useView } from '@/table/table';
import { OpenButton } from '@/ui/open-button';
import { Mark, Panes, useIsWide, type Pane } from '@/ui/panes';
import { Scroller } from '@/ui/scroller';
import { BookOpenText, Map as MapIcon, Megaphone, MessagesSquare, UserPlus, Users } from 'lucide-react';
import { useMemo } from 'react';
import { GmShortcuts } from './gm-shortcuts';
import { Header } from './header';

const Preview = later(() => import('./preview'));

function WaitingMark() {
  const [recap] = useOfferedRecap();
  return <Mark count={useView((view) => view.requests.length) + (recap ? 1 : 0)} />;
}

/** On a laptop they stand above the feed, so that the composer never moves under the GM's hand as answers come in. */
function CurrentChecks({ onWide }: { onWide: boolean }) {
  if (useIsWide() !== onWide) return null;
  const checks = <RecentChecks which="current" />;
  if (!onWide) return checks;
  return (
    <Scroller label="Checks" className="max-h-[55%] shrink-0 border-b bg-sunk/50 p-3 empty:hidden">
      {checks}
    </Scroller>
  );
}

/** Where there is room for four columns, the scene stands beside the composer. Otherwise they take turns. */
const panesOf = (isRoomy: boolean): Pane[] => [
  {
    name: 'Call',
    icon: Megaphone,
    column: isRoomy ? 2 : 1,
    mark: <WaitingMark />,
    content: (
      <>
        <FirstSteps />
        <HostNotices />
        <Returning />
        <LastEvening />
        <Requests />
        <CurrentChecks onWide={false} />
        <Composer />
        <SavedCalls />
        <RecentChecks which="earlier" />
      </>
    ),
  },
  {
    name: 'Party',
    icon: Users,
    column: 0,
    content: (
      <>
        <Roster preview={<Preview />} />
        <Stash />
      </>
    ),
  },
  { name: 'Scene', icon: MapIcon, column: 1, content: <ScenePanel /> },
  { name: 'Adventure', icon: BookOpenText, column: 1, content: <Library /> },
  {
    name: 'Feed',
    icon: MessagesSquare,
    column: 3,
    fills: true,
    content: (
      <>
        <CurrentChecks onWide />
        <Feed />
        <ChatBox />
      </>
    ),
  },
];

export default function GmScreen() {
  const isRoomy = useMedia('(min-width: 80rem)');
  const panes = useMemo(() => panesOf(isRoomy), [isRoomy]);
  return (
    <Panes
      panes={panes}
      home="Call"
      columns="lg:grid-cols-[minmax(17rem,22fr)_47fr_minmax(20rem,31fr)] xl:grid-cols-[minmax(15rem,17fr)_27fr_minmax(27rem,33fr)_23fr]"
      header={
        <Header>
          <GmShortcuts />
          <OpenButton look="quiet" icon={UserPlus} dialog={<InviteDialog />}>
            Invite
          </OpenButton>
        </Header>
      }
      footer={(shown) => !shown.includes('Feed') && <LatestLine />}
    />
  );
}
