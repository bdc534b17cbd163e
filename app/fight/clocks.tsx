import { ActButton, ActForm } from '@/table/actions';
import { useIsGm, useSend, useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Choice } from '@/ui/chips';
import { Clash } from '@/ui/clash';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog, useClose } from '@/ui/dialog';
import { useEdits } from '@/ui/edits';
import { numberOptions, TextField, Toggle } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { isolated } from '@/ui/names';
import { OpenButton } from '@/ui/open-button';
import { Badge, Empty, Section } from '@/ui/sections';
import type { Clock, Id } from '@plotpoint/protocol';
import { Minus, Pencil, Plus } from 'lucide-react';

const SIZES = [3, 4, 6, 8, 10, 12];

export function Clocks() {
  const isGm = useIsGm();
  const clocks = useView((view) => view.clocks);
  if (!isGm && clocks.length === 0) return null;
  return (
    <Section
      title="Clocks"
      aside={
        isGm && (
          <OpenButton look="quiet" icon={Plus} className="text-sm" dialog={<ClockDialog />}>
            New clock
          </OpenButton>
        )
      }
    >
      {clocks.length === 0 && <Empty>A clock shows a threat or a task drawing near, openly or in secret.</Empty>}
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,18rem),1fr))] gap-2 empty:hidden">
        {clocks.map((clock) => {
          const { id, name, size, filled, secret } = clock;
          const save = { type: 'saveClock', clock: id, was: { filled } } as const;
          return (
            <li key={id} className="card row gap-0 p-2">
              <Dial size={size} filled={filled} />
              <p className="ml-2 grow leading-tight font-semibold">
                <bdi>{name}</bdi>{' '}
                <span className="hint block">
                  {filled} of {size} {secret && <Badge>secret</Badge>}
                </span>
              </p>
              {isGm && (
                <>
                  <OpenButton look="quiet" icon={Pencil} label={`Edit ${name}`} dialog={<ClockDialog id={id} />} />
                  <ActButton
                    look="quiet"
                    icon={Minus}
                    label={`Turn back ${name}`}
                    disabled={filled === 0}
                    order={{ ...save, filled: filled - 1 }}
                  />
                  <ActButton
                    icon={Plus}
                    label={`Advance ${name}`}
                    disabled={filled === size}
                    order={{ ...save, filled: filled + 1 }}
                  />
                </>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

export function Dial({ size, filled }: Pick<Clock, 'size' | 'filled'>) {
  const rim = (step: number) => `${Math.sin((2 * Math.PI * step) / size)} ${-Math.cos((2 * Math.PI * step) / size)}`;
  return (
    <svg
      aria-hidden
      viewBox="-1.1 -1.1 2.2 2.2"
      strokeWidth="0.06"
      strokeLinejoin="round"
      className="size-11 shrink-0 stroke-ink"
    >
      {Array.from({ length: size }, (_, step) => (
        <path
          key={step}
          d={`M0 0L${rim(step)}A1 1 0 0 1 ${rim(step + 1)}Z`}
          className={step < filled ? 'fill-accent' : 'fill-card'}
        />
      ))}
    </svg>
  );
}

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

function ClockDialog({ id }: { id?: Id }) {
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
