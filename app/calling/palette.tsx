import { callTitle, secrecyWords } from '@/checks/words';
import type { Place } from '@/screens/places';
import { useSend, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Dialog, useClose } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import { useOverlays } from '@/ui/overlays';
import { nameKey } from '@plotpoint/rules';
import { CornerDownLeft } from 'lucide-react';
import { useState } from 'react';
import { callOf } from './draft';
import { Forecast } from './forecast';
import { readCall } from './typed-call';

/** Takes a call as one typed line, or the name of any other part of the table. */
export function Palette({ places }: { places: Place[] }) {
  const view = useView((view) => view);
  const send = useSend();
  const close = useClose();
  const { open } = useOverlays();
  const [line, setLine] = useState('');

  const draft = line.trim() === '' ? undefined : readCall(view, line);
  const call = draft && ('mistake' in draft ? { lacks: draft.mistake } : callOf(view, draft));
  const found = places.filter(({ name }) => nameKey(name).includes(nameKey(line)));
  function go({ dialog }: Place) {
    close();
    open(dialog);
  }
  async function submit() {
    if (call && !('lacks' in call)) {
      if (await send({ type: 'callCheck', ...call })) close();
    } else if (draft && found[0]) go(found[0]);
  }

  return (
    <Dialog title="Type a call" width="medium">
      <Form onSubmit={submit}>
        <TextField
          data-first
          bare
          label="Call"
          placeholder="thief lockpicking 7"
          hint="Who, the stat and the difficulty; then “hidden”, “blind” or “silent” if you like, and a reason. Name nobody to call the party."
          value={line}
          onChange={setLine}
        />
        {draft && !('mistake' in draft) && <Forecast draft={draft} />}
        <p role="status" className="font-semibold empty:hidden">
          {call && 'lacks' in call && found.length === 0 && call.lacks}
        </p>
        {call && !('lacks' in call) && (
          <Submit icon={CornerDownLeft}>
            Call: {callTitle(view.ruleset, call)}
            {call.secrecy && ` · ${secrecyWords[call.secrecy].name}`}
            {call.reason && ` · ${call.reason}`}
          </Submit>
        )}
      </Form>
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
