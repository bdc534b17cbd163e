import { later } from '@/browser/later';
import { HandoutEditor, HandoutRow } from '@/scenes/handout-row';
import { ActButton, ActForm } from '@/table/actions';
import { useSceneInHand } from '@/table/scene-in-hand';
import { useView } from '@/table/table';
import { RenameForm } from '@/table/text-forms';
import { Dialog, useClose } from '@/ui/dialog';
import { Select, TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { OpenButton } from '@/ui/open-button';
import { useGoTo } from '@/ui/panes';
import { Empty, Fold, Section } from '@/ui/sections';
import type { HandoutView, Id } from '@plotpoint/protocol';
import { searchKey } from '@plotpoint/rules';
import { ArrowUpDown, FolderInput, Plus } from 'lucide-react';
import { useId, useState } from 'react';
import { chaptersOf } from './chapters';
import { SCENE_PANEL_ID, SetSceneButton } from './scene-panel';

const AdventureFiles = later(() => import('@/adventures/adventure-files'));

/** With more than this, only the chapter in hand is unfolded, and there is a search. */
const FEW = 12;
const MOST_FOUND = 30;

/** Every scene and handout, in the GM's order. */
export function Library() {
  const handouts = useView((view) => view.handouts);
  const handoutOrder = useView((view) => view.handoutOrder);
  const [inHand] = useSceneInHand();
  const [search, setSearch] = useState('');
  const chapters = chaptersOf({ handouts, handoutOrder });
  const all = chapters.flatMap((chapter) => chapter.handouts);
  const putAway = all.filter((handout) => handout.putAway);
  const current = chapters
    .map(({ name, handouts }) => ({ name, handouts: handouts.filter((handout) => !handout.putAway) }))
    .filter(({ handouts }) => handouts.length > 0);
  const isMany = all.length > FEW;
  const found = all.filter(({ title, chapter = '' }) => searchKey(`${chapter} ${title}`).includes(searchKey(search)));
  return (
    <Section
      title="Scenes and handouts"
      aside={
        <OpenButton
          look="quiet"
          icon={Plus}
          className="text-sm"
          label="Prepare a scene or handout"
          dialog={<HandoutEditor />}
        >
          Prepare
        </OpenButton>
      }
    >
      {all.length === 0 && (
        <Empty>Prepare a place, a letter or a map in private, and show it when the time comes.</Empty>
      )}
      {isMany && (
        <TextField
          bare
          type="search"
          label="Find by title"
          placeholder="Find by title"
          value={search}
          onChange={setSearch}
        />
      )}
      {isMany && search.trim() ? (
        <>
          <Rows handouts={found.slice(0, MOST_FOUND)} />
          {found.length === 0 && <Empty>No title has that in it.</Empty>}
          {found.length > MOST_FOUND && (
            <p className="hint">And {found.length - MOST_FOUND} more. Type on to narrow them.</p>
          )}
        </>
      ) : (
        <div>
          {current.map(({ name, handouts }) =>
            name === undefined && current.length === 1 ? (
              <Rows key="" handouts={handouts} />
            ) : (
              <Fold
                key={name ?? ''}
                lazy
                title={name ?? 'In no chapter'}
                aside={handouts.length}
                open={!isMany || name === (inHand ?? current[0]?.handouts[0])?.chapter}
              >
                <Rows handouts={handouts} />
              </Fold>
            ),
          )}
          {putAway.length > 0 && (
            <Fold lazy title="Put away" aside={putAway.length}>
              <Rows handouts={putAway} />
            </Fold>
          )}
        </div>
      )}
      <OpenButton look="quiet" icon={FolderInput} className="self-start text-sm" dialog={<AdventureFiles />}>
        Import or export
      </OpenButton>
    </Section>
  );
}

function Rows({ handouts }: { handouts: HandoutView[] }) {
  const goTo = useGoTo();
  const [, pick] = useSceneInHand();
  const toPanel = () => goTo(SCENE_PANEL_ID, 'Scene');
  function bringUp(id: Id) {
    pick(id);
    toPanel();
  }
  return (
    <ul className="card divide-y p-1 empty:hidden">
      {handouts.map((handout) => {
        const { id, kind, title } = handout;
        const arrange = (
          <OpenButton look="quiet" icon={ArrowUpDown} label={`Arrange ${title}`} dialog={<ArrangeDialog id={id} />} />
        );
        return kind === 'scene' ? (
          <HandoutRow
            key={id}
            handout={handout}
            onOpen={() => bringUp(id)}
            extra={arrange}
            action={
              <SetSceneButton scene={handout} className="mr-1 w-15 px-0!" onDone={toPanel}>
                Set
              </SetSceneButton>
            }
          />
        ) : (
          <HandoutRow key={id} handout={handout} extra={arrange} />
        );
      })}
    </ul>
  );
}

function ArrangeDialog({ id }: { id: Id }) {
  const view = useView((view) => view);
  const listId = useId();
  const [typed, setTyped] = useState<string>();
  const [before, setBefore] = useState<Id | null>();
  const handout = view.handouts[id];
  if (!handout) {
    return (
      <Dialog title="Arrange">
        <Empty>Someone else has deleted it.</Empty>
      </Dialog>
    );
  }
  const chapters = chaptersOf(view);
  const chapter = (typed ?? handout.chapter)?.trim() || undefined;
  const neighbours =
    chapters.find(({ name }) => name === chapter)?.handouts.filter((other) => other.id !== id && !other.putAway) ?? [];
  const isMoving = chapter !== handout.chapter;
  // Another chapter takes it at its end, so that the chapters stay in their order.
  const place = before ?? (isMoving ? null : before);
  return (
    <Dialog title={handout.title}>
      <ActForm
        order={{
          type: 'arrangeHandout',
          handout: id,
          before: place,
          chapter: isMoving ? (chapter ?? null) : undefined,
        }}
      >
        <TextField
          label="Chapter"
          path="chapter"
          hint="Pick one, or name a new one."
          list={listId}
          value={typed ?? handout.chapter ?? ''}
          onChange={(text) => {
            setTyped(text);
            setBefore(undefined);
          }}
        />
        <datalist id={listId}>{chapters.map(({ name }) => name && <option key={name} value={name} />)}</datalist>
        <Select<Id | null | undefined>
          label="Place"
          path="before"
          options={[
            ...(isMoving ? [] : [{ value: undefined, name: 'Where it is' }]),
            ...neighbours.map(({ id, title }) => ({ value: id, name: `Before ${title}` })),
            { value: null, name: 'Last' },
          ]}
          value={place}
          onChange={setBefore}
        />
        <div className="wrap">
          <Submit className="grow" disabled={place === undefined}>
            Move it
          </Submit>
          <PutAwayButton handout={handout} />
        </div>
      </ActForm>
      {handout.chapter !== undefined && (
        <Fold title="Rename its chapter">
          <RenameForm
            label="Chapter’s name"
            current={handout.chapter}
            orderFor={(name) => ({ type: 'renameChapter', chapter: handout.chapter ?? '', name })}
          />
        </Fold>
      )}
    </Dialog>
  );
}

function PutAwayButton({ handout: { id, putAway } }: { handout: HandoutView }) {
  return (
    <ActButton order={{ type: 'arrangeHandout', handout: id, putAway: !putAway }} onDone={useClose()}>
      {putAway ? 'Bring it back' : 'Put it away'}
    </ActButton>
  );
}
