import { ActForm } from '@/table/actions';
import { Choice } from '@/ui/chips';
import { NumberField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Fold } from '@/ui/sections';
import type { Order } from '@plotpoint/protocol';
import type { GameDice } from '@plotpoint/rules';
import { useState } from 'react';

/** A phone's number pad may have no minus. */
const FUDGE_FACES = [
  { value: -1, name: '−' },
  { value: 0, name: '0' },
  { value: 1, name: '+' },
];

interface Props {
  title: string;
  dice: GameDice;
  count: number;
  orderFor: (faces: number[]) => Order;
}

export function RealDice({ title, dice, count, orderFor }: Props) {
  const [typed, setTyped] = useState<Partial<Record<number, number>>>({});
  const faces = Array.from({ length: count }, (_, index) => typed[index]);
  return (
    <Fold title={title}>
      <ActForm
        order={orderFor(faces.map(Number))}
        unless={dice.fudge === true && faces.includes(undefined) && 'Pick a face for each die.'}
        onDone={() => setTyped({})}
        className="wrap items-end gap-x-4"
      >
        {faces.map((value, index) => {
          const field = { path: `faces.${index}`, label: `Die ${index + 1}`, value };
          const onChange = (face?: number) => setTyped({ ...typed, [index]: face });
          return dice.fudge ? (
            <Choice key={index} {...field} options={FUDGE_FACES} onChange={onChange} />
          ) : (
            <NumberField
              key={index}
              className="-mr-2 w-20 has-[[role=alert]]:w-full [&>input]:w-20"
              {...{ ...field, required: true, min: 1, max: dice.sides, onChange }}
            />
          );
        })}
        <Submit look="plain">Send faces</Submit>
      </ActForm>
    </Fold>
  );
}
