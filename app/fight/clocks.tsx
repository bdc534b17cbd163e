import { later } from '@/browser/later';
import { ActButton } from '@/table/actions';
import { useIsGm, useView } from '@/table/table';
import { OpenButton } from '@/ui/open-button';
import { Badge, Empty, Section } from '@/ui/sections';
import type { Clock } from '@plotpoint/protocol';
import { Minus, Pencil, Plus } from 'lucide-react';

const ClockDialog = later(() => import('./clock-dialog'));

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
