import { SceneStrip } from '@/scenes/scene-strip';
import { useIsGm, useRuleset, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Select, TextField, type Option } from '@/ui/fields';
import { Scroller } from '@/ui/scroller';
import { Empty } from '@/ui/sections';
import { dayText, timeText } from '@/ui/time';
import { matchesFilter, type FeedFilter, type FeedTopic, type Id } from '@plotpoint/protocol';
import { ArrowDown, ArrowUp, Search, X } from 'lucide-react';
import { Fragment, useEffect, useEffectEvent, useRef, useState } from 'react';
import { entriesOf, lastLineOf, unreadIn, type Bookmark } from './entries';
import { FeedLine } from './feed-line';
import { useHistory } from './history';
import { LineAction } from './line-action';
import { CheckEntry } from './told-check';
import { useBookmark, useInSight, useReader } from './unread';

const topics: Option<FeedTopic | undefined>[] = [
  { value: undefined, name: 'Everything' },
  { value: 'checks', name: 'Checks' },
  { value: 'talk', name: 'Talk' },
  { value: 'dice', name: 'Dice' },
  { value: 'points', name: 'Points' },
  { value: 'scenes', name: 'Scenes' },
];

/** How far up someone must scroll to count as reading. */
const READING_PX = 40;
const TYPING_PAUSE_MS = 400;

export function Feed() {
  const [filter, setFilter] = useState<FeedFilter>();
  const [frame, isInSight] = useInSight();
  const { bookmark, forget } = useBookmark(isInSight);
  // Whoever speaks or rolls wants to see it, wherever they were reading.
  const own = useView(({ feed, you }) => feed.findLast((line) => 'seat' in line && line.seat === you.seat));
  const [spoke, setSpoke] = useState(own);
  if (own && own.id !== spoke?.id && own.at >= (spoke?.at ?? 0)) {
    setSpoke(own);
    setFilter(undefined);
    forget();
  }
  return (
    <>
      {/* It gives way before the message box does, when a keyboard and a call leave little room. */}
      <div className="row gap-1 overflow-hidden border-b py-1 pr-1 pl-3">
        {filter ? (
          <>
            <TextField
              bare
              label="Search the feed"
              type="search"
              placeholder="Search"
              className="grow"
              value={filter.search ?? ''}
              onChange={(search) => setFilter({ ...filter, search })}
            />
            <Select
              bare
              label="Show"
              className="w-32 shrink-0"
              options={topics}
              value={filter.topic}
              onChange={(topic) => setFilter({ ...filter, topic })}
            />
          </>
        ) : (
          <SceneStrip />
        )}
        <Button
          look="quiet"
          icon={filter ? X : Search}
          label={filter ? 'Stop searching' : 'Search and filter'}
          onClick={() => setFilter(filter ? undefined : {})}
        />
      </div>
      <div ref={frame} className="relative flex min-h-0 flex-1 flex-col overflow-hidden">
        <Lines
          key={JSON.stringify(filter ?? {})}
          filter={filter ?? {}}
          spoke={spoke?.id}
          bookmark={filter ? undefined : bookmark}
        />
      </div>
    </>
  );
}

/** It scrolls from the bottom, so older lines arrive without a jump, and new ones wait while someone reads. */
function Lines({ filter, spoke, bookmark }: { filter: FeedFilter; spoke?: Id; bookmark?: Bookmark }) {
  const ruleset = useRuleset();
  const isGm = useIsGm();
  const history = useHistory(filter);
  const scroller = useRef<HTMLDivElement>(null);
  const [heldAt, setHeldAt] = useState<Id>();

  const isFiltered = Boolean(filter.topic ?? filter.search);
  const matching = history.lines.filter((line) => matchesFilter(ruleset, filter, line));
  const lines = matching.slice(0, matching.findIndex(({ id }) => id === heldAt) + 1 || undefined);
  const entries = entriesOf(lines);
  const waiting = entriesOf(matching.slice(lines.length)).length;

  const reader = useReader();
  const unread = new Set(bookmark && unreadIn(lines, bookmark, reader));
  const firstUnread = entries.find((entry) => unread.has(lastLineOf(entry)));
  const [divider, isDividerInSight] = useInSight();
  // The way up to the divider is offered to someone who comes back, until they have seen it or the game has gone on.
  const [offer, setOffer] = useState<{ bookmark?: Bookmark; latest?: Id }>({});
  const latest = lines.at(-1)?.id;
  if (offer.bookmark !== bookmark) setOffer({ bookmark, latest });
  else if (isDividerInSight && offer.latest) setOffer({ bookmark });

  const searchEarlier = useEffectEvent(() => {
    if (history.more) void history.readEarlier();
  });
  useEffect(() => {
    if (!isFiltered) return;
    const timer = setTimeout(() => searchEarlier(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isFiltered]);

  useEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [spoke]);

  function follow(scrollTop: number) {
    const isReading = scrollTop < -READING_PX;
    if (isReading === (heldAt !== undefined)) return;
    setHeldAt(isReading ? lines.at(-1)?.id : undefined);
    if (isReading) history.hold();
    else if (!isFiltered) history.release();
  }

  return (
    <>
      <Scroller
        ref={scroller}
        label="Feed"
        className="flex flex-1 flex-col-reverse px-2 py-2 *:shrink-0"
        onScroll={(event) => follow(event.currentTarget.scrollTop)}
      >
        <div className="stack gap-1">
          {history.more && (
            <Button look="quiet" onClick={history.readEarlier}>
              {isFiltered ? 'Search earlier lines' : 'Earlier lines'}
            </Button>
          )}
          {lines.length === 0 && (
            <Empty>{isFiltered ? 'Nothing here matches.' : 'Calls, rolls and talk will appear here. Say hello.'}</Empty>
          )}

          <ol>
            {entries.map((entry, index) => {
              const { at } = lastLineOf(entry);
              const previous = entries[index - 1];
              const before = previous && lastLineOf(previous).at;
              const isNewDay = before === undefined || dayText(before) !== dayText(at);
              const trimmings = {
                showsTime: isNewDay || entry === firstUnread || timeText(before) !== timeText(at),
                Action: isGm ? LineAction : undefined,
              };
              return (
                <Fragment key={entry.id}>
                  {isNewDay && <li className="eyebrow py-2 text-center">{dayText(at)}</li>}
                  {entry === firstUnread && (
                    <li
                      ref={divider}
                      data-unread
                      className="eyebrow row py-1 text-accent before:h-px before:grow before:bg-accent after:h-px after:grow after:bg-accent"
                    >
                      Unread
                    </li>
                  )}
                  {entry.kind === 'check' ? (
                    <CheckEntry check={entry} {...trimmings} />
                  ) : (
                    <FeedLine line={entry} {...trimmings} />
                  )}
                </Fragment>
              );
            })}
          </ol>
        </div>
      </Scroller>
      {heldAt !== undefined && (
        <Button
          look={waiting > 0 ? 'primary' : 'plain'}
          icon={ArrowDown}
          className="absolute bottom-2 self-center rounded-full! text-sm"
          onClick={() => scroller.current?.scrollTo({ top: 0 })}
        >
          {waiting > 0 ? `${waiting} new` : 'Latest'}
        </Button>
      )}
      {isDividerInSight === false && offer.latest === latest && (
        <Button
          icon={ArrowUp}
          className="absolute top-2 self-center rounded-full! text-sm shadow-card"
          onClick={() => scroller.current?.querySelector('[data-unread]')?.scrollIntoView({ block: 'start' })}
        >
          First unread
        </Button>
      )}
    </>
  );
}
