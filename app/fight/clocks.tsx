import { ActButton, ActForm } from '@/table/actions';
import { useIsGm, useView } from '@/table/table';
import { Choice } from '@/ui/chips';
import { Dialog, useClose } from '@/ui/dialog';
import { numberOptions, TextField, Toggle } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { OpenButton } from '@/ui/open-button';
import { Badge, Empty, Section } from '@/ui/sections';
import type { Clock } from '@plotpoint/protocol';
import { Minus, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';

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
          const save = { type: 'saveClock', clock: id, name, size, secret } as const;
          return (
            <li key={id} className="card row gap-0 p-2">
              <Dial size={size} filled={filled} />
              <p className="ml-2 grow leading-tight font-semibold">
                {name}{' '}
                <span className="hint block">
                  {filled} of {size} {secret && <Badge>secret</Badge>}
                </span>
              </p>
              {isGm && (
                <>
                  <OpenButton
                    look="quiet"
                    icon={Pencil}
                    label={`Edit ${name}`}
                    dialog={<ClockDialog editing={clock} />}
                  />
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

function Dial({ size, filled }: Pick<Clock, 'size' | 'filled'>) {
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

function ClockDialog({ editing }: { editing?: Clock }) {
  const close = useClose();
  const [name, setName] = useState(editing?.name ?? '');
  const [size, setSize] = useState(editing?.size ?? 6);
  const [secret, setSecret] = useState(editing?.secret ?? false);
  return (
    <Dialog title={editing ? 'Edit the clock' : 'A new clock'}>
      <ActForm
        order={{
          type: 'saveClock',
          clock: editing?.id,
          name,
          size,
          secret,
          filled: Math.min(size, editing?.filled ?? 0),
        }}
      >
        <TextField data-first label="Name" placeholder="The guards close in" required value={name} onChange={setName} />
        <Choice label="Segments" options={numberOptions(SIZES)} value={size} onChange={setSize} />
        <Toggle label="Secret from the players" value={secret} onChange={setSecret} />
        <div className="wrap">
          <Submit className="grow">Save</Submit>
          {editing && (
            <ActButton look="danger" order={{ type: 'deleteClock', clock: editing.id }} onDone={close}>
              Delete
            </ActButton>
          )}
        </div>
      </ActForm>
    </Dialog>
  );
}
