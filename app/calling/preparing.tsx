import { CallTitle } from '@/checks/titles';
import { ActForm } from '@/table/actions';
import { useSeatStored } from '@/table/seat-storage';
import { useSend, useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Clash, DeletedMeanwhile } from '@/ui/clash';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog, useClose } from '@/ui/dialog';
import { editing, useLastSeen, type Edits } from '@/ui/edits';
import { Select } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { withNames } from '@/ui/names';
import { Badge } from '@/ui/sections';
import type { Id, SavedCall, SavedContest } from '@plotpoint/protocol';
import { Trash2, Undo2 } from 'lucide-react';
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

const useKeptEdits = <Values,>(name: string) => useSeatStored<Edits<Values>>('sessionStorage', `prepared.${name}`);

/** Says that its form was closed on changes, which a tap on Call would not send. */
export function UnsavedCall({ id }: { id: Id }) {
  const [kept = {}] = useKeptEdits(id);
  return Object.keys(kept).length > 0 && <Badge>changes not saved</Badge>;
}

/**
 * The form's edits, which the tab keeps until they are saved or discarded. `saved` is undefined for a new one, and for
 * one that someone has deleted meanwhile.
 */
function usePrepared<Values extends object>(name: string, saved: Values | undefined, blank: Values) {
  const close = useClose();
  const last = useLastSeen(saved);
  const [kept, keep] = useKeptEdits<Values>(name);
  const edits = editing(last ?? blank, kept ?? {}, (change) => keep((now = {}) => change(now)));
  function onDone(_: Id | undefined, isChanged: boolean) {
    // A new one that was changed on its way is the next one, and needs all its parts.
    if (saved) edits.forget();
    else keep((now) => (now === kept ? undefined : now));
    if (!isChanged) close();
  }
  const discard = Object.keys(edits.changes).length > 0 ? () => keep(undefined) : undefined;
  return { edits, onDone, discard, isDeleted: last !== undefined && !saved };
}

export function PrepareCallDialog({ id, scene }: Props) {
  const saved = useView((view) => view.savedCalls.find((call) => call.id === id));
  return (
    <Dialog title={id === undefined ? 'Prepare a call' : 'A prepared call'} width="medium">
      <CallForm id={id} saved={saved} scene={scene} />
    </Dialog>
  );
}

function CallForm({ id, saved, scene }: Props & { saved?: SavedCall }) {
  const { edits, onDone, ...foot } = usePrepared<Draft & { scene?: Id }>(id ?? `call-${scene ?? ''}`, saved, { scene });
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
      onDone={onDone}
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
      <Foot id={saved?.id} thing="call" lacks={lacks} {...foot} />
    </ActForm>
  );
}

export function PrepareContestDialog({ id, scene }: Props) {
  const saved = useView((view) => view.savedContests.find((contest) => contest.id === id));
  return (
    <Dialog title={id === undefined ? 'Prepare a contest' : 'A prepared contest'} width="medium">
      <ContestForm id={id} saved={saved} scene={scene} />
    </Dialog>
  );
}

function ContestForm({ id, saved, scene }: Props & { saved?: SavedContest }) {
  const cast = useCast();
  const { edits, onDone, ...foot } = usePrepared<ContestDraft & { scene?: Id }>(id ?? `contest-${scene ?? ''}`, saved, {
    scene,
    sides: [{}, {}],
  });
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
      onDone={onDone}
    >
      <ContestFields draft={values} scene={values.scene} nobody="Picked when it is called" change={change} />
      <SceneSelect value={values.scene} onChange={(scene) => change({ scene })} />
      <Clash edits={edits}>
        {saved && withNames((isolate) => contestTitle(cast, saved, isolate))}
        <span className="typed block">{saved?.reason}</span>
      </Clash>
      <Foot id={saved?.id} thing="contest" {...foot} />
    </ActForm>
  );
}

function SceneSelect({ value, onChange }: { value: Id | undefined; onChange: (scene: Id | undefined) => void }) {
  const handouts = useView((view) => view.handouts);
  const scenes = useView((view) => view.handoutOrder)
    .flatMap((id) => handouts[id] ?? [])
    .filter(({ id, kind, putAway }) => kind === 'scene' && (!putAway || id === value));
  if (scenes.length === 0 && value === undefined) return null;
  return (
    <Select
      label="Scene"
      path="scene"
      options={[
        { value: undefined, name: 'None: keep it under the composer' },
        ...scenes.map(({ id, title }) => ({ value: id, name: title })),
        ...(value === undefined || scenes.some(({ id }) => id === value) ? [] : [{ value, name: 'A deleted scene' }]),
      ]}
      value={value}
      onChange={onChange}
    />
  );
}

interface FootProps {
  id?: Id;
  thing: string;
  lacks?: string;
  isDeleted: boolean;
  discard?: () => void;
}

function Foot({ id, thing, lacks, isDeleted, discard }: FootProps) {
  const send = useSend();
  const close = useClose();
  return (
    <div className="wrap sticky -bottom-4 -m-4 mt-0 border-t bg-card px-4 py-2 short:static">
      {isDeleted && (
        <div className="w-full">
          <DeletedMeanwhile />
        </div>
      )}
      <Audience secret className="self-center!">
        Private until you call it
      </Audience>
      <div className="row grow justify-end">
        {discard && (
          <ConfirmButton
            look="quiet"
            icon={Undo2}
            label="Discard changes"
            question="Discard your changes?"
            consequence="What you have typed and picked since it was last saved is lost."
            yes="Discard"
            onConfirm={discard}
          />
        )}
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
