import { later } from '@/browser/later';
import { Clocks } from '@/fight/clocks';
import { TurnOrder } from '@/fight/turn-order';
import { SavedNote } from '@/notes/notes';
import { ActButton } from '@/table/actions';
import { useIsGm, useRuleset, useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { OpenButton } from '@/ui/open-button';
import { useOverlays } from '@/ui/overlays';
import { Empty, Section } from '@/ui/sections';
import { GM_NOTE, SHARED_NOTE, type HandoutView, type Id } from '@plotpoint/protocol';
import { FileText, Map as MapIcon, Pencil, Plus } from 'lucide-react';
import { HandoutBody, HandoutDialog, holdersOf } from './handout';

const HandoutEditor = later(() => import('./handout-editor'));
const ShowDialog = later(() => import('./show-dialog'));

export function ScenePane() {
  const isGm = useIsGm();
  const { words } = useRuleset();
  const inForce = useView((view) => view.scenes);
  const own = useView((view) => view.scene);
  const scenes = isGm ? inForce.toReversed() : own === null ? [] : [own];
  const isFighting = useView((view) => view.fight !== null);
  const handouts = Object.values(useView((view) => view.handouts));
  return (
    <>
      {isFighting && <TurnOrder />}
      {scenes.map((id) => (
        <Scene key={id} id={id} />
      ))}
      {!isFighting && <TurnOrder />}
      <Clocks />
      <Section
        title="Scenes and handouts"
        aside={
          isGm && (
            <OpenButton
              look="quiet"
              icon={Plus}
              className="text-sm"
              label="Prepare a scene or handout"
              dialog={<HandoutEditor />}
            >
              Prepare
            </OpenButton>
          )
        }
      >
        {handouts.length === 0 ? (
          <Empty>
            {isGm
              ? 'Prepare a place, a letter or a map in private, and show it when the time comes.'
              : `What the ${words.referee} shows you stays here to read again.`}
          </Empty>
        ) : (
          <ul className="card divide-y p-1">
            {handouts.toReversed().map((handout) => (
              <HandoutRow key={handout.id} handout={handout} />
            ))}
          </ul>
        )}
      </Section>
      <Section title="Notes">
        <SavedNote id={SHARED_NOTE} label="Shared notes" hint="Everyone at the table can read and write these." />
        {isGm && <SavedNote id={GM_NOTE} label="Your own notes" hint="No player can read these." />}
      </Section>
    </>
  );
}

/** The GM has one of these for each scene that somebody is in, and ends each by itself. */
function Scene({ id }: { id: Id }) {
  const scene = useView((view) => view.handouts[id]);
  const seats = useView((view) => view.seats);
  if (!scene) return null;
  const { title, audience } = scene;
  return (
    <Section
      title={title}
      aside={
        audience && (
          <ActButton look="quiet" className="text-sm" order={{ type: 'endScene', handout: id }}>
            End the scene
          </ActButton>
        )
      }
    >
      {audience && audience !== 'all' && <Audience secret>For {holdersOf(audience, seats) || 'nobody'} only</Audience>}
      {(scene.text || scene.picture) && (
        <div className="card">
          <HandoutBody handout={scene} />
        </div>
      )}
    </Section>
  );
}

function HandoutRow({ handout }: { handout: HandoutView }) {
  const { open } = useOverlays();
  const seats = useView((view) => view.seats);
  const { id, kind, title, audience } = handout;
  const Icon = kind === 'scene' ? MapIcon : FileText;
  const holders = holdersOf(audience ?? [], seats);
  return (
    <li className="row gap-1">
      <button
        type="button"
        className="target row grow rounded-lg px-2 py-1.5 text-left hover:bg-sunk"
        onClick={() => open(<HandoutDialog id={id} />)}
      >
        <Icon className="text-accent" />
        <span className="font-serif leading-tight font-semibold">
          <bdi>{title}</bdi>{' '}
          {audience && <span className="hint block font-sans">{holders ? `Shown to ${holders}` : 'Private'}</span>}
        </span>
      </button>
      {audience && (
        <>
          <OpenButton look="quiet" icon={Pencil} label={`Edit ${title}`} dialog={<HandoutEditor editing={handout} />} />
          <OpenButton label={`Show ${title}`} className="mr-1" dialog={<ShowDialog id={id} />}>
            Show
          </OpenButton>
        </>
      )}
    </li>
  );
}
