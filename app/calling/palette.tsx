import { CallTitle } from '@/checks/titles';
import { Unsent } from '@/checks/unsent';
import { useOrder, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Choice } from '@/ui/chips';
import { Dialog, useClose } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import { useOverlays } from '@/ui/overlays';
import type { Secrecy } from '@plotpoint/protocol';
import { quoted, refuse, searchKey } from '@plotpoint/rules';
import { CornerDownLeft, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CallAudience } from './call-audience';
import { calledBy, callOf, type Draft } from './draft';
import { Forecast } from './forecast';
import { secrecies } from './options';
import { readCall } from './typed-call';

export interface Place {
  name: string;
  icon: LucideIcon;
  dialog: ReactNode;
  gmOnly?: boolean;
}

/** A word that turns out to have meant the secrecy is not the reason as well. */
const withSecrecy = (draft: Draft, secrecy: Secrecy, word: string | undefined): Draft => ({
  ...draft,
  secrecy,
  reason: secrecy !== 'open' && draft.reason === word ? undefined : draft.reason,
});

/** Takes a call as one typed line, or the name of any other part of the table. */
export function Palette({ places }: { places: Place[] }) {
  const view = useView((view) => view);
  const give = useOrder();
  const close = useClose();
  const { open } = useOverlays();
  const [line, setLine] = useState('');
  // An answer holds for the line that raised the question, and for no other.
  const [answer, setAnswer] = useState<{ line: string; secrecy: Secrecy }>();

  const read = line.trim() === '' ? undefined : readCall(view, line);
  const { draft: typed, doubt } = read && 'draft' in read ? read : {};
  const chosen = answer?.line === line ? answer.secrecy : undefined;
  const draft = typed && chosen ? withSecrecy(typed, chosen, doubt) : typed;
  const call = read && 'mistake' in read ? { lacks: read.mistake } : draft && callOf(view, draft);
  const ready = call && !('lacks' in call) ? call : undefined;
  const isInDoubt = doubt !== undefined && !chosen;
  const found = places.filter(({ name }) => searchKey(name).includes(searchKey(line)));

  function go({ dialog }: Place) {
    close();
    open(dialog);
  }
  async function submit() {
    if (!ready) {
      if (read && found[0]) go(found[0]);
      return undefined;
    }
    if (isInDoubt) return refuse('invalid', 'Say who sees it first.', 'unanswered-question', ['secrecy']);
    const ack = await give({ type: 'callCheck', ...ready });
    if (ack.ok) close();
    return ack;
  }

  return (
    <Dialog title="Type a call" width="medium">
      <Form onSubmit={submit}>
        <TextField
          data-first
          bare
          label="Call"
          path="reason"
          placeholder="thief lockpicking 7"
          hint="Who, the stat, the difficulty, a bonus such as +2, and “hidden”, “blind” or “silent”, in any order; then a reason. Name nobody to call the party."
          value={line}
          onChange={setLine}
        />
        {draft && <Forecast draft={draft} />}
        <p role="status" className="font-semibold empty:hidden">
          {call && 'lacks' in call && found.length === 0 && call.lacks}
          {ready && isInDoubt && `Did you mean a secret call by ${quoted(doubt)}?`}
        </p>
        {ready && doubt !== undefined && (
          <Choice
            label="Who sees it"
            path="secrecy"
            options={secrecies}
            value={chosen}
            onChange={(secrecy) => secrecy && setAnswer({ line, secrecy })}
          />
        )}
        {draft && !isInDoubt && <CallAudience secrecy={draft.secrecy} called={calledBy(view, draft)} />}
        {ready && !isInDoubt && (
          <Submit icon={CornerDownLeft}>
            Call: <CallTitle call={ready} />
            {ready.reason && (
              <>
                {' · '}
                <bdi className="font-normal wrap-anywhere">“{ready.reason}”</bdi>
              </>
            )}
          </Submit>
        )}
      </Form>
      <Unsent types={['callCheck']} />
      <div className="grid empty:hidden sm:grid-cols-2">
        {found.map((place) => (
          <Button key={place.name} look="quiet" icon={place.icon} className="justify-start" onClick={() => go(place)}>
            {place.name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
