import { CallTitle } from '@/checks/titles';
import { ActForm } from '@/table/actions';
import { useSend, useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Clash } from '@/ui/clash';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog, useClose } from '@/ui/dialog';
import { useEdits } from '@/ui/edits';
import { Select } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { withNames } from '@/ui/names';
import { Empty } from '@/ui/sections';
import type { Id, SavedCall, SavedContest } from '@plotpoint/protocol';
import { Trash2 } from 'lucide-react';
import { CallFields } from './call-fields';
import { ContestFields } from './contest';
import { characterOn, contestTitle, type ContestDraft } from './contest-draft';
import { savedOf, type Draft } from './draft';
import { useCast } from './use-draft';

/** The one to change, or else the scene that a new one is for. */
interface Props {
  id?: Id;
  scene?: Id;
}

const UNSETTLED = 'Say first whose change stands.';
const GONE = <Empty>This has been deleted.</Empty>;

export function PrepareCallDialog({ id, scene }: Props) {
  const saved = useView((view) => view.savedCalls.find((call) => call.id === id));
  return (
    <Dialog title={id === undefined ? 'Prepare a call' : 'A prepared call'} width="medium">
      {id !== undefined && !saved ? GONE : <CallForm saved={saved} scene={scene} />}
    </Dialog>
  );
}

function CallForm({ saved, scene }: { saved?: SavedCall; scene?: Id }) {
  const edits = useEdits<Draft & { scene?: Id }>(saved ?? { scene });
  const { values, change, clashes } = edits;
  const call = savedOf(useCast(), values);
  const lacks = 'lacks' in call ? call.lacks : undefined;
  return (
    <ActForm
      className="stack **:scroll-mb-20"
      order={{
        type: 'saveCall',
        ...('lacks' in call ? {} : call),
        scene: values.scene ?? null,
        call: saved?.id,
        was: saved,
      }}
      unless={lacks ?? (clashes.length > 0 && UNSETTLED)}
    >
      <CallFields isPreparing draft={values} scene={values.scene} change={change} />
      <SceneSelect value={values.scene} onChange={(scene) => change({ scene })} />
      <Clash edits={edits}>
        It is now {saved && <CallTitle call={saved} />}
        {[saved?.reason, saved?.clue].map(
          (text, index) =>
            text && (
              <span key={index} className="typed block">
                {text}
              </span>
            ),
        )}
      </Clash>
      <Foot id={saved?.id} thing="call" lacks={lacks} />
    </ActForm>
  );
}

export function PrepareContestDialog({ id, scene }: Props) {
  const saved = useView((view) => view.savedContests.find((contest) => contest.id === id));
  return (
    <Dialog title={id === undefined ? 'Prepare a contest' : 'A prepared contest'} width="medium">
      {id !== undefined && !saved ? GONE : <ContestForm saved={saved} scene={scene} />}
    </Dialog>
  );
}

function ContestForm({ saved, scene }: { saved?: SavedContest; scene?: Id }) {
  const cast = useCast();
  const edits = useEdits<ContestDraft & { scene?: Id }>(saved ?? { scene, sides: [{}, {}] });
  const { values, change, clashes } = edits;
  const [one, other] = values.sides.map((side) => ({ ...side, character: characterOn(cast, side)?.id }));
  return (
    <ActForm
      className="stack **:scroll-mb-20"
      order={{
        type: 'saveContest',
        sides: [one ?? {}, other ?? {}],
        reason: values.reason?.trim() || undefined,
        scene: values.scene ?? null,
        call: saved?.id,
        was: saved,
      }}
      unless={clashes.length > 0 && UNSETTLED}
    >
      <ContestFields draft={values} scene={values.scene} nobody="Picked when it is called" change={change} />
      <SceneSelect value={values.scene} onChange={(scene) => change({ scene })} />
      <Clash edits={edits}>
        {saved && withNames((isolate) => contestTitle(cast, saved, isolate))}
        <span className="typed block">{saved?.reason}</span>
      </Clash>
      <Foot id={saved?.id} thing="contest" />
    </ActForm>
  );
}

function SceneSelect({ value, onChange }: { value: Id | undefined; onChange: (scene: Id | undefined) => void }) {
  const handouts = useView((view) => view.handouts);
  const scenes = useView((view) => view.handoutOrder)
    .flatMap((id) => handouts[id] ?? [])
    .filter(({ id, kind, putAway }) => kind === 'scene' && (!putAway || id === value));
  if (scenes.length === 0) return null;
  return (
    <Select
      label="Scene"
      path="scene"
      options={[
        { value: undefined, name: 'None: keep it under the composer' },
        ...scenes.map(({ id, title }) => ({ value: id, name: title })),
      ]}
      value={value}
      onChange={onChange}
    />
  );
}

function Foot({ id, thing, lacks }: { id?: Id; thing: string; lacks?: string }) {
  const send = useSend();
  const close = useClose();
  return (
    <div className="wrap sticky -bottom-4 -m-4 mt-0 border-t bg-card px-4 py-2 short:static">
      <Audience secret className="self-center!">
        Private until you call it
      </Audience>
      <div className="row grow justify-end">
        {id !== undefined && (
          <ConfirmButton
            look="quiet"
            icon={Trash2}
            label={`Delete this ${thing}`}
            question={`Delete this ${thing}?`}
            consequence="It cannot be brought back."
            yes="Delete"
            onConfirm={() => send({ type: 'deleteCall', call: id }).then((ack) => ack && close())}
          />
        )}
        <Submit disabled={lacks !== undefined} className="min-w-24">
          {lacks ?? 'Save'}
        </Submit>
      </div>
    </div>
  );
}
