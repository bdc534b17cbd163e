import { readStored, storedKeys, writeStored } from '@/browser/storage';
import { useTable, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { plainWords } from '@/ui/form';
import { GM_NOTE, SHARED_NOTE, type Id } from '@plotpoint/protocol';
import { createContext, use, useEffect, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { SharedTextArea } from './shared-text-area';
import { savedText, Typing, type Draft, type DraftStorage, type LiveDraft } from './typing';

function draftStorage(table: Id, seat: Id): DraftStorage {
  const [before, after] = ['typing.', `.${table}.${seat}`];
  const keys = () => storedKeys('localStorage').filter((key) => key.startsWith(before) && key.endsWith(after));
  return {
    load: () =>
      Object.fromEntries(
        keys().map((key) => [key.slice(before.length, -after.length), readStored('localStorage', key) as Draft]),
      ),
    save: (name, draft) => writeStored('localStorage', before + name + after, draft),
  };
}

const TypingContext = createContext<Typing | undefined>(undefined);

/** Keeps saving the texts within it after their fields have gone. */
export function SavedTexts({ children }: { children: ReactNode }) {
  const { pass, link } = useTable();
  const seat = useView((view) => view.you.seat);
  const typing = useMemo(() => new Typing(link, draftStorage(pass.table, seat)), [link, pass, seat]);
  useEffect(() => typing.start(), [typing]);
  return <TypingContext value={typing}>{children}</TypingContext>;
}

/** Asks about a text that cannot be saved, wherever its typist is looking by then. */
export function StuckText() {
  const typing = use(TypingContext);
  if (!typing) throw new Error('This needs <SavedTexts> around it.');
  const drafts = useSyncExternalStore(typing.subscribe, () => typing.drafts);
  const [name, stuck] = Object.entries(drafts).find(([, draft]) => draft?.clashes ?? draft?.refusal) ?? [];
  return name !== undefined && stuck && <Stuck typing={typing} name={name} draft={stuck} />;
}

function Stuck({ typing, name, draft }: { typing: Typing; name: string; draft: LiveDraft }) {
  const [id = '', part = 'notes'] = name.split('.');
  const owner = useView((view) => view.characters[id]?.name ?? 'a character');
  const place = { [SHARED_NOTE]: 'the shared notes', [GM_NOTE]: 'your own notes' }[id] ?? (
    <>
      <bdi>{owner}</bdi>’s {part}
    </>
  );
  const quote = 'typed max-h-24 overflow-auto rounded-lg bg-card px-2 py-1';
  return (
    <div
      role="alert"
      className="stack fixed inset-x-3 top-3 z-20 mx-auto max-h-[60dvh] max-w-lg gap-2 overflow-auto rounded-xl border-2 border-accent bg-glow p-3 shadow-lifted *:shrink-0"
    >
      {draft.refusal ? (
        <>
          <p>
            <strong>What you wrote in {place} is not saved.</strong> {plainWords(draft.refusal)}
          </p>
          <textarea readOnly aria-label="What you wrote" dir="auto" className="input h-16" value={draft.text} />
          <Button className="self-start" onClick={() => typing.discard(name)}>
            Discard it
          </Button>
        </>
      ) : (
        <>
          <p className="font-semibold">You and someone else changed the same words in {place}.</p>
          {draft.clashes?.map(({ mine, theirs }, index) => (
            <dl key={index} className="grid grid-cols-[auto_1fr] items-baseline gap-x-2 gap-y-1">
              <dt className="hint">Yours</dt>
              <dd className={quote}>{mine.trim() || <em className="hint">taken out</em>}</dd>
              <dt className="hint">Theirs</dt>
              <dd className={quote}>{theirs.trim() || <em className="hint">taken out</em>}</dd>
            </dl>
          ))}
          <div className="wrap">
            <Button look="primary" onClick={() => typing.settle(name, 'both')}>
              Keep both
            </Button>
            <Button onClick={() => typing.settle(name, 'mine')}>Keep mine</Button>
            <Button onClick={() => typing.settle(name, 'theirs')}>Take theirs</Button>
          </div>
        </>
      )}
    </div>
  );
}

/** A preview shows another seat's texts, which are not this seat's to type in. */
export const OnlyLooking = ({ children }: { children: ReactNode }) => (
  <TypingContext value={undefined}>{children}</TypingContext>
);

interface Props {
  /** A note's id, `CHARACTER.gear` or `CHARACTER.description`. */
  name: string;
  label: string;
  hint?: string;
  readOnly?: boolean;
}

/** Saves as one types, and when one leaves it. */
export function SavedText({ readOnly, ...field }: Props) {
  const typing = use(TypingContext);
  const saved = useView((view) => savedText(view, field.name));
  if (typing && !readOnly) return <TypedText typing={typing} saved={saved} {...field} />;
  return (
    <div>
      <p className="text-sm font-semibold">{field.label}</p>
      <p className="typed">{saved || <span className="hint">Nothing written yet.</span>}</p>
    </div>
  );
}

function TypedText({ typing, saved, name, label, hint }: Props & { typing: Typing; saved: string }) {
  const draft = useSyncExternalStore(typing.subscribe, () => typing.drafts[name]);
  useEffect(() => {
    const flush = () => typing.flush(name);
    addEventListener('visibilitychange', flush);
    return () => {
      removeEventListener('visibilitychange', flush);
      flush();
    };
  }, [typing, name]);
  return (
    <div className="relative">
      <SharedTextArea
        label={label}
        hint={hint}
        value={draft?.text ?? saved}
        onChange={(text) => typing.type(name, text)}
        onBlur={() => typing.flush(name)}
      />
      <span className="hint absolute top-0 right-0">
        {draft ? ((draft.clashes ?? draft.refusal) ? 'Not saved' : 'Saving…') : saved && 'Saved'}
      </span>
    </div>
  );
}
