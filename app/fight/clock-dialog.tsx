import { ActForm } from '@/table/actions';
import { useSend, useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Choice } from '@/ui/chips';
import { Clash } from '@/ui/clash';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog, useClose } from '@/ui/dialog';
import { useEdits } from '@/ui/edits';
import { numberOptions, TextField, Toggle } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { isolated } from '@/ui/names';
import { Empty } from '@/ui/sections';
import type { Id } from '@plotpoint/protocol';

const SIZES = [3, 4, 6, 8, 10, 12];

export const NEW_CLOCK = { name: '', size: 6, secret: false };

interface FieldsProps {
  clock: typeof NEW_CLOCK;
  /** Where the clock stands in its command, as in `clocks.0.`. */
  within?: string;
  onChange: (changes: Partial<typeof NEW_CLOCK>) => void;
}

export const ClockFields = ({ clock, within = '', onChange }: FieldsProps) => (
  <>
    <TextField
      data-first
      label="Name"
      path={`${within}name`}
      placeholder="The guards close in"
      required
      value={clock.name}
      onChange={(name) => onChange({ name })}
    />
    <Choice
      label="Segments"
      path={`${within}size`}
      options={numberOptions(SIZES)}
      value={clock.size}
      onChange={(size) => onChange({ size })}
    />
    <Toggle label="Secret from the players" value={clock.secret} onChange={(secret) => onChange({ secret })} />
  </>
);

export default function ClockDialog({ id }: { id?: Id }) {
  const close = useClose();
  const send = useSend();
  const clock = useView(({ clocks }) => clocks.find((each) => each.id === id));
  const { name, size, secret } = clock ?? NEW_CLOCK;
  const edits = useEdits({ name, size, secret });
  const { values, change } = edits;
  if (id !== undefined && !clock) {
    return (
      <Dialog title="Edit the clock">
        <Empty>This clock has been deleted.</Empty>
      </Dialog>
    );
  }
  // What is written on a secret clock must not arrive on one that has been shown meanwhile.
  const was = { ...(secret && { secret }), ...edits.was };
  const fields = clock ? { clock: id, ...edits.changes, was } : { ...values, filled: 0 };
  return (
    <Dialog title={clock ? 'Edit the clock' : 'A new clock'}>
      <ActForm
        order={{ type: 'saveClock', ...fields }}
        unless={edits.clashes.length > 0 && 'Say first whose change stands.'}
      >
        <ClockFields clock={values} onChange={change} />
        <Clash edits={edits}>
          It is now “<bdi>{name}</bdi>”, with {size} segments.
        </Clash>
        <Audience secret={values.secret}>{values.secret ? 'No player sees it' : 'Everyone sees it'}</Audience>
        <div className="wrap">
          <Submit className="grow">Save</Submit>
          {clock && (
            <ConfirmButton
              look="danger"
              question={`Delete “${isolated(name)}”?`}
              consequence={`It stands at ${clock.filled} of ${size}, and cannot be brought back.`}
              yes="Delete"
              onConfirm={() => send({ type: 'deleteClock', clock: clock.id }).then((ack) => ack && close())}
            >
              Delete
            </ConfirmButton>
          )}
        </div>
      </ActForm>
    </Dialog>
  );
}
