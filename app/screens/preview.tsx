import { useAnswer } from '@/browser/api';
import { CallTray } from '@/checks/call-tray';
import { FeedLines } from '@/feed/feed-line';
import { Stash } from '@/items/items';
import { OnlyLooking } from '@/notes/saved-text';
import { Party } from '@/party/party';
import { ScenePane } from '@/scenes/scene-pane';
import { OwnSheet } from '@/sheet/own-sheet';
import { TableContext, useTable, useView, type TableLink } from '@/table/table';
import { Choice } from '@/ui/chips';
import { Dialog } from '@/ui/dialog';
import { optionsOf } from '@/ui/fields';
import { Awaited } from '@/ui/messages';
import { Overlays } from '@/ui/overlays';
import { Empty } from '@/ui/sections';
import { playersOf, type Id, type Order, type View } from '@plotpoint/protocol';
import { isRefused, refuse } from '@plotpoint/rules';
import { useMemo, useState, type ReactNode } from 'react';

const onlyLooking = {
  ok: false,
  ...refuse('forbidden', 'In a preview you can answer calls, and otherwise only look.', 'only-a-preview'),
} as const;

const TheirFeed = () => <FeedLines lines={useView((view) => view.feed).toReversed()} />;

const parts = {
  Sheet: <OwnSheet />,
  Feed: <TheirFeed />,
  Party: (
    <>
      <Party />
      <Stash />
    </>
  ),
  Scene: <ScenePane />,
};

/** The very view that the server sends a player, drawn with the player's own parts. */
export default function Preview() {
  const { pass } = useTable();
  const own = useView((view) => view);
  const players = playersOf(own.seats);
  const [picked, pick] = useState<Id>();
  const [part, setPart] = useState<keyof typeof parts>('Sheet');
  const seat = players.find(({ id }) => id === picked)?.id ?? players[0]?.id;
  const theirs = useAnswer<View>(seat ? `/view?as=${seat}` : '/view', pass, own);

  const view = seat && theirs && !isRefused(theirs) ? theirs : undefined;
  return (
    <Dialog
      title="As a player sees it"
      footer={
        view && (
          <Seeing view={view}>
            <CallTray />
          </Seeing>
        )
      }
    >
      {seat === undefined ? (
        <Empty>Invite a player first.</Empty>
      ) : (
        <>
          <Choice bare label="Player" options={optionsOf(players)} value={seat} onChange={pick} />
          <Choice
            bare
            label="Page"
            options={(['Sheet', 'Feed', 'Party', 'Scene'] as const).map((name) => ({ value: name, name }))}
            value={part}
            onChange={setPart}
          />
          <Awaited answer={theirs}>{(view) => <Seeing view={view}>{parts[part]}</Seeing>}</Awaited>
        </>
      )}
    </Dialog>
  );
}

function Seeing({ view, children }: { view: View; children: ReactNode }) {
  const { pass, link } = useTable();
  const table = useMemo(
    (): TableLink => ({
      pass,
      link: {
        state: { link: 'online', view, pending: link.state.pending },
        subscribe: () => () => undefined,
        send: (order: Order, id?: string) =>
          order.type === 'answerCheck' ? link.send(order, id) : Promise.resolve(onlyLooking),
      },
    }),
    [pass, link, view],
  );
  return (
    <TableContext value={table}>
      {/* Its own overlays, so that what opens from here is the player's too. */}
      <OnlyLooking>
        <Overlays>{children}</Overlays>
      </OnlyLooking>
    </TableContext>
  );
}
