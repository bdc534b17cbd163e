import { ChevronDown } from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { FaultNote, useFaultAt } from './form';

export interface Labelled {
  label: string;
  hint?: ReactNode;
  /** Keeps the label for screen readers only, where the surroundings already say it. */
  bare?: boolean;
  className?: string;
  /** The field of the command that it fills, as in `sides.1.bonus`. A refusal of that field is said here. */
  path?: string;
}

interface Wiring {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid'?: true;
}

function Field({
  label,
  hint,
  bare,
  path,
  className = '',
  control,
}: Labelled & { control: (wiring: Wiring) => ReactNode }) {
  const id = useId();
  const fault = useFaultAt(id);
  const describedBy = fault ? `${id}-fault` : hint ? `${id}-hint` : undefined;
  return (
    <div data-field={id} data-path={path} className={`relative flex flex-col gap-1 ${className}`}>
      <label htmlFor={id} className={bare ? 'sr-only' : 'text-sm font-semibold'}>
        {label}
      </label>
      {control({ id, 'aria-describedby': describedBy, 'aria-invalid': fault ? true : undefined })}
      {fault && <FaultNote id={`${id}-fault`} message={fault} />}
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

type Props<Tag extends 'input' | 'textarea', Value> = Labelled &
  Omit<ComponentProps<Tag>, 'onChange' | 'value'> & { value?: Value; onChange: (value: Value) => void };

export function TextField({ label, hint, bare, path, className, onChange, ...rest }: Props<'input', string>) {
  return (
    <Field
      {...{ label, hint, bare, path, className }}
      control={(wiring) => (
        <input
          className="input"
          autoComplete="off"
          dir="auto"
          onChange={(event) => onChange(event.target.value)}
          {...wiring}
          {...rest}
        />
      )}
    />
  );
}

export function TextArea({ label, hint, bare, path, className, onChange, ...rest }: Props<'textarea', string>) {
  return (
    <Field
      {...{ label, hint, bare, path, className }}
      control={(wiring) => (
        <textarea
          className="input field-sizing-content max-h-96 min-h-20! py-2"
          dir="auto"
          onChange={(event) => onChange(event.target.value)}
          {...wiring}
          {...rest}
        />
      )}
    />
  );
}

/** Its value is undefined while it is empty. What is half typed, such as a lone minus, stays until the field is left. */
export function NumberField({ value, onChange, ...rest }: Props<'input', number | undefined>) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      type="number"
      value={typed ?? String(value ?? '')}
      onChange={(text) => {
        setTyped(text);
        onChange(text === '' ? undefined : Number(text));
      }}
      onBlur={() => setTyped(undefined)}
      {...rest}
    />
  );
}

export interface Option<Value> {
  value: Value;
  name: string;
}

interface SelectProps<Value> extends Labelled {
  options: Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value>({ options, value, onChange, ...labelled }: SelectProps<Value>) {
  return (
    <Field
      {...labelled}
      control={(wiring) => (
        <div className="relative">
          <select
            className="input appearance-none truncate pr-9"
            value={options.findIndex((option) => option.value === value)}
            onChange={({ target }) => {
              const option = options[target.selectedIndex];
              if (option) onChange(option.value);
            }}
            {...wiring}
          >
            {options.map(({ name }, index) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </select>
          <ChevronDown className="pointer-events-none absolute top-1/2 right-3 -translate-y-1/2 text-accent" />
        </div>
      )}
    />
  );
}

export const optionsOf = (items: readonly { id: string; name: string }[]) =>
  items.map(({ id, name }) => ({ value: id, name }));

export const numberOptions = (numbers: readonly number[]) => numbers.map((value) => ({ value, name: String(value) }));

/** While a promise that `onChange` returns is pending, it shows what was asked for. */
export function Toggle({
  label,
  hint,
  value,
  onChange,
}: Labelled & { value: boolean; onChange: (on: boolean) => unknown }) {
  const [asked, setAsked] = useState<{ on: boolean }>();
  function ask(on: boolean) {
    const outcome = onChange(on);
    if (!(outcome instanceof Promise)) return;
    const asking = { on };
    setAsked(asking);
    void outcome.finally(() => setAsked((now) => (now === asking ? undefined : now)));
  }
  return (
    <label aria-busy={asked && true} className="aria-busy:animate-pulse target flex cursor-pointer items-center gap-3">
      <input
        type="checkbox"
        className="size-5 shrink-0"
        checked={asked?.on ?? value}
        onChange={({ target }) => ask(target.checked)}
      />
      <span className="leading-snug font-semibold">
        {label} {hint && <span className="hint block">{hint}</span>}
      </span>
    </label>
  );
}
