import { TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import type { Order } from '@plotpoint/protocol';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { ActForm } from './actions';

// Forms of one line of text and one button.

interface Props {
  label: string;
  orderFor: (text: string) => Order;
}

/** Shows the current name until someone types over it. */
export function RenameForm({ label, current, orderFor }: Props & { current: string }) {
  const [typed, setTyped] = useState<string>();
  const name = typed ?? current;
  return (
    <ActForm className="row items-end" order={orderFor(name)} onDone={() => setTyped(undefined)}>
      <TextField label={label} className="grow" required value={name} onChange={setTyped} />
      <Submit look="plain" label={`Save: ${label}`} disabled={name === current}>
        Save
      </Submit>
    </ActForm>
  );
}

/** Adds one `thing` to a list, and empties for the next. */
export function AddForm({ label, thing, placeholder, orderFor }: Props & { thing: string; placeholder: string }) {
  const [text, setText] = useState('');
  return (
    <ActForm className="row" order={orderFor(text)} onDone={() => setText('')}>
      <TextField bare required className="grow" {...{ label, placeholder }} value={text} onChange={setText} />
      <Submit look="plain" icon={Plus} label={`Add the ${thing}`} />
    </ActForm>
  );
}
