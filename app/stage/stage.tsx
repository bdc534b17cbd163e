import { isOverlayAddress } from '@/browser/seats';
import { LineMark } from '@/feed/feed-line';
import { LineBody } from '@/feed/line-body';
import { Dial } from '@/fight/clocks';
import { useLink, useRuleset, useTable, useView, viewIn } from '@/table/table';
import { Token } from '@/ui/token';
import type { Clock, HandoutView, Line } from '@plotpoint/protocol';
import { Hand, WifiOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Order, Party, Turn } from './cast';
import { cuesBetween, onStage, type Cue } from './cues';
import { Fit } from './fitting';
import { Backdrop, OpenHandout, SceneText } from './scenery';
import { Spotlight } from './spotlight';

const MOST_CLOCKS = 6;

/** The cues that have not run out, oldest first. */
function useCues() {
  const { link } = useTable();
  const [cues, setCues] = useState<Cue[]>([]);
  useEffect(() => {
    let seen = viewIn(link.state);
    return link.subscribe(() => {
      const view = viewIn(link.state);
      const fresh = cuesBetween(seen, view);
      seen = view;
      if (fresh.length === 0) return;
      const isRenewed = (old: Cue) => fresh.some(({ kind, id }) => kind === old.kind && id === old.id);
      setCues((all) => [...all.filter((old) => !isRenewed(old)), ...fresh]);
      for (const cue of fresh) setTimeout(() => setCues((all) => all.filter((other) => other !== cue)), cue.ms);
    });
  }, [link]);
  return cues;
}

/** Nobody touches the stage, so its device would dim it. Only a secure origin may ask it not to, and it may say no. */
function keepAwake() {
  const ask = () =>
    void ('wakeLock' in navigator && !document.hidden && navigator.wakeLock.request().catch(() => undefined));
  ask();
  document.addEventListener('visibilitychange', ask);
  return () => document.removeEventListener('visibilitychange', ask);
}

/** The shared screen: read from a sofa, and never touched. As an overlay it leaves out the scenery. */
export default function Stage() {
  const [isOverlay] = useState(isOverlayAddress);
  useEffect(() => keepAwake(), []);
  const view = useView((view) => view);
  const { table, fight, clocks } = view;
  const scene = view.scene === null ? undefined : view.handouts[view.scene];
  const { checks, handout, lines } = onStage(view, useCues());
  const opened = handout?.kind === 'handout' ? handout : undefined;
  // A scene's words give way to its picture after a while, and to whatever happens in it.
  const isRead = !isOverlay && !fight && (handout === scene || !scene?.picture) && hasWords(scene);

  function centre() {
    if (opened) return <OpenHandout key={opened.id} handout={opened} />;
    if (checks.length > 0) {
      return (
        <Fit at={isOverlay ? 'bottom' : 'centre'} className={isOverlay ? 'mt-auto h-3/5' : 'h-full'}>
          <Spotlight checks={checks} />
        </Fit>
      );
    }
    if (scene && isRead) return <SceneText key={scene.id} scene={scene} />;
    if (fight) return <Turn fight={fight} isAside={isOverlay || Boolean(scene?.picture)} />;
    if (scene ?? isOverlay) return null;
    return (
      <p aria-hidden className="stack items-center text-center font-serif text-7xl leading-tight font-semibold">
        <Token className="text-5xl" /> <bdi className="line-clamp-3">{table.name}</bdi>
      </p>
    );
  }

  // An empty wing keeps the centre in the centre, unless that needs the room.
  const wing = !opened?.picture && checks.every(({ results }) => Object.keys(results).length < 4) && (
    <div className="w-60 portrait:hidden" />
  );
  return (
    <div
      data-stage={isOverlay ? 'overlay' : ''}
      className="relative isolate flex h-dvh flex-col gap-3 overflow-hidden p-5"
    >
      {!isOverlay && <Backdrop scene={table.paused ? undefined : scene} isDimmed={Boolean(opened ?? checks[0])} />}
      <header className="row shrink-0 items-start">
        <div className={scene && !isOverlay && !table.paused ? 'max-w-2/3 panel px-5 py-2' : 'sr-only'}>
          <h1 dir="auto" className="eyebrow truncate text-sm text-accent">
            {table.name}
          </h1>
          <p dir="auto" className="truncate font-serif text-3xl leading-tight font-semibold">
            {scene?.title}
          </p>
        </div>
        <Offline />
      </header>
      <main className="stack min-h-0 grow">
        {table.paused ? (
          <Paused />
        ) : (
          <>
            <div className="flex min-h-0 flex-1 gap-4 portrait:flex-col">
              {fight ? (
                <Fit at="top" className="shrink-0 portrait:max-h-1/3 landscape:w-60">
                  <Order fight={fight} />
                </Fit>
              ) : (
                clocks.length > 0 && wing
              )}
              <div className="stack min-h-0 flex-1">
                <div className="flex min-h-0 flex-1 flex-col justify-center">{centre()}</div>
                {!opened && lines.length > 0 && (
                  <Fit at="bottom" className="max-h-2/5 shrink-0">
                    <Captions lines={lines} />
                  </Fit>
                )}
              </div>
              {clocks.length > 0 ? (
                <Fit at="top" className="shrink-0 portrait:max-h-1/6 landscape:w-60">
                  <Clocks clocks={clocks} />
                </Fit>
              ) : (
                fight && wing
              )}
            </div>
            <Fit at="bottom" className="max-h-1/4 shrink-0">
              <Party />
            </Fit>
          </>
        )}
      </main>
    </div>
  );
}

const hasWords = (scene: HandoutView | undefined) => typeof scene?.text === 'object' || Boolean(scene?.text.trim());

/** The feed's own lines, enlarged like subtitles. */
const Captions = ({ lines }: { lines: Line[] }) => (
  <ol aria-label="Lately" className="stack items-center gap-1 falling [zoom:1.35]">
    {lines.map((line) => (
      <li key={line.id} className="row max-w-full animate-enter panel px-3 py-1">
        {line.kind !== 'notice' && <LineMark line={line} />}
        <div className="*:line-clamp-3 *:text-base *:text-ink">
          <LineBody line={line} />
        </div>
      </li>
    ))}
  </ol>
);

/** If not all fit, the newest that still run are shown. */
function Clocks({ clocks }: { clocks: Clock[] }) {
  const running = clocks.length > MOST_CLOCKS ? clocks.filter(({ filled, size }) => filled < size) : clocks;
  const shown = running.slice(-MOST_CLOCKS);
  return (
    <ul aria-label="Clocks" className="stack gap-2">
      {shown.map(({ id, name, size, filled }) => (
        <li key={id} className="relative row panel p-2 *:[svg]:size-16">
          <span key={filled} className="absolute inset-0 animate-flash rounded-[inherit]" />
          <Dial size={size} filled={filled} />
          <p className="leading-tight">
            <bdi className="line-clamp-3 text-left font-serif text-xl leading-tight font-semibold">{name}</bdi>{' '}
            <span className="text-lg text-soft">
              {filled} of {size}
            </span>
          </p>
        </li>
      ))}
      {shown.length < clocks.length && <li className="panel px-3 py-1">and {clocks.length - shown.length} more</li>}
    </ul>
  );
}

/** It takes everything else off the stage, since any of that may be why. */
function Paused() {
  const { words } = useRuleset();
  return (
    <div role="status" className="stack m-auto items-center panel px-12 py-10 text-center text-2xl text-soft">
      <Hand className="text-6xl text-accent" />
      <p className="font-serif text-5xl font-semibold text-ink">The game is paused.</p>
      <p>Take a moment; nobody has to say why. The {words.referee} resumes it.</p>
    </div>
  );
}

function Offline() {
  const isCut = useLink(({ link }) => link === 'offline');
  return (
    <div role="status" className="absolute top-5 right-5 z-10">
      {isCut && (
        <p className="row rounded-full bg-ink px-4 py-1 text-lg font-semibold text-paper">
          <WifiOff /> This screen is offline. Reconnecting…
        </p>
      )}
    </div>
  );
}
