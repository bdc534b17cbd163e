import { numberText } from '@plotpoint/rules';
import type { ReactNode } from 'react';
import { Chip, Chips } from './chips';
import { NumberField } from './fields';

interface Props {
  label: string;
  path?: string;
  /** The name of the field. */
  otherLabel: string;
  usual: number[];
  min?: number;
  max: number;
  value: number | undefined;
  onChange: (value: number | undefined) => void;
  /** More chips, on a line of their own. */
  children?: ReactNode;
}

/** The usual numbers at a tap, and a field for any other. */
export function NumberChoice({ label, path, otherLabel, usual, min = 1, max, value, onChange, children }: Props) {
  const other = value !== undefined && usual.includes(value) ? undefined : value;
  return (
    <Chips label={label} path={path}>
      {usual.map((number) => (
        <Chip key={number} on={number === value} className="px-0!" onClick={() => onChange(number)}>
          {numberText(number)}
        </Chip>
      ))}
      <NumberField
        bare
        label={otherLabel}
        placeholder="Other"
        className={`w-24 has-[[role=alert]]:w-full [&>input]:w-24 [&>input]:rounded-full ${other === undefined ? '' : '[&>input]:border-accent [&>input]:bg-glow'}`}
        min={min}
        max={max}
        value={other}
        onChange={onChange}
      />
      <div className="wrap w-full empty:hidden">{children}</div>
    </Chips>
  );
}
