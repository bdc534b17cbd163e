import { PreparedCalls } from '@/calling/prepared-calls';
import { Clocks } from '@/fight/clocks';
import { FightPanel } from '@/fight/fight-panel';
import { HandoutBody, holdersOf, Prose } from '@/scenes/handout';
import { HandoutEditor, ShowDialog, Unsaved } from '@/scenes/handout-row';
import { SharedNotes } from '@/scenes/scene-pane';
import { ActButton } from '@/table/actions';
import { useSceneInHand } from '@/table/scene-in-hand';
import { useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Button, type ButtonProps } from '@/ui/button';
import { OpenButton } from '@/ui/open-button';
import { Scroller } from '@/ui/scroller';
import { Empty, Part } from '@/ui/sections';
import type { HandoutView } from '@plotpoint/protocol';
import { Archive, ChevronDown, EyeOff, Pencil, Play, Plus } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { hasBegun, sceneAfter } from './chapters';
import { Loot, PreparedClocks } from './loot-and-clocks';
import { Cast, Handouts } from './parts';

export const SCENE_PANEL_ID = 'scene-panel';

/** Shows a scene to everyone, and brings up its preparation. */
export function SetSceneButton({
  scene: { id, title },
  ...button
}: ButtonProps & { scene: HandoutView; onDone?: () => void }) {
  const [, pick] = useSceneInHand();
  return (
    <ActButton
      label={`Set the scene for everyone: ${title}`}
      order={{ type: 'showHandout', handout: id, to: 'all' }}
      {...button}
      onDone={() => {
        pick(undefined);
        button.onDone?.();
      }}
    />
  );
}

/** The GM's side of the scene: all that was prepared for it, the fight if there is one, and the clocks. */
export function ScenePanel() {
  const [scene] = useSceneInHand();
  const isFighting = useView((view) => view.fight !== null);
  const inForce = useView((view) => view.scenes);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const pane = top.current?.closest('[data-scroller]');
    // A pane that is out of sight cannot be scrolled, so this waits until it has a size.
    const sized = new ResizeObserver(() => {
      if (!pane?.clientHeight) return;
      pane.scrollTo({ top: 0 });
      sized.disconnect();
    });
    if (pane) sized.observe(pane);
    return () => sized.disconnect();
  }, [scene?.id, isFighting]);
  return (
    <div ref={top} id={SCENE_PANEL_ID} tabIndex={-1} className="stack outline-none">
      {isFighting && <FightPanel />}
      {inForce
        .filter((id) => id !== scene?.id)
        .map((id) => (
          <AlsoInPlay key={id} id={id} />
        ))}
      {scene ? <Preparation key={scene.id} scene={scene} /> : <NoScene />}
      <Clocks />
      {!isFighting && <FightPanel />}
      {scene && <NextScene after={scene} />}
      <SharedNotes />
    </div>
  );
}

function NoScene() {
  const hasScenes = useView((view) => sceneAfter(view) !== undefined);
  if (hasScenes) return <NextScene />;
  return (
    <>
      <Empty>
        A scene holds what the players see, your own notes, and its cast, calls, handouts and loot. Prepare one now, or
        play without.
      </Empty>
      <OpenButton icon={Plus} dialog={<HandoutEditor kind="scene" />}>
        Prepare a scene
      </OpenButton>
    </>
  );
}

function AlsoInPlay({ id }: { id: string }) {
  const [, pick] = useSceneInHand();
  const scene = useView((view) => view.handouts[id]);
  const seats = useView((view) => view.seats);
  if (!scene) return null;
  return (
    <div className="row rounded-lg bg-glow pl-3 text-sm">
      <p className="grow truncate">
        In play for {holdersOf(scene.audience ?? [], seats) || 'nobody'}:{' '}
        <bdi className="font-semibold">{scene.title}</bdi>
      </p>
      <Button look="quiet" label={`Bring up ${scene.title}`} onClick={() => pick(id)}>
        Bring up
      </Button>
    </div>
  );
}

function Preparation({ scene }: { scene: HandoutView }) {
  const { id, title, chapter, audience = [], putAway } = scene;
  const seats = useView((view) => view.seats);
  const isInPlay = useView((view) => view.scenes.includes(id));
  const holders = holdersOf(audience, seats);
  return (
    <section aria-label="The scene" className="stack gap-2">
      <div className="row items-start gap-0">
        <div className="grow">
          <p className="eyebrow truncate">
            {isInPlay ? 'In play' : putAway ? 'Put away' : 'In preparation'}
            {chapter && (
              <>
                {' '}
                · <bdi>{chapter}</bdi>
              </>
            )}
          </p>
          <h2 dir="auto" className="text-left text-xl">
            {title}
          </h2>
          <Unsaved id={id} />
        </div>
        <OpenButton look="quiet" icon={Pencil} label={`Edit ${title}`} dialog={<HandoutEditor editing={scene} />} />
      </div>
      <div className="wrap gap-x-0 text-sm *:px-2">
        <Audience secret={audience !== 'all'} className="mr-auto self-center!">
          {holders ? `For ${holders}${audience === 'all' ? '' : ' only'}` : 'Private'}
        </Audience>
        <OpenButton look="quiet" label={`Show ${title}`} dialog={<ShowDialog id={id} />}>
          Show to…
        </OpenButton>
        {isInPlay ? (
          <ActButton look="quiet" order={{ type: 'endScene', handout: id }}>
            End the scene
          </ActButton>
        ) : (
          <SetSceneButton scene={scene} look="primary" icon={Play}>
            Set for everyone
          </SetSceneButton>
        )}
      </div>
      <Texts scene={scene} />
      <div>
        <Part title="Calls">
          <PreparedCalls scene={id} />
        </Part>
        <Cast scene={scene} />
        <Handouts scene={scene} />
        <Loot scene={scene} />
        <PreparedClocks scene={scene} />
      </div>
      {!putAway && audience.length > 0 && (
        <ActButton
          look="quiet"
          icon={Archive}
          className="self-start text-sm"
          order={{ type: 'arrangeHandout', handout: id, putAway: true }}
        >
          Played: put it away
        </ActButton>
      )}
    </section>
  );
}

/** However long they are, the calls stay in sight below them, and the GM's own text shows at least its title. */
function Texts({ scene }: { scene: HandoutView }) {
  const own = useRef<HTMLDivElement>(null);
  const isForPlayers = Boolean(scene.text || scene.picture);
  if (!isForPlayers && !scene.gmText) return null;
  return (
    <Scroller label="The scene’s texts" className="scroll-pt-9 overscroll-auto! rounded-xl lg:max-h-[44dvh]">
      {isForPlayers && (
        <div className="card not-last:mb-2">
          <HandoutBody handout={scene} />
        </div>
      )}
      {scene.gmText && (
        <>
          <button
            type="button"
            className="eyebrow target row sticky bottom-0 w-full gap-1.5 rounded-t-xl border border-b-0 border-dashed border-edge bg-sunk px-3 -outline-offset-2!"
            onClick={() => own.current?.scrollIntoView({ block: 'nearest' })}
          >
            <EyeOff /> For you alone <ChevronDown className="ml-auto" />
          </button>
          <div
            ref={own}
            role="note"
            className="rounded-b-xl border border-t-0 border-dashed border-edge bg-sunk px-3 pb-2"
          >
            <Prose text={scene.gmText} links={scene.links} />
          </div>
        </>
      )}
    </Scroller>
  );
}

function NextScene({ after }: { after?: HandoutView }) {
  const [, pick] = useSceneInHand();
  const next = useView((view) => sceneAfter(view, after));
  const isBegun = useView(hasBegun);
  if (!next) return null;
  return (
    <div className="card row gap-1 p-1">
      <button
        type="button"
        className="target grow rounded-lg px-2 py-1 text-left hover:bg-sunk"
        onClick={() => pick(next.id)}
      >
        <span className="eyebrow block">{after || isBegun ? 'Next scene' : 'First scene'}</span>{' '}
        <bdi className="font-serif text-lg leading-tight font-semibold">{next.title}</bdi>
      </button>
      <SetSceneButton scene={next} icon={Play} className="mr-1">
        Set
      </SetSceneButton>
    </div>
  );
}
