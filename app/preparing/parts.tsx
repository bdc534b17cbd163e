import { ExtraDialog } from '@/party/extra';
import { FindCharacter } from '@/party/find-character';
import { HandoutEditor, HandoutRow } from '@/scenes/handout-row';
import { ailmentsOf } from '@/sheet/health-mark';
import { SheetDialog } from '@/sheet/sheet';
import { ActButton, ActForm } from '@/table/actions';
import { useSend, useView } from '@/table/table';
import { Chip } from '@/ui/chips';
import { Dialog } from '@/ui/dialog';
import { Select } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { OpenButton } from '@/ui/open-button';
import { useOverlays } from '@/ui/overlays';
import { Part } from '@/ui/sections';
import type { HandoutView, Id } from '@plotpoint/protocol';
import { FilePlus, Plus, X, Zap } from 'lucide-react';
import { useState, type ReactNode } from 'react';

// A scene's cast and handouts, which it shares with other scenes.

interface Props {
  scene: HandoutView;
}

export const AddButton = ({ label, dialog }: { label: string; dialog: ReactNode }) => (
  <OpenButton look="quiet" icon={Plus} label={label} dialog={dialog} />
);

const RemoveButton = ({ scene, id, name }: { scene: Id; id: Id; name: string }) => (
  <ActButton
    look="quiet"
    icon={X}
    className="text-soft!"
    label={`Take ${name} out of the scene`}
    order={{ type: 'prepareScene', scene, remove: [id] }}
  />
);

function useCast(scene: Id) {
  const characters = useView((view) => view.characters);
  const cast = useView((view) => view.handouts[scene]?.cast);
  return cast?.flatMap((id) => characters[id] ?? []) ?? [];
}

export function Cast({ scene }: Props) {
  const { open } = useOverlays();
  const ruleset = useView((view) => view.ruleset);
  const cast = useCast(scene.id);
  return (
    <Part title="Cast" aside={<AddButton label="Change the cast" dialog={<CastDialog scene={scene.id} />} />}>
      <div className="wrap empty:hidden">
        {cast.map((character) => (
          <Chip key={character.id} onClick={() => open(<SheetDialog id={character.id} />)}>
            {[
              character.name,
              ...ailmentsOf(ruleset, character),
              ...(character.status === 'retired' ? ['retired'] : []),
            ].join(' · ')}
          </Chip>
        ))}
      </div>
    </Part>
  );
}

function CastDialog({ scene }: { scene: Id }) {
  const send = useSend();
  const cast = useCast(scene);
  return (
    <Dialog title="The cast">
      <FindCharacter
        label="Add a character"
        exclude={cast.map(({ id }) => id)}
        onPick={(id) => void send({ type: 'prepareScene', scene, cast: [id] })}
      />
      <OpenButton icon={Zap} dialog={<ExtraDialog scene={scene} />}>
        Make extras for this scene
      </OpenButton>
      <ul className="card divide-y py-0 pr-1 empty:hidden">
        {cast.map(({ id, name }) => (
          <li key={id} className="row">
            <bdi className="grow text-left font-semibold">{name}</bdi>
            <RemoveButton scene={scene} id={id} name={name} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function Handouts({ scene }: Props) {
  const handouts = useView((view) => view.handouts);
  return (
    <Part
      title="Handouts"
      aside={<AddButton label="Change the handouts" dialog={<HandoutsDialog scene={scene.id} />} />}
    >
      <ul className="card divide-y p-1 empty:hidden">
        {scene.handouts
          ?.flatMap((id) => handouts[id] ?? [])
          .map((handout) => (
            <HandoutRow key={handout.id} handout={handout} />
          ))}
      </ul>
    </Part>
  );
}

function HandoutsDialog({ scene }: { scene: Id }) {
  const [picked, pick] = useState<Id>();
  const { handouts, handoutOrder } = useView((view) => view);
  const own = handouts[scene]?.handouts ?? [];
  const others = handoutOrder
    .flatMap((id) => handouts[id] ?? [])
    .filter(({ id, kind }) => kind === 'handout' && !own.includes(id));
  return (
    <Dialog title="The scene’s handouts">
      <OpenButton look="primary" icon={FilePlus} dialog={<HandoutEditor kind="handout" within={scene} />}>
        Write a new one
      </OpenButton>
      {others.length > 0 && (
        <ActForm
          className="row items-end"
          order={{ type: 'prepareScene', scene, handouts: picked ? [picked] : [] }}
          onDone={() => pick(undefined)}
        >
          <Select
            label="Or add one that you have"
            className="grow"
            options={[
              { value: undefined, name: 'Pick a handout' },
              ...others.map(({ id, title }) => ({ value: id, name: title })),
            ]}
            value={picked}
            onChange={pick}
          />
          <Submit look="plain" disabled={picked === undefined}>
            Add
          </Submit>
        </ActForm>
      )}
      <ul className="card divide-y py-0 pr-1 empty:hidden">
        {own
          .flatMap((id) => handouts[id] ?? [])
          .map(({ id, title }) => (
            <li key={id} className="row">
              <bdi className="grow text-left font-semibold">{title}</bdi>
              <RemoveButton scene={scene} id={id} name={title} />
            </li>
          ))}
      </ul>
    </Dialog>
  );
}
