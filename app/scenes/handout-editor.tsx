import { ActForm } from '@/table/actions';
import { useSeatStored } from '@/table/seat-storage';
import { useSend, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Choice } from '@/ui/chips';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog, useClose } from '@/ui/dialog';
import { TextArea, TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Warning } from '@/ui/messages';
import { Empty } from '@/ui/sections';
import type { Fields, HandoutView } from '@plotpoint/protocol';
import { HandoutBody } from './handout';
import { PictureButton } from './picture-button';

const PICTURE_PX = 2000;

type Draft = Omit<Fields<'saveHandout'>, 'handout'>;

const kinds = [
  { value: 'scene', name: 'A scene' },
  { value: 'handout', name: 'A handout' },
] as const;

export default function HandoutEditor({ editing }: { editing?: HandoutView }) {
  const send = useSend();
  const close = useClose();
  const current = useView((view) => view.handouts[editing?.id ?? '']);
  const [stored, setDraft] = useSeatStored<Draft>('localStorage', `handout.${editing?.id ?? 'new'}`);
  const { kind, title, text, picture, revision }: Draft = stored ?? current ?? { kind: 'scene', title: '', text: '' };
  const draft = { kind, title, text, picture, revision };
  const change = (changes: Partial<Draft>) => setDraft((now = draft) => ({ ...now, ...changes }));
  function finish() {
    setDraft(undefined);
    close();
  }

  return (
    <Dialog title={editing ? `Edit “${editing.title}”` : 'Prepare in private'} width="wide">
      <div className="grid gap-5 lg:grid-cols-2">
        <ActForm order={{ type: 'saveHandout', handout: current?.id, ...draft }} onDone={finish}>
          <Choice bare label="Kind" options={[...kinds]} value={kind} onChange={(kind) => change({ kind })} />
          <TextField data-first label="Title" required value={title} onChange={(title) => change({ title })} />
          <TextArea
            label="Text"
            hint="Markdown: # heading, **bold**, *italic*, - list, > quote."
            value={text}
            onChange={(text) => change({ text })}
          />
          <div className="wrap">
            <PictureButton
              longestSide={PICTURE_PX}
              onPicture={(id) => change({ picture: { id, alt: picture?.alt ?? '' } })}
            >
              {picture ? 'Change the picture' : 'Add a picture'}
            </PictureButton>
            {picture && <Button onClick={() => change({ picture: undefined })}>Remove it</Button>}
          </div>
          {picture && (
            <TextField
              label="What the picture shows"
              hint="For anyone who cannot see it."
              required
              value={picture.alt}
              onChange={(alt) => change({ picture: { ...picture, alt } })}
            />
          )}
          {current && current.revision !== revision && (
            <>
              <Warning>Someone else has changed this since you began. Their text is now: “{current.text}”</Warning>
              <Button onClick={() => change({ revision: current.revision })}>I have read it; keep mine</Button>
            </>
          )}
          <div className="wrap">
            <Submit className="grow">Save</Submit>
            {stored && <Button onClick={finish}>Discard changes</Button>}
            {current && (
              <ConfirmButton
                look="danger"
                question={`Delete “${current.title}”?`}
                consequence="It is gone for everyone, with its picture."
                yes="Delete"
                onConfirm={() => send({ type: 'deleteHandout', handout: current.id }).then((ack) => ack && finish())}
              >
                Delete
              </ConfirmButton>
            )}
          </div>
        </ActForm>
        <div className="card">
          {text || picture ? (
            <HandoutBody handout={draft} />
          ) : (
            <Empty>It appears here as the players will see it.</Empty>
          )}
        </div>
      </div>
    </Dialog>
  );
}
