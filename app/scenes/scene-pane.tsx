import { later } from '@/browser/later';
import { Clocks } from '@/fight/clocks';
import { SavedNote } from '@/notes/notes';
import { OnlyWhen } from '@/table/only-when';
import { useIsGm, useRuleset, useView } from '@/table/table';
import { Empty, Section } from '@/ui/sections';
import { GM_NOTE, SHARED_NOTE } from '@plotpoint/protocol';
import { HandoutBody } from './handout';
import { sceneOf } from './scene-strip';

const TurnOrder = later(() => import('@/fight/turn-order'));

/** The scene as a player has it. */
export function ScenePane() {
  const { words } = useRuleset();
  const scene = useView(sceneOf);
  return (
    <>
      <OnlyWhen is={({ fight }) => fight !== null}>
        <TurnOrder />
      </OnlyWhen>
      {scene ? (
        <Section title={scene.title}>
          {(scene.text || scene.picture) && (
            <div className="card">
              <HandoutBody handout={scene} />
            </div>
          )}
        </Section>
      ) : (
        <Empty>When the {words.referee} sets a scene, it is here. Earlier ones are in your journal.</Empty>
      )}
      <Clocks />
      <SharedNotes />
    </>
  );
}

export const SharedNotes = () => (
  <Section title="Notes">
    <SavedNote id={SHARED_NOTE} label="Shared notes" hint="Everyone at the table can read and write these." />
    {useIsGm() && <SavedNote id={GM_NOTE} label="Your own notes" hint="No player can read these." />}
  </Section>
);
