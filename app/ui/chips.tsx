import type { ComponentProps, ReactNode } from 'react';
import type { Option } from './fields';

export const Chip = ({ on, className = '', ...rest }: ComponentProps<'button'> & { on?: boolean }) => (
  <button
    type="button"
    aria-pressed={on}
    className={`target max-w-[min(100%,15rem)] truncate rounded-full border border-edge/60 bg-card px-3 text-sm font-semibold hover:bg-sunk aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-on-accent ${className}`}
    {...rest}
  />
);

export const Chips = ({ label, bare, children }: { label: string; bare?: boolean; children: ReactNode }) => (
  <fieldset className="relative">
    <legend className={bare ? 'sr-only' : 'mb-1 text-sm font-semibold'}>{label}</legend>
    <div className="wrap">{children}</div>
  </fieldset>
);

interface ChoiceProps<Value> {
  label: string;
  bare?: boolean;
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
