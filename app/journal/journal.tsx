import { useAnswer } from '@/browser/api';
import { ShareClue } from '@/checks/share-clue';
import { HandoutDialog } from '@/scenes/handout';
import { SheetDialog } from '@/sheet/sheet';
import { useRuleset, useTable, useView } from '@/table/table';
import { TextField } from '@/ui/fields';
import { Awaited } from '@/ui/messages';
import { isolated } from '@/ui/names';
import { useOverlays } from '@/ui/overlays';
import { excerptOf, search, type Searchable } from '@/ui/search';
import { Badge, Empty, Section } from '@/ui/sections';
import { dayText } from '@/ui/time';
import type { HandoutView, Journal as Learnt, Line, View } from '@plotpoint/protocol';
import { listed } from '@plotpoint/rules';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';

interface Entry extends Searchable {
  key: string;
  hint?: string;
  dialog?: ReactNode;
  /** A clue is read where it stands, and may be shared from there. */
  clue?: Learnt['clues'][number];
}

const FIRST_FEW = 8;

const textOf = (handout?: HandoutView) => (typeof handout?.text === 'string' ? handout.text : undefined);

/** Each part has its newest entry first. */
function partsOf({ clues, scenes, people }: Learnt, view: Pick<View, 'handouts' | 'handoutOrder' | 'characters'>) {
  const { handouts, handoutOrder, characters } = view;
  const readable = (handout?: HandoutView) =>
    handout && { name: handout.title, texts: [textOf(handout)], dialog: <HandoutDialog id={handout.id} /> };
  const parts: Record<string, Entry[]> = {
    Clues: clues.map((clue) => ({
      key: clue.id,
      name: clue.text,
      hint: [listed(clue.names.map(isolated)), dayText(clue.at)].filter(Boolean).join(' · '),
      clue,
    })),
    Handouts: handoutOrder.flatMap((id) =>
      handouts[id]?.kind === 'handout' ? { key: id, name: '', ...readable(handouts[id]) } : [],
    ),
    Scenes: scenes.map(({ handout, title, at }) => ({
      key: handout,
      name: title,
      hint: dayText(at),
      ...readable(handouts[handout]),
    })),
    People: people.map(({ id = '', name, at }) => ({
      key: id || name,
      name,
      texts: [characters[id]?.description],
      hint: `Met ${dayText(at)}`,
      dialog: characters[id] && <SheetDialog id={id} />,
    })),
  };
  return Object.entries(parts).map(([title, entries]) => ({ title, entries: entries.toReversed() }));
}

/** The journal is read from the log, so it is asked for again only after a line that may have added to it. */
const mayAdd = (line: Line) =>
  line.kind === 'say' || line.kind === 'roll'
    ? line.as !== undefined
    : ['clue', 'handout', 'undo', 'notice', 'contest'].includes(line.kind);

/** All that this seat has learnt. */
export default function Journal() {
  const { pass, link } = useTable();
  const { words } = useRuleset();
  const handouts = useView((view) => view.handouts);
  const handoutOrder = useView((view) => view.handoutOrder);
  const characters = useView((view) => view.characters);
  const news = useView((view) => `${view.feed.findLast(mayAdd)?.id ?? ''} ${Object.keys(view.characters).length}`);
  const learnt = useAnswer<Learnt>('/journal', pass, news);
  const [query, setQuery] = useState('');
  const isSearching = query.trim() !== '';
  useEffect(() => {
    if (isSearching) link.fetchTexts?.();
  }, [link, isSearching, handouts]);

  return (
    <Awaited answer={learnt}>
      {(learnt) => {
        const all = partsOf(learnt, { handouts, handoutOrder, characters });
        if (all.every(({ entries }) => entries.length === 0)) {
          return (
            <Empty>
              The clues that you win, what the {words.referee} hands you, the scenes that you play and the people whom
              you meet are kept here.
            </Empty>
          );
        }
        const parts = all
          .map(({ title, entries }) => ({
            title,
            entries: isSearching ? search(entries, query).map(({ item }) => item) : entries,
          }))
          .filter(({ entries }) => entries.length > 0);
        return (
          <>
            <TextField
              bare
              type="search"
              label="Search the journal"
              placeholder="Search the journal"
              value={query}
              onChange={setQuery}
            />
            {parts.length === 0 && <Empty>Nothing in your journal has those words.</Empty>}
            {parts.map((part) => (
              <Entries key={part.title} {...part} query={query} />
            ))}
          </>
        );
      }}
    </Awaited>
  );
}

function Entries({ title, entries, query }: { title: string; entries: Entry[]; query: string }) {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? entries : entries.slice(0, FIRST_FEW);
  return (
    <Section title={title}>
      <ul aria-label={title} className="card divide-y p-1">
        {shown.map((entry) => (
          <li key={entry.key}>
            {entry.clue ? <Clue clue={entry.clue} hint={entry.hint} /> : <Row entry={entry} query={query} />}
          </li>
        ))}
      </ul>
      {shown.length < entries.length && (
        <Button look="quiet" className="self-start text-sm" onClick={() => setWhole(true)}>
          All {entries.length} {title.toLowerCase()}
        </Button>
      )}
    </Section>
  );
}

const Clue = ({ clue: { id, text, shared }, hint }: { clue: Learnt['clues'][number]; hint?: string }) => (
  <div className="stack gap-1 p-2">
    <p dir="auto" className="typed font-serif">
      {text}
    </p>
    <div className="wrap">
      <p className="hint grow">{hint}</p>
      {shared ? <Badge>Shared</Badge> : <ShareClue clue={{ id, text }} />}
    </div>
  </div>
);

function Row({ entry, query }: { entry: Entry; query: string }) {
  const { open } = useOverlays();
  const { name, dialog } = entry;
  const hint = (search([entry], query)[0]?.match === 'text' && excerptOf(entry, query)) || entry.hint;
  const words = (
    <>
      <bdi className="font-serif font-semibold">{name}</bdi>{' '}
      {hint && <bdi className="hint block text-left">{hint}</bdi>}
    </>
  );
  if (!dialog) return <p className="px-2 py-1.5 leading-tight">{words}</p>;
  return (
    <button
      type="button"
      className="target w-full rounded-lg px-2 py-1.5 text-left leading-tight hover:bg-sunk"
      onClick={() => open(dialog)}
    >
      {words}
    </button>
  );
}
