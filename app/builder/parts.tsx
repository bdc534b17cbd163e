import { Choice } from '@/ui/chips';
import { optionsOf } from '@/ui/fields';
import { Form } from '@/ui/form';
import { hasOrdinaryFolk, ORDINARY_FOLK, withPeople } from '@plotpoint/rules';
import type { ComponentProps } from 'react';
import type { Steps } from './edits';

/** Its button is in the dialog's footer. Enter in one of its many fields does not mean that all of them are done. */
export const LongForm = (props: ComponentProps<typeof Form>) => (
  <Form
    className="stack gap-4"
    onKeyDown={(event) => {
      if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
    }}
    {...props}
  />
);

export function PeopleChoice({ ruleset, sheet, onChange }: Steps) {
  const folk = hasOrdinaryFolk(ruleset) ? [{ value: undefined, name: ORDINARY_FOLK }] : [];
  const options = [...folk, ...optionsOf(ruleset.peoples)];
  return (
    options.length > 1 && (
      <Choice
        label="People"
        options={options}
        value={sheet.people}
        onChange={(people) => onChange(withPeople(ruleset, sheet, people))}
      />
    )
  );
}
