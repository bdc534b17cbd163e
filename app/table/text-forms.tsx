import { Clash } from '@/ui/clash';
import { useEdits } from '@/ui/edits';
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
  const edits = useEdits({ name: current });
  const { name } = edits.values;
  return (
    <>
      <ActForm className="row items-start" order={orderFor(name)} onDone={edits.forget}>
        <TextField
          label={label}
          path="name"
          className="grow"
          required
          value={name}
          onChange={(name) => edits.change({ name })}
        />
        <Submit
          look="plain"
          className="mt-6"
          label={`Save: ${label}`}
          disabled={name === current || edits.clashes.length > 0}
        >
          Save
        </Submit>
      </ActForm>
      <Clash edits={edits}>
        It now reads “<bdi>{current}</bdi>”.
      </Clash>
    </>
  );
}

/** Adds one `thing` to a list, and empties for the next. */
export function AddForm({
  label,
  thing,
  path,
  placeholder,
  orderFor,
}: Props & { thing: string; path?: string; placeholder: string }) {
  const [text, setText] = useState('');
  return (
    // What has been typed since it was sent is the next one.
    <ActForm
      className="row items-start"
      order={orderFor(text)}
      onDone={() => setText((now) => (now === text ? '' : now))}
    >
      <TextField
        bare
        required
        path={path}
        className="grow"
        {...{ label, placeholder }}
        value={text}
        onChange={setText}
      />
      <Submit look="plain" icon={Plus} label={`Add the ${thing}`} />
    </ActForm>
  );
}
