import { writeStored } from '@/browser/storage';
import type { Keeping } from '@/notes/merge';
import { SharedTextArea } from '@/notes/shared-text-area';
import { PictureButton } from '@/pictures/picture-button';
import { ActForm } from '@/table/actions';
import { useSceneInHand } from '@/table/scene-in-hand';
import { useSeatKey, useSeatStored } from '@/table/seat-storage';
import { useSend, useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Button } from '@/ui/button';
import { Choice } from '@/ui/chips';
import { Clash, DeletedMeanwhile } from '@/ui/clash';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog, useClose } from '@/ui/dialog';
import { useLastSeen } from '@/ui/edits';
import { TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Empty } from '@/ui/sections';
import type { HandoutView, Id } from '@plotpoint/protocol';
import { useState } from 'react';
import { GmText, HandoutBody, holdersOf } from './handout';
import { BLANK, contentOf, isSameContent, mergedDraft, type Content, type HandoutDraft } from './handout-draft';
import { useText } from './texts';

const PICTURE_PX = 2000;

const kinds = [
  { value: 'scene', name: 'A scene' },
  { value: 'handout', name: 'A handout' },
] as const;

const whatGoes = {
  scene:
    'It is gone for everyone, with its picture, loot and unstarted clocks. Its cast and handouts stay, and its calls move to Saved calls.',
  handout: 'It is gone for everyone, with its picture.',
};

interface Props {
  editing?: Pick<HandoutView, 'id' | 'title'>;
  /** For a new one: what it is at first, and the scene that it belongs to. */
  kind?: HandoutView['kind'];
  within?: Id;
}

export default function HandoutEditor(props: Props) {
  const [editing, setEditing] = useState(props.editing);
  const current = useView((view) => view.handouts[editing?.id ?? '']);
  const text = useText(current?.text ?? '');
  const gmText = useText(current?.gmText ?? '');
  // A draft is merged with the saved texts, so it cannot be shown or saved without them.
  if (text !== undefined && gmText !== undefined)
    return (
      <Editor {...props} editing={editing} current={current && { ...current, text, gmText }} goOnWith={setEditing} />
    );
  return (
    <Dialog title={`Edit “${current?.title ?? ''}”`} width="wide">
      <Empty>Fetching the text…</Empty>
    </Dialog>
  );
}

interface EditorProps extends Props {
  current?: HandoutView & Content;
  /** Makes it the editor of the one that it has just created. */
  goOnWith: (created: Props['editing']) => void;
}

function Editor({ editing, kind: firstKind = 'scene', within, current, goOnWith }: EditorProps) {
  const send = useSend();
  const close = useClose();
  const seats = useView((view) => view.seats);
  const isPlaying = useView((view) => view.scene !== null);
  const intention = `handout.${editing?.id ?? (within ? `in-${within}` : 'new')}`;
  const keyOf = useSeatKey();
  const last = useLastSeen(current);
  const [kept, setDraft] = useSeatStored<HandoutDraft>('localStorage', intention);
  // The page may have been closed between sending a draft and hearing that it was saved.
  const isSaved = useView(
    (view) => kept && !editing && Object.values(view.handouts).some((each) => isSameContent(each, kept)),
  );
  const stored = isSaved ? undefined : kept;
  const merged = stored && current ? mergedDraft(stored, current) : undefined;
  const clashes = merged?.clashes ?? [];
  const draft = contentOf(
    (clashes.length > 0 ? stored : merged?.content) ?? stored ?? last ?? { ...BLANK, kind: firstKind },
  );
  const { kind, title, text, gmText, picture } = draft;
  const [inHand, pick] = useSceneInHand();
  const [typedChapter, setChapter] = useState<string>();
  const chapter = typedChapter ?? (last ?? inHand)?.chapter ?? '';
  const placing = current ? undefined : within ? { within } : { chapter: chapter.trim() || undefined };
  const base = { revision: current?.revision, over: current && contentOf(current) };
  const change = (changes: Partial<Content>) =>
    setDraft((now) => {
      // A picture arrives some time after it was picked, and more may have been typed by then.
      const isStale = now !== kept && now !== undefined;
      return isStale || clashes.length > 0 ? { ...draft, ...now, ...changes } : { ...draft, ...base, ...changes };
    });
  const settle = (keeping: Keeping) =>
    stored && current && setDraft({ ...mergedDraft(stored, current, keeping).content, ...base });
  function finish() {
    setDraft(undefined);
    close();
  }
  /** What was typed while it was on its way stays, as a draft over what was saved. */
  function saved(created: Id | undefined, isChanged: boolean) {
    // A new scene is prepared next, unless one is being played.
    if (!current && kind === 'scene' && !isPlaying) pick(created);
    setDraft((now) => {
      if (!now || isSameContent(now, draft)) return undefined;
      if (current) return { ...now, over: draft };
      // Under another title, it is the next one.
      if (created === undefined || now.title !== title) return now;
      writeStored('localStorage', keyOf(`handout.${created}`), { ...now, over: draft });
      goOnWith({ id: created, title });
      return undefined;
    });
    if (!isChanged) close();
  }
  const holders = holdersOf(current?.audience ?? [], seats);

  return (
    <Dialog title={editing ? `Edit “${editing.title}”` : 'Prepare in private'} width="wide">
      <div className="grid gap-5 lg:grid-cols-2">
        <div className="stack">
          <ActForm
            order={{ type: 'saveHandout', handout: current?.id, revision: current?.revision, ...draft, ...placing }}
            intention={intention}
            unless={clashes.length > 0 && 'Say first whose change stands.'}
            onDone={saved}
          >
            {!within && (
              <Choice bare label="Kind" options={[...kinds]} value={kind} onChange={(kind) => change({ kind })} />
            )}
            <TextField
              data-first
              label="Title"
              path="title"
              required
              value={title}
              onChange={(title) => change({ title })}
            />
            {!current && !within && (
              <TextField label="Chapter" path="chapter" placeholder="None" value={chapter} onChange={setChapter} />
            )}
            <SharedTextArea
              label="Text"
              path="text"
              hint="For the players, in Markdown: # heading, **bold**, - list, [[a link]]. Words between %% and %% stay yours."
              value={text}
              onChange={(text) => change({ text })}
            />
            <SharedTextArea
              label="For you alone"
              path="gmText"
              hint="No player is ever sent this."
              value={gmText}
              onChange={(gmText) => change({ gmText })}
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
                path="picture.alt"
                hint="For anyone who cannot see it."
                required
                value={picture.alt}
                onChange={(alt) => change({ picture: { ...picture, alt } })}
              />
            )}
            <Clash edits={{ clashes, keepMine: () => settle('mine'), takeTheirs: () => settle('theirs') }}>
              They now have {clashes.join('; ')}.
            </Clash>
            {editing && !current && <DeletedMeanwhile />}
            <div className="stack sticky -bottom-4 -mb-4 gap-1 border-t bg-paper pt-1 pb-4">
              <Audience secret={current?.audience !== 'all'}>
                {holders ? `Shown to ${holders}, who will see the change at once` : 'Private until you show it'}
              </Audience>
              <div className="wrap">
                <Submit className="grow">Save</Submit>
                {stored && (
                  <ConfirmButton
                    question="Discard your changes?"
                    consequence="What you have written since it was last saved is lost."
                    yes="Discard"
                    onConfirm={finish}
                  >
                    Discard changes
                  </ConfirmButton>
                )}
                {current && (
                  <ConfirmButton
                    look="danger"
                    question={`Delete “${current.title}”?`}
                    consequence={whatGoes[current.kind]}
                    yes="Delete"
                    onConfirm={() =>
                      send({ type: 'deleteHandout', handout: current.id }).then((ack) => ack && finish())
                    }
                  >
                    Delete
                  </ConfirmButton>
                )}
              </div>
            </div>
          </ActForm>
        </div>
        <div className="card stack">
          {text || picture ? (
            <HandoutBody handout={{ ...draft, links: current?.links }} />
          ) : (
            <Empty>It appears here as the players will see it.</Empty>
          )}
          <GmText handout={{ ...draft, links: current?.links }} />
        </div>
      </div>
    </Dialog>
  );
}
