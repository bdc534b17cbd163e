import { askForFile, upload, useAnswer } from '@/browser/api';
import { download, useDownloads } from '@/browser/downloads';
import { useRuleset, useTable, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Select } from '@/ui/fields';
import { FileButton } from '@/ui/file-button';
import { Problem } from '@/ui/messages';
import { Part } from '@/ui/sections';
import type { ImportReport, ServerInfo } from '@plotpoint/protocol';
import { isRefused, limits, refuse, type Refused } from '@plotpoint/rules';
import { BookOpen, Download } from 'lucide-react';
import { useState } from 'react';
import { Report } from './report';

export default function AdventureFiles() {
  return (
    <Dialog title="Import and export" width="medium">
      <Importing />
      <Exporting />
    </Dialog>
  );
}

/** A browser reads no answer until it has sent the whole file, so the server's refusal would come late. */
function oversize({ name, size }: File) {
  const limit = /\.zip$/i.test(name) ? limits.zipBytes : limits.adventureBytes;
  const message = `It is over the limit of ${limit / 2 ** 20} MB. Bring in one folder of notes at a time.`;
  return size > limit ? refuse('too-large', message, 'body-too-large') : undefined;
}

type Attempt = { name: string } & ({ sent: number } | { answer: ImportReport | Refused });

function Importing() {
  const { pass } = useTable();
  const [attempt, setAttempt] = useState<Attempt>();
  const isBusy = attempt !== undefined && 'sent' in attempt;

  async function bringIn(name: string, coming: File | Promise<File | Refused>) {
    setAttempt({ name, sent: 0 });
    const file = await coming;
    const send = (file: File) =>
      upload<ImportReport>(`/adventure?name=${encodeURIComponent(file.name)}`, file, { pass }, (sent) =>
        setAttempt({ name, sent }),
      );
    setAttempt({ name, answer: isRefused(file) ? file : (oversize(file) ?? (await send(file))) });
  }

  return (
    <Part title="Bring in">
      <div className="stack">
        <p className="hint">
          An adventure file, a note in Markdown, or a zip of notes and pictures such as an Obsidian vault. Folders
          become chapters. Players see none of it until you show it.
        </p>
        <div className="wrap">
          <FileButton
            look="primary"
            accept=".json,.md,.markdown,.txt,.zip"
            onFile={(file) => (isBusy ? undefined : bringIn(file.name, file))}
          >
            Import a file
          </FileButton>
          <ShippedButton
            onPick={(id, name) => (isBusy ? undefined : bringIn(name, askForFile(`/api/adventures/${id}`)))}
          />
        </div>
        <div role="status" className="empty:hidden">
          {attempt && <Outcome attempt={attempt} />}
        </div>
      </div>
    </Part>
  );
}

function Outcome({ attempt }: { attempt: Attempt }) {
  if ('sent' in attempt) {
    return (
      <label className="hint">
        {attempt.sent < 1 ? 'Sending' : 'Reading'} <bdi>{attempt.name}</bdi>…
        <progress className="w-full" value={attempt.sent < 1 ? attempt.sent : undefined} />
      </label>
    );
  }
  const { name, answer } = attempt;
  if (!isRefused(answer)) return <Report name={name} report={answer} />;
  const { code, message } = answer.refusal;
  return (
    <Problem>
      {code === 'unavailable' ? (
        `${message} If you pick the same file again, it will not come in twice.`
      ) : (
        <>
          Nothing came in from <bdi>{name}</bdi>. {message}
        </>
      )}
    </Problem>
  );
}

/** The adventure that ships for this game, until the table has it. */
function ShippedButton({ onPick }: { onPick: (id: string, name: string) => unknown }) {
  const game = useRuleset().id;
  const chapters = useChapters();
  const server = useAnswer<ServerInfo>('/api/server');
  const offer = isRefused(server) ? undefined : server?.adventures.find(({ preset }) => preset === game);
  if (!offer || chapters.includes(offer.name)) return null;
  return (
    <Button icon={BookOpen} onClick={() => onPick(offer.id, offer.name)}>
      Add “{offer.name}”
    </Button>
  );
}

function useChapters() {
  const handouts = useView((view) => view.handouts);
  const order = useView((view) => view.handoutOrder);
  return [...new Set(order.flatMap((id) => handouts[id]?.chapter ?? []))];
}

function Exporting() {
  const { pass } = useTable();
  const chapters = useChapters();
  const [picked, pick] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const chapter = chapters.find((name) => name === picked);
  const path = chapter === undefined ? '/adventure' : `/adventure?chapter=${encodeURIComponent(chapter)}`;
  const isDownloading = path in useDownloads();
  const options = [
    { value: undefined, name: 'The whole preparation' },
    ...chapters.map((name) => ({ value: name, name })),
  ];
  return (
    <Part title="Take out">
      <div className="stack">
        <p className="hint">
          Your scenes, handouts, characters, calls and pictures in one file, for another table or another GM. It has
          your secrets, and nothing of your players or their play.
        </p>
        <div className="wrap items-end">
          {chapters.length > 0 && (
            <Select
              bare
              label="What to export"
              className="min-w-0 grow basis-48"
              options={options}
              value={chapter}
              onChange={pick}
            />
          )}
          <Button
            icon={Download}
            aria-busy={isDownloading}
            onClick={async () => setProblem((await download(path, pass))?.refusal.message)}
          >
            Export
          </Button>
        </div>
        {problem && <Problem>{problem}</Problem>}
      </div>
    </Part>
  );
}
