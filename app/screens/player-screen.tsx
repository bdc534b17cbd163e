import { later } from '@/browser/later';
import { ChatBox } from '@/chat/chat-box';
import { CallTray } from '@/checks/call-tray';
import { Feed } from '@/feed/feed';
import { LatestLine } from '@/feed/latest-line';
import { Stash } from '@/items/items';
import { Party } from '@/party/party';
import { LastEvening, useOfferedRecap } from '@/record/last-evening';
import { ScenePane } from '@/scenes/scene-pane';
import { OwnVitals, OwnSheet } from '@/sheet/own-sheet';
import { OnlyWhen } from '@/table/only-when';
import { OnTop } from '@/ui/overlays';
import { Mark, Panes, type Pane } from '@/ui/panes';
import { BookMarked, Map as MapIcon, MessagesSquare, ScrollText, Users } from 'lucide-react';
import { Suspense } from 'react';
import { Header } from './header';
import { PlayerShortcuts } from './player-shortcuts';

const Journal = later(() => import('@/journal/journal'));
const OpenChecks = later(() => import('@/checks/open-checks'));
const TurnBar = later(() => import('@/fight/turn-bar'));

const RecapMark = () => <Mark count={useOfferedRecap()[0] ? 1 : 0} />;

const panes: Pane[] = [
  {
    name: 'Sheet',
    icon: ScrollText,
    column: 0,
    mark: <RecapMark />,
    content: (
      <>
        <LastEvening />
        <OwnSheet />
      </>
    ),
  },
  {
    name: 'Feed',
    icon: MessagesSquare,
    column: 1,
    fills: true,
    content: (
      <>
        <Feed />
        <ChatBox />
      </>
    ),
  },
  {
    name: 'Party',
    icon: Users,
    column: 0,
    content: (
      <>
        <OnlyWhen is={({ checks }) => Object.values(checks).some(({ open }) => open)}>
          <OpenChecks />
        </OnlyWhen>
        <Party />
        <Stash />
      </>
    ),
  },
  { name: 'Scene', icon: MapIcon, column: 0, content: <ScenePane /> },
  {
    name: 'Journal',
    icon: BookMarked,
    column: 0,
    isLazy: true,
    content: (
      <Suspense>
        <Journal />
      </Suspense>
    ),
  },
];

export const PlayerScreen = () => (
  <Panes
    panes={panes}
    home="Sheet"
    columns="lg:grid-cols-[1fr_26rem]"
    header={
      <Header>
        <OwnVitals />
        <PlayerShortcuts />
      </Header>
    }
    footer={(shown) => (
      <>
        {!shown.includes('Feed') && <LatestLine />}
        <OnTop>
          <CallTray />
        </OnTop>
        <OnlyWhen is={({ fight }) => fight !== null}>
          <TurnBar />
        </OnlyWhen>
      </>
    )}
  />
);
