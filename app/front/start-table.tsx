import { ask, restoreBackup, useAnswer } from '@/browser/api';
import { goToSeat } from '@/browser/seats';
import { Button } from '@/ui/button';
import { TextField, Toggle } from '@/ui/fields';
import { FileButton } from '@/ui/file-button';
import { Form, plainWords, Submit } from '@/ui/form';
import { Awaited, Problem } from '@/ui/messages';
import { Fold } from '@/ui/sections';
import type { ServerInfo, StartBody, Started } from '@plotpoint/protocol';
import { isRefused, refusedAt, type Refused } from '@plotpoint/rules';
import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import { GuestsOnly } from './open-link';

/** The first presets are the games that most tables play. */
const MAIN_GAMES = 2;

export function StartTable() {
  const server = useAnswer<ServerInfo>('/api/server');
  if (server && !isRefused(server) && !server.canStart) return <GuestsOnly />;
  return (
    <section className="card stack min-h-112 p-5">
      <h2 className="text-2xl">Start a table</h2>
      <Awaited answer={server}>{(info) => <StartForm {...info} />}</Awaited>
    </section>
  );
}

function StartForm({ presets, adventures, needsPassphrase }: ServerInfo) {
  const [name, setName] = useState('');
  const [gmName, setGmName] = useState('');
  const [ruleset, setRuleset] = useState(presets[0]?.id ?? '');
  const [wantsAdventure, setWantsAdventure] = useState(false);
  const offer = adventures.find(({ preset }) => preset === ruleset);
  const [passphrase, setPassphrase] = useState('');
  const [problem, setProblem] = useState<string>();
  const [progress, setProgress] = useState<number>();

  function enter(started: Started | Refused) {
    setProgress(undefined);
    setProblem(undefined);
    if (!isRefused(started)) return goToSeat(started);
    return started.refusal.code === 'unauthorized' ? refusedAt(started, 'passphrase') : started;
  }
  const start = async (body: StartBody) => enter(await ask('/api/tables', { body, passphrase }));
  async function tryDemo() {
    const refused = await start({
      name: name.trim() || 'Demo table',
      gmName: gmName.trim() || 'Narrator',
      ruleset,
      demo: true,
    });
    if (refused) setProblem(plainWords(refused.refusal));
  }
  async function restore(file: File) {
    const refused = await enter(await restoreBackup(file, passphrase, setProgress));
    if (refused) setProblem(refused.refusal.message);
  }

  const games = presets.map(({ id, name, description }) => (
    <label
      key={id}
      className="flex cursor-pointer gap-3 rounded-lg border p-3 has-checked:border-accent has-checked:bg-glow"
    >
      <input
        type="radio"
        name="game"
        className="mt-1 size-5 shrink-0"
        checked={id === ruleset}
        onChange={() => setRuleset(id)}
      />
      <span className="font-serif text-lg leading-tight font-semibold">
        {name} <span className="hint mt-0.5 block font-sans">{description}</span>
      </span>
    </label>
  ));

  return (
    <Form onSubmit={() => start({ name, gmName, ruleset, adventure: wantsAdventure ? offer?.id : undefined })}>
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField
          label="Table name"
          path="name"
          required
          placeholder="The Salt Road"
          value={name}
          onChange={setName}
        />
        <TextField
          label="Your name"
          path="gmName"
          required
          autoComplete="nickname"
          value={gmName}
          onChange={setGmName}
        />
      </div>
      <fieldset className="stack gap-2">
        <legend className="mb-1 text-sm font-semibold">Game</legend>
        {games.slice(0, MAIN_GAMES)}
        <Fold title="More games">{games.slice(MAIN_GAMES)}</Fold>
      </fieldset>
      {offer && (
        <Toggle
          label={`Add a first adventure: ${offer.name}`}
          hint={offer.description}
          value={wantsAdventure}
          onChange={setWantsAdventure}
        />
      )}
      {needsPassphrase && (
        <TextField
          label="Host’s passphrase"
          hint="Whoever runs this server asks for it before a table is started or restored."
          type="password"
          path="passphrase"
          value={passphrase}
          onChange={setPassphrase}
        />
      )}
      {problem && <Problem>{problem}</Problem>}
      <Submit className="min-h-12! text-lg">Start the table</Submit>
      <div className="wrap justify-center">
        <Button look="quiet" icon={Sparkles} onClick={tryDemo}>
          Try a demo table
        </Button>
        <FileButton look="quiet" onFile={restore}>
          Restore a backup
        </FileButton>
      </div>
      {progress !== undefined && (
        <label className="hint">
          {progress < 1 ? 'Sending the backup…' : 'Checking the backup…'}
          <progress className="w-full" value={progress < 1 ? progress : undefined} />
        </label>
      )}
    </Form>
  );
}
