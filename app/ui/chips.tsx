import { useId, type ComponentProps, type ReactNode } from 'react';
import type { Labelled, Option } from './fields';
import { FaultNote, useFaultAt } from './form';

export const Chip = ({ on, className = '', ...rest }: ComponentProps<'button'> & { on?: boolean }) => (
  <button
    type="button"
    aria-pressed={on}
    dir="auto"
    className={`target max-w-[min(100%,15rem)] truncate rounded-full border border-edge/60 bg-card px-3 text-sm font-semibold hover:bg-sunk aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-on-accent ${className}`}
    {...rest}
  />
);

type Group = Pick<Labelled, 'label' | 'bare' | 'path'>;

export function Chips({ label, bare, path, children }: Group & { children: ReactNode }) {
  const id = useId();
  const fault = useFaultAt(id);
  return (
    <fieldset data-field={id} data-path={path} className="relative">
      <legend className={bare ? 'sr-only' : 'mb-1 text-sm font-semibold'}>{label}</legend>
      <div className="wrap">{children}</div>
      {fault && <FaultNote message={fault} />}
    </fieldset>
  );
}

interface ChoiceProps<Value> extends Group {
  options: Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value>({ options, value, onChange, ...group }: ChoiceProps<Value>) {
  return (
    <Chips {...group}>
      {options.map((option, index) => (
        <Chip key={index} on={option.value === value} onClick={() => onChange(option.value)}>
          {option.name}
        </Chip>
      ))}
    </Chips>
  );
}

export const toggled = <Item,>(items: readonly Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
