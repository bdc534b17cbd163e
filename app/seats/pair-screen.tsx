import { ask } from '@/browser/api';
import type { Pass } from '@/browser/seats';
import { useTable } from '@/table/table';
import { Dialog, useClose } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import { isRefused } from '@plotpoint/rules';
import { useState } from 'react';
import { useSharedOrigin } from './reach';

export function PairForm({ pass, scanned = '', onPaired }: { pass: Pass; scanned?: string; onPaired: () => void }) {
  const [code, setCode] = useState(scanned);
  async function pair() {
    const answer = await ask('/pairings', { pass, body: { code } });
    if (!isRefused(answer)) onPaired();
    return answer;
  }
  return (
    <Form onSubmit={pair}>
      <TextField
        data-first
        required
        label="The code on the television"
        hint="Pair only a screen that you can see. It shows all that is public at the table, until you revoke it."
        path="code"
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        className="[&_input]:text-2xl [&_input]:font-bold [&_input]:tracking-widest [&_input]:uppercase"
        value={code}
        onChange={setCode}
      />
      <Submit>Pair it</Submit>
    </Form>
  );
}

export function PairDialog() {
  const { pass } = useTable();
  const origin = useSharedOrigin();
  return (
    <Dialog title="Pair a television">
      <p>
        Open this address in the television’s browser:
        <strong className="block font-serif text-2xl wrap-anywhere">
          {(origin ?? location.origin).replace('http://', '')}/tv
        </strong>
      </p>
      <PairForm pass={pass} onPaired={useClose()} />
    </Dialog>
  );
}
