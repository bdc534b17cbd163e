import { SceneStrip } from '@/scenes/scene-strip';
import { useIsGm, useRuleset, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Select, TextField, type Option } from '@/ui/fields';
import { Scroller } from '@/ui/scroller';
import { Empty } from '@/ui/sections';
import { dayText } from '@/ui/time';
import { matchesFilter, type FeedFilter, type FeedTopic, type Id } from '@plotpoint/protocol';
import { ArrowDown, Search, X } from 'lucide-react';
import { Fragment, useEffect, useEffectEvent, useRef, useState } from 'react';
import { FeedLine } from './feed-line';
import { useHistory } from './history';
import { LineAction } from './line-action';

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
  // Whoever speaks or rolls wants to see it, wherever they were reading.
  const own = useView(({ feed, you }) => feed.findLast((line) => 'seat' in line && line.seat === you.seat));
  const [spoke, setSpoke] = useState(own);
  if (own && own.id !== spoke?.id && own.at >= (spoke?.at ?? 0)) {
    setSpoke(own);
    setFilter(undefined);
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
      <Lines key={JSON.stringify(filter ?? {})} filter={filter ?? {}} spoke={spoke?.id} />
    </>
  );
}

/** It scrolls from the bottom, so older lines arrive without a jump, and new ones wait while someone reads. */
function Lines({ filter, spoke }: { filter: FeedFilter; spoke?: Id }) {
  const ruleset = useRuleset();
  const isGm = useIsGm();
  const history = useHistory(filter);
  const scroller = useRef<HTMLDivElement>(null);
  const [heldAt, setHeldAt] = useState<Id>();

  const isFiltered = Boolean(filter.topic ?? filter.search);
  const matching = history.lines.filter((line) => matchesFilter(ruleset, filter, line));
  const lines = matching.slice(0, matching.findIndex(({ id }) => id === heldAt) + 1 || undefined);
  const unread = matching.length - lines.length;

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
    <div className="relative flex min-h-0 flex-1 flex-col overflow-hidden">
      <Scroller
        ref={scroller}
        label="Feed"
        className="flex flex-1 flex-col-reverse px-3 py-2 *:shrink-0"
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
            {lines.map((line, index) => {
              const day = dayText(line.at);
              const previous = lines[index - 1];
              return (
                <Fragment key={line.id}>
                  {(!previous || dayText(previous.at) !== day) && <li className="eyebrow py-2 text-center">{day}</li>}
                  <FeedLine line={line} Action={isGm ? LineAction : undefined} />
                </Fragment>
              );
            })}
          </ol>
        </div>
      </Scroller>
      {heldAt !== undefined && (
        <Button
          look={unread > 0 ? 'primary' : 'plain'}
          icon={ArrowDown}
          className="absolute bottom-2 self-center rounded-full! text-sm"
          onClick={() => scroller.current?.scrollTo({ top: 0 })}
        >
          {unread > 0 ? `${unread} new` : 'Latest'}
        </Button>
      )}
    </div>
  );
}
